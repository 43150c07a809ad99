package io.mayhap;

import io.mayhap.internal.disk.Disk;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;

/** A real disk that reports each operation first, and so lets a test fail or hold it. */
final class WatchedDisk extends Disk {
  interface Watcher {
    void before(String operation) throws IOException;
  }

  private final Watcher watcher;

  WatchedDisk(Watcher watcher) {
    this.watcher = watcher;
  }

  @Override
  public FileChannel create(
      Path path, Set<PosixFilePermission> permissions, Set<? extends OpenOption> options)
      throws IOException {
    watcher.before("create");
    return super.create(path, permissions, options);
  }

  @Override
  public void write(FileChannel file, ByteBuffer bytes, long position) throws IOException {
    // Half is written first, as on a disk that fills up.
    int half = bytes.remaining() / 2;
    super.write(file, bytes.slice(bytes.position(), half), position);
    watcher.before("write");
    super.write(file, bytes.position(bytes.position() + half), position + half);
  }

  @Override
  public void read(FileChannel file, ByteBuffer bytes, long position) throws IOException {
    watcher.before("read");
    super.read(file, bytes, position);
  }

  @Override
  public void force(FileChannel file) throws IOException {
    watcher.before("force");
    super.force(file);
  }

  @Override
  public boolean rename(Path from, Path to, Attempt check) throws IOException {
    watcher.before("rename");
    return super.rename(from, to, check);
  }

  @Override
  public void forceRename(Path folder, FileChannel renamed) throws IOException {
    watcher.before("force rename");
    super.forceRename(folder, renamed);
  }
}
