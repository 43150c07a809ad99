package io.mayhap.disk;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;

/** A locked temporary file, which is removed when it is closed or the JVM is told to stop. */
final class Draft extends OutputStream {
  private final Disk disk;
  private final Path path;
  private final FileChannel channel;
  private final Thread onExit;
  private long position;

  private Draft(Disk disk, Path path, Set<PosixFilePermission> permissions) throws IOException {
    this.disk = disk;
    this.path = path;
    this.onExit = new Thread(this::deleteOnExit, "mayhap-cleanup");
    synchronized (this) {
      whileRunning(() -> Runtime.getRuntime().addShutdownHook(onExit));
      try {
        this.channel = disk.create(path, permissions, Set.of(CREATE_NEW, WRITE));
      } catch (IOException | RuntimeException e) {
        whileRunning(() -> Runtime.getRuntime().removeShutdownHook(onExit));
        throw e;
      }
    }
  }

  static Draft in(Path folder, Set<PosixFilePermission> permissions, Disk disk) throws IOException {
    while (true) {
      Draft draft = new Draft(disk, TempNames.next(folder), permissions);
      draft.lock();
      // Another build may have cleared the file in the moment before it was locked.
      if (!Files.notExists(draft.path)) {
        return draft;
      }
      draft.close();
    }
  }

  Path path() {
    return path;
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

  @Override
  public void close() throws IOException {
    try (channel) {
      Files.deleteIfExists(path);
    } finally {
      whileRunning(() -> Runtime.getRuntime().removeShutdownHook(onExit));
    }
  }

  private void lock() {
    try {
      channel.lock();
    } catch (IOException _) {
      // Where there are no locks, no other build can take one and think this file abandoned.
    }
  }

  private synchronized void deleteOnExit() {
    try {
      Files.deleteIfExists(path);
    } catch (IOException _) {
      // The next build clears it.
    }
  }

  private static void whileRunning(Runnable hookChange) {
    try {
      hookChange.run();
    } catch (IllegalStateException _) {
      // The JVM is already stopping, perhaps with this build in one of its hooks.
    }
  }
}
