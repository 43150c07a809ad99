package io.mayhap.internal.disk;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.READ;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/** Names temporary files, and clears those of builds that were killed. */
final class TempNames {
  private static final Pattern NAME = Pattern.compile("\\.mayhap-[0-9a-f]{8}-[0-9a-f]{16}\\.tmp");

  /**
   * Marks this process's files, which it must not open a second time: closing any descriptor of a
   * file drops the process's lock on it. The pid alone would repeat from container to container.
   */
  private static final String OWN_PREFIX =
      ".mayhap-"
          + HexFormat.of()
              .toHexDigits(
                  Objects.hash(
                      ProcessHandle.current().pid(),
                      ProcessHandle.current().info().startInstant().orElseGet(Instant::now)));

  /** A folder's own length grows with its entries. This is room for a few hundred. */
  private static final long SMALL_FOLDER_BYTES = 8 << 10;

  /** Far past the end, since Windows lets no one else read or write bytes that are locked. */
  static final long LOCKED_BYTE = 1L << 62;

  private TempNames() {}

  static Path next(Path folder) {
    String random = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    return folder.resolve(OWN_PREFIX + "-" + random + ".tmp");
  }

  /** The one file in a temporary file's own folder, which few of them ever have. */
  static Path staged(Path file) {
    return stagingFolder(file).resolve("copy");
  }

  /** Removes a temporary file, and its folder if it has one. */
  static void delete(Path file) throws IOException {
    if (Files.isDirectory(stagingFolder(file), NOFOLLOW_LINKS)) {
      Files.deleteIfExists(staged(file));
      Files.deleteIfExists(stagingFolder(file));
    }
    Files.deleteIfExists(file);
  }

  private static Path stagingFolder(Path file) {
    return file.resolveSibling(file.getFileName() + ".d");
  }

  /**
   * Leaves a folder of many files to a large build, since listing it would be most of a small one's
   * time.
   */
  static void clearAbandonedIfQuick(Path folder) {
    try {
      if (Files.size(folder) <= SMALL_FOLDER_BYTES) {
        clearAbandoned(folder);
      }
    } catch (IOException ignored) {
      // The attempt to write there will say what is wrong.
    }
  }

  /** A running build holds a lock on its file, and the kernel drops it when the build dies. */
  static void clearAbandoned(Path folder) {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, TempNames::isAnothers)) {
      files.forEach(TempNames::deleteIfUnlocked);
    } catch (IOException | DirectoryIteratorException ignored) {
      // A folder that can be written but not listed is no reason to fail a build.
    }
  }

  /** An error that names the user's path, since a temporary name means nothing to them. */
  static IOException explain(Path path, String action, IOException cause) {
    String reason =
        switch (cause) {
          case NoSuchFileException unused -> "no such folder";
          case AccessDeniedException unused -> "permission denied";
          case FileSystemException e when e.getReason() != null -> e.getReason();
          default -> Objects.requireNonNullElse(cause.getMessage(), cause.toString());
        };
    return new IOException(path + ": cannot " + action + ": " + reason, cause);
  }

  private static boolean isAnothers(Path file) {
    String name = String.valueOf(file.getFileName());
    return NAME.matcher(name).matches()
        && !name.startsWith(OWN_PREFIX)
        && Files.isRegularFile(file, NOFOLLOW_LINKS);
  }

  /** Synchronised, because one JVM cannot hold even two shared locks on a file. */
  private static synchronized void deleteIfUnlocked(Path file) {
    try (FileChannel channel = FileChannel.open(file, READ, NOFOLLOW_LINKS)) {
      if (channel.tryLock(LOCKED_BYTE, 1, true) != null) {
        delete(file);
      }
    } catch (IOException ignored) {
      // It is another user's, or has just been published.
    }
  }
}
