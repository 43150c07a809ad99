package io.mayhap.cli;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Ends this process once the launcher is gone, since a launcher cannot pass SIGKILL on. */
final class OrphanWatch extends Thread {
  /** A query of one key is over before the first look, and so pays for none. */
  private static final long INTERVAL_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

  private final long launcherPid;

  OrphanWatch(long launcherPid) {
    super("mayhap-orphan-watch");
    this.launcherPid = launcherPid;
    setDaemon(true);
  }

  @Override
  public void run() {
    do {
      LockSupport.parkNanos(INTERVAL_NANOS);
    } while (!isOrphan());
    System.exit(Main.FAILURE);
  }

  /** Looks at all ancestors, since {@code java} may be a script around the real one. */
  private boolean isOrphan() {
    try {
      Optional<ProcessHandle> ancestor = ProcessHandle.current().parent();
      while (ancestor.isPresent() && ancestor.get().pid() != launcherPid) {
        ancestor = ancestor.get().parent();
      }
      return ancestor.isEmpty();
    } catch (OutOfMemoryError | LinkageError e) {
      // The heap is full, perhaps while a class was set up. The command reports that itself.
      return false;
    }
  }
}
