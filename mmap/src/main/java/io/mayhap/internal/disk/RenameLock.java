package io.mayhap.internal.disk;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Set;

/**
 * Lets one process at a time replace a path, so that it can first see what is there. The filter
 * itself is read-only and cannot be locked, so a file beside it is, for the moment of the rename.
 */
final class RenameLock {
  private static final Set<PosixFilePermission> ANYONE =
      PosixFilePermissions.fromString("rw-rw-rw-");

  private RenameLock() {}

  /**
   * A JVM has one lock on a file for all its threads, so those take turns first, whichever class
   * loader they use. A denial is worth another try: another user may have made the lock's file and
   * be about to share it, or Windows may be waiting for its last holder in order to delete it.
   */
  static boolean whileHeld(Path target, Disk.Attempt attempt) throws IOException {
    Path folder = requireNonNull(target.getParent()).toRealPath();
    int name = String.valueOf(target.getFileName()).toLowerCase(Locale.ROOT).hashCode();
    Path file = folder.resolve(".mayhap-" + HexFormat.of().toHexDigits(name) + ".lock");
    synchronized (file.toString().intern()) {
      while (true) {
        // Closing either descriptor drops the lock, so both stay open to the end.
        try (FileChannel held = open(file)) {
          share(file);
          boolean isLocked = lock(held);
          try (FileChannel current = open(file)) {
            if (!isLocked || isLockedHere(current)) {
              try {
                return attempt.succeeds();
              } finally {
                remove(file);
              }
            }
          }
        }
      }
    }
  }

  private static FileChannel open(Path file) throws IOException {
    return FileChannel.open(file, CREATE, WRITE, NOFOLLOW_LINKS);
  }

  /** False where the file system has no locks. */
  private static boolean lock(FileChannel channel) throws IOException {
    try {
      channel.lock();
      return true;
    } catch (IOException e) {
      if (!channel.isOpen()) {
        throw e;
      }
      return false;
    }
  }

  /**
   * The file that was locked may have lost its name during the wait. Java has no other way to tell.
   */
  private static boolean isLockedHere(FileChannel current) throws IOException {
    try {
      current.tryLock();
      return false;
    } catch (OverlappingFileLockException same) {
      return true;
    }
  }

  private static void share(Path file) {
    try {
      PosixFileAttributeView view =
          Files.getFileAttributeView(file, PosixFileAttributeView.class, NOFOLLOW_LINKS);
      if (view != null && view.readAttributes().size() == 0) {
        view.setPermissions(ANYONE);
      }
    } catch (IOException ignored) {
      // It is another user's, or is gone.
    }
  }

  private static void remove(Path file) {
    try {
      Files.deleteIfExists(file);
    } catch (IOException ignored) {
      // The next holder uses it again.
    }
  }
}
