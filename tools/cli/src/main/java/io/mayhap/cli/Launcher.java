package io.mayhap.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** This side of the agreement with {@code tools/launch}. Under {@code java -jar} there is none. */
final class Launcher {
  private static final @Nullable Long PID = Long.getLong("mayhap.launcherPid");

  /** Added to the status, so that the caller can tell it from the JVM's own 0 and 1. */
  private static final int STATUS_BASE = Integer.getInteger("mayhap.statusBase", 0);

  private Launcher() {}

  /** Ties this process's life to the launcher's, and gives the streams that the user gave it. */
  static Stdio connect() throws ReflectiveOperationException {
    if (PID != null) {
      new OrphanWatch(PID).start();
    }
    Stdio own = Stdio.ofProcess();
    Integer outFd = Integer.getInteger("mayhap.stdoutFd");
    return new Stdio(
        stdinIsClosed() ? new ClosedInput() : own.in(),
        outFd == null ? own.out() : inherited(outFd),
        own.err(),
        own.inIsTerminal(),
        own.errIsTerminal());
  }

  static int exitCode(int status) {
    return STATUS_BASE + status;
  }

  /** Opening /dev/fd/N would fail for a socket, and lose the position in a file. */
  private static OutputStream inherited(int fd) throws ReflectiveOperationException {
    var descriptor = new FileDescriptor();
    Field number = FileDescriptor.class.getDeclaredField("fd");
    number.setAccessible(true);
    number.setInt(descriptor, fd);
    return new FileOutputStream(descriptor);
  }

  private static boolean stdinIsClosed() {
    if (PID != null) {
      return Boolean.getBoolean("mayhap.stdinIsClosed");
    }
    // The first file that the JVM keeps open takes the free descriptor.
    try {
      return Files.isSameFile(
          Path.of("/dev/stdin"), Path.of(System.getProperty("java.home"), "lib", "modules"));
    } catch (IOException e) {
      return false;
    }
  }

  private static final class ClosedInput extends InputStream {
    @Override
    public int read() throws IOException {
      throw new IOException("standard input is closed");
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      return read();
    }
  }

  /** Ends this process once the launcher is gone, since a launcher cannot pass SIGKILL on. */
  private static final class OrphanWatch extends Thread {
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
}
