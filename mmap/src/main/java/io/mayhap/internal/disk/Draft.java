package io.mayhap.internal.disk;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** A locked temporary file, which is removed when it is closed or the JVM is told to stop. */
final class Draft extends OutputStream {
  private static final Set<PosixFilePermission> PRIVATE_FOLDER =
      PosixFilePermissions.fromString("rwx------");

  private static final int MOST_TRIES = 10;

  private final Disk disk;
  private final Path path;
  private final Thread onExit;
  private FileChannel channel;
  private long position;

  private Draft(Disk disk, Path path, Set<PosixFilePermission> permissions) throws IOException {
    this.disk = disk;
    this.path = path;
    this.onExit = new Thread(this::deleteOnExit, "mayhap-cleanup");
    synchronized (this) {
      whileRunning(() -> Runtime.getRuntime().addShutdownHook(onExit));
      try {
        this.channel = disk.create(path, permissions, Set.of(CREATE_NEW, READ, WRITE));
      } catch (IOException | RuntimeException e) {
        whileRunning(() -> Runtime.getRuntime().removeShutdownHook(onExit));
        throw e;
      }
    }
  }

  static Draft in(Path folder, Set<PosixFilePermission> permissions, Disk disk) throws IOException {
    for (int tries = 1; ; tries++) {
      Draft draft = new Draft(disk, TempNames.next(folder), permissions);
      lock(draft.channel);
      // Another build may have cleared the file in the moment before it was locked.
      if (Files.exists(draft.path) || tries == MOST_TRIES) {
        return draft;
      }
      draft.close();
    }
  }

  Path path() {
    return path;
  }

  /** Makes a file at a path. */
  interface Maker {
    void make(Path path) throws IOException;
  }

  /**
   * Becomes an emptied file of another's making, and so has its attributes. It is made in a private
   * folder, where no one can open it before they are right.
   */
  void startFrom(Maker maker) throws IOException {
    Path made = TempNames.staged(path);
    Files.createDirectory(made.getParent(), PosixFilePermissions.asFileAttribute(PRIVATE_FOLDER));
    maker.make(made);
    FileChannel replaced = channel;
    channel = FileChannel.open(made, READ, WRITE, TRUNCATE_EXISTING);
    try (replaced) {
      lock(channel);
      Files.move(made, path, ATOMIC_MOVE);
    }
    Files.delete(made.getParent());
  }

  @Override
  public void write(int b) throws IOException {
    write(new byte[] {(byte) b}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    disk.write(channel, ByteBuffer.wrap(bytes, offset, length), position);
    position += length;
  }

  void force() throws IOException {
    disk.force(channel);
  }

  void forceRename(Path folder) throws IOException {
    disk.forceRename(folder, channel);
  }

  /** Through its own channel, since closing any other would drop the lock. */
  MemorySegment map(Arena arena) throws IOException {
    return channel.map(FileChannel.MapMode.READ_ONLY, 0, position, arena);
  }

  @Override
  public void close() throws IOException {
    FileChannel locked = channel;
    try (locked) {
      TempNames.delete(path);
    } finally {
      whileRunning(() -> Runtime.getRuntime().removeShutdownHook(onExit));
    }
  }

  private static void lock(FileChannel channel) {
    try {
      channel.lock(TempNames.LOCKED_BYTE, 1, false);
    } catch (IOException ignored) {
      // Where there are no locks, no other build can take one and think this file abandoned.
    }
  }

  private synchronized void deleteOnExit() {
    try {
      TempNames.delete(path);
    } catch (IOException ignored) {
      // The next build clears it.
    }
  }

  private static void whileRunning(Runnable hookChange) {
    try {
      hookChange.run();
    } catch (IllegalStateException ignored) {
      // The JVM is already stopping, perhaps with this build in one of its hooks.
    }
  }
}
