package io.mayhap.internal.disk;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.READ;

import java.io.EOFException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.Set;

/** Every operation of a build that a disk can fail. Tests override it to fail each in turn. */
public class Disk {
  /** How long Windows' readers get to copy the old file: this, and more for each byte. */
  private static final Duration READERS_TIME = Duration.ofSeconds(30);

  private static final long SLOW_BYTES_A_SECOND = 20 << 20;

  static boolean isPosix(Path path) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix");
  }

  /** The umask applies to the permissions. */
  public FileChannel create(
      Path path, Set<PosixFilePermission> permissions, Set<? extends OpenOption> options)
      throws IOException {
    return isPosix(path)
        ? FileChannel.open(path, options, PosixFilePermissions.asFileAttribute(permissions))
        : FileChannel.open(path, options);
  }

  public void write(FileChannel file, ByteBuffer bytes, long position) throws IOException {
    for (long at = position; bytes.hasRemaining(); ) {
      at += file.write(bytes, at);
    }
  }

  public void read(FileChannel file, ByteBuffer bytes, long position) throws IOException {
    for (long at = position; bytes.hasRemaining(); ) {
      int count = file.read(bytes, at);
      if (count < 0) {
        throw new EOFException("the file ends early");
      }
      at += count;
    }
  }

  public void force(FileChannel file) throws IOException {
    file.force(true);
  }

  /** A check or a step that can decline. */
  public interface Attempt {
    boolean succeeds() throws IOException;
  }

  /** Renames if a check holds, and returns whether it did. No other such rename comes between. */
  public boolean rename(Path from, Path to, Attempt check) throws IOException {
    BusyFiles.Step<Boolean> rename = () -> RenameLock.whileHeld(to, () -> move(from, to, check));
    if (!BusyFiles.blockRenames(to)) {
      return BusyFiles.within(BusyFiles.MOMENT, to, rename);
    }
    Duration patience = READERS_TIME.plusSeconds(to.toFile().length() / SLOW_BYTES_A_SECOND);
    try {
      return BusyFiles.within(patience, to, rename);
    } catch (AccessDeniedException e) {
      throw new IOException(
          ("Windows denied replacing it for %s s, as it does while a program has it open; a reader"
                  + " that stays must use ReloadingFilter, FilterFile.load or mayhap serve")
              .formatted(patience.toSeconds()),
          e);
    }
  }

  private static boolean move(Path from, Path to, Attempt check) throws IOException {
    if (!check.succeeds()) {
      return false;
    }
    Files.move(from, to, ATOMIC_MOVE);
    return true;
  }

  /** Makes a rename durable. Windows cannot open the folder, and keeps the name with the file. */
  public void forceRename(Path folder, FileChannel renamed) throws IOException {
    if (!isPosix(folder)) {
      renamed.force(true);
      return;
    }
    try (FileChannel channel = FileChannel.open(folder, READ)) {
      channel.force(true);
    } catch (IOException e) {
      if (!meansNoFsync(e)) {
        throw e;
      }
    }
  }

  /**
   * Gives a writable file another's mode and ACL, or its lack of one, and returns false if this
   * system cannot. Java reaches an ACL only by native calls, for which the JVM prints a warning.
   */
  public boolean copyAcl(Path from, Path to) throws IOException {
    ProcessBuilder cp =
        new ProcessBuilder(
            "/bin/cp",
            "--attributes-only",
            "--preserve=mode",
            "--",
            from.toString(),
            to.toString());
    Process process;
    try {
      process = cp.redirectOutput(Redirect.DISCARD).redirectError(Redirect.DISCARD).start();
    } catch (IOException noSuchProgram) {
      return false;
    }
    process.getOutputStream().close();
    try {
      return process.waitFor() == 0;
    } catch (InterruptedException e) {
      process.destroyForcibly().onExit().join();
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the build was interrupted");
    }
  }

  /**
   * Whether this is EINVAL, from a file system whose folders have no fsync. Java gives only an
   * error's words, in the user's language, so they are compared with those of a certain EINVAL.
   */
  private static boolean meansNoFsync(IOException failure) {
    try (FileChannel device = FileChannel.open(Path.of("/dev/null"), READ)) {
      device.force(true);
      return false;
    } catch (IOException invalid) {
      return invalid.getMessage() != null && invalid.getMessage().equals(failure.getMessage());
    }
  }
}
