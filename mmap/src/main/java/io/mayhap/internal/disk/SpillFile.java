package io.mayhap.internal.disk;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Set;

/**
 * Scratch space that only its owner can read, and that is gone however the process ends. On POSIX
 * systems it loses its name as it is opened, and Windows deletes it with its last handle.
 */
public final class SpillFile implements Closeable {
  private final Disk disk;
  private final Path folder;
  private final FileChannel channel;

  public SpillFile(Disk disk, Path folder) throws IOException {
    this.disk = disk;
    this.folder = folder;
    TempNames.clearAbandonedIfQuick(folder);
    this.channel = open(disk, folder);
  }

  /** Such a file's bare channel. */
  public static FileChannel open(Disk disk, Path folder) throws IOException {
    Path path = TempNames.next(folder);
    try {
      FileChannel channel =
          disk.create(
              path, ReadAccess.OWNER_ONLY, Set.of(CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE));
      WindowsAcls.keepToOwner(path);
      return channel;
    } catch (IOException e) {
      throw TempNames.explain(folder, "create a temporary file", e);
    }
  }

  public void write(byte[] bytes, long position) throws IOException {
    try {
      disk.write(channel, ByteBuffer.wrap(bytes), position);
    } catch (IOException e) {
      throw TempNames.explain(folder, "write temporary data (about 8 bytes a key)", e);
    }
  }

  public void read(byte[] bytes, long position) throws IOException {
    try {
      disk.read(channel, ByteBuffer.wrap(bytes), position);
    } catch (IOException e) {
      throw TempNames.explain(folder, "read temporary data", e);
    }
  }

  /** All that was written, read-only. */
  public MemorySegment map(Arena arena) throws IOException {
    return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), arena);
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }
}
