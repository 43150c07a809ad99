package io.mayhap.spark.files;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.Abortable;
import org.apache.hadoop.fs.CommonPathCapabilities;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;
import org.jspecify.annotations.Nullable;

/**
 * The local disk as {@code store:}, with the manners of S3A: a write shows only once it is closed
 * and can be aborted, and a rename refuses a path that is taken. It notes all that one path holds.
 */
public final class FakeObjectStore extends RawLocalFileSystem {
  int requests;
  int failingRequest = -1;
  int openUploads;
  long downloadLimit = Long.MAX_VALUE;
  private final List<Optional<ByteBuffer>> history = new ArrayList<>();
  private java.nio.file.Path watched = java.nio.file.Path.of("");

  static Optional<ByteBuffer> content(java.nio.file.Path file) throws IOException {
    return Files.exists(file)
        ? Optional.of(ByteBuffer.wrap(Files.readAllBytes(file)))
        : Optional.empty();
  }

  /** Starts the history and the count of requests afresh. */
  void watch(java.nio.file.Path file) throws IOException {
    watched = file;
    requests = 0;
    history.clear();
    history.add(content(file));
  }

  /** What the watched path has held in turn; empty where it was missing. */
  List<Optional<ByteBuffer>> history() throws IOException {
    look();
    return history;
  }

  @Override
  public URI getUri() {
    return URI.create("store:///");
  }

  @Override
  public boolean hasPathCapability(Path path, String capability) {
    return capability.equals(CommonPathCapabilities.ABORTABLE_STREAM);
  }

  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    request();
    FileStatus plain = super.getFileStatus(path);
    return new FileStatus(plain.getLen(), plain.isDirectory(), 1, 1, 0, path);
  }

  @Override
  public void setPermission(Path path, FsPermission permission) {}

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    request();
    if (Files.exists(local(to))) {
      throw new FileAlreadyExistsException(to.toString());
    }
    Files.move(local(from), local(to));
    return true;
  }

  @Override
  public boolean delete(Path path, boolean recursive) throws IOException {
    request();
    return super.delete(path, recursive);
  }

  @Override
  public FSDataInputStream open(Path path, int bufferSize) throws IOException {
    request();
    return new FSDataInputStream(new Download(Files.readAllBytes(local(path))));
  }

  @Override
  public FSDataOutputStream create(
      Path path, boolean overwrite, int buffer, short copies, long block, Progressable progress)
      throws IOException {
    request();
    if (!overwrite && Files.exists(local(path))) {
      throw new FileAlreadyExistsException(path.toString());
    }
    openUploads++;
    return new FSDataOutputStream(new PendingObject(local(path)), null);
  }

  private java.nio.file.Path local(Path path) {
    return pathToFile(path).toPath();
  }

  private void request() throws IOException {
    look();
    if (requests++ == failingRequest) {
      throw new IOException("the store failed");
    }
  }

  private void look() throws IOException {
    Optional<ByteBuffer> now = content(watched);
    if (!now.equals(history.getLast())) {
      history.add(now);
    }
  }

  private final class Download extends FSInputStream {
    private final ByteBuffer bytes;

    Download(byte[] object) {
      bytes = ByteBuffer.wrap(object, 0, (int) Math.min(object.length, downloadLimit));
    }

    @Override
    public int read() {
      return bytes.hasRemaining() ? Byte.toUnsignedInt(bytes.get()) : -1;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      request();
      int count = Math.min(length, bytes.remaining());
      bytes.get(into, offset, count);
      return count == 0 && length > 0 ? -1 : count;
    }

    @Override
    public void seek(long position) {
      bytes.position((int) position);
    }

    @Override
    public long getPos() {
      return bytes.position();
    }

    @Override
    public boolean seekToNewSource(long position) {
      return false;
    }
  }

  private final class PendingObject extends OutputStream implements Abortable {
    private final ByteArrayOutputStream parts = new ByteArrayOutputStream();
    private final java.nio.file.Path destination;
    private boolean ended;

    PendingObject(java.nio.file.Path destination) {
      this.destination = destination;
    }

    @Override
    public void write(int b) {
      parts.write(b);
    }

    @Override
    public void write(byte[] from, int offset, int length) throws IOException {
      request();
      parts.write(from, offset, length);
    }

    @Override
    public void close() throws IOException {
      if (!ended) {
        request();
        Files.deleteIfExists(destination);
        Files.write(destination, parts.toByteArray());
        end();
      }
    }

    @Override
    public AbortableResult abort() {
      boolean endedBefore = ended;
      end();
      return new AbortableResult() {
        @Override
        public boolean alreadyClosed() {
          return endedBefore;
        }

        @Override
        public @Nullable IOException anyCleanupException() {
          return null;
        }
      };
    }

    private void end() {
      if (!ended) {
        ended = true;
        openUploads--;
      }
    }
  }
}
