package io.mayhap.internal.open;

import static io.mayhap.internal.container.LittleEndian.U8;
import static java.nio.channels.FileChannel.MapMode.READ_ONLY;
import static java.nio.channels.FileChannel.MapMode.READ_WRITE;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.format.NotAFilterException;
import io.mayhap.internal.build.FilterImage;
import io.mayhap.internal.container.Container;
import io.mayhap.internal.container.MappedCopy;
import io.mayhap.internal.container.SectionSpool;
import io.mayhap.internal.disk.BusyFiles;
import io.mayhap.internal.disk.Disk;
import io.mayhap.internal.disk.Scratch;
import io.mayhap.internal.disk.SpillFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** A file's bytes in memory: mapped, copied, or lent by the caller. None is verified yet. */
public final class FileBytes implements AutoCloseable {
  /** So that a block is one cache line, as it is in a mapping. */
  private static final int ALIGNMENT = 64;

  private static final int COPY_BYTES = 1 << 20;
  private static final int PIECE_BYTES = 1 << 16;
  private static final long CLOSE_RETRY_NANOS = Duration.ofMillis(1).toNanos();

  /** A stream's checksums come last, so all of it must be held before any can be verified. */
  private static final long MAX_STREAM_BYTES = 8L << 30;

  private final MemorySegment bytes;
  private final String name;

  /** Null if the memory is the caller's. */
  private final @Nullable Arena arena;

  private FileBytes(MemorySegment bytes, String name, @Nullable Arena arena) {
    this.bytes = bytes.asReadOnly();
    this.name = name;
    this.arena = arena;
  }

  /** Brings a file's bytes into an arena. */
  private interface Loader {
    MemorySegment load(Arena arena) throws IOException;
  }

  public static FileBytes map(Path path) throws IOException {
    return owning(mapping(path), path.toString());
  }

  /** Refuses a mapped file that is not worth copying. */
  public interface Check {
    void verify(FileBytes mapped) throws FilterFormatException;
  }

  public static FileBytes copy(Path path, Check check) throws IOException {
    return owning(copying(path, check), path.toString());
  }

  public static FileBytes copy(InputStream in, String name) throws IOException {
    return owning(copying(in, name), name);
  }

  public static FileBytes built(FilterImage file, SectionSpool checksums) throws IOException {
    return owning(writing(file, checksums), "filter in memory");
  }

  /** The same, in memory that the collector frees. */
  public static FileBytes standalone(FilterImage file) throws IOException {
    return wrap(writing(file, SectionSpool.onHeap()).load(Arena.ofAuto()), "filter in memory");
  }

  /** The same, in empty scratch space, which must stay open while the bytes are read. */
  public static FileBytes inScratch(FilterImage file, SectionSpool checksums, Scratch scratch)
      throws IOException {
    file.writeTo(scratch, checksums);
    return wrap(scratch.finish(), "the new filter");
  }

  /** Uses the caller's memory in place. Closing does not free it. */
  public static FileBytes wrap(MemorySegment bytes, String name) {
    return new FileBytes(bytes, name, null);
  }

  /** All the bytes, read-only. */
  public MemorySegment segment() {
    return bytes;
  }

  /** False for a private copy, to which no one else can write. */
  public boolean canChange() {
    return arena == null || bytes.isMapped();
  }

  /** What stands for the file in messages. */
  public String name() {
    return name;
  }

  /** Copies the file to the start of a segment, and returns that part of it. */
  public MemorySegment copyTo(MemorySegment target) {
    MemorySegment room = target.asSlice(0, bytes.byteSize());
    copyOut((piece, at) -> room.asSlice(at).copyFrom(MemorySegment.ofArray(piece)));
    return room;
  }

  /** Gives the file's bytes in pieces, each with its offset. */
  public void copyOut(ObjLongConsumer<byte[]> target) {
    long size = bytes.byteSize();
    for (long at = 0; at < size; at += PIECE_BYTES) {
      target.accept(MappedCopy.of(bytes, at, (int) Math.min(PIECE_BYTES, size - at)), at);
    }
  }

  @Override
  public synchronized void close() {
    while (arena != null && arena.scope().isAlive()) {
      try {
        arena.close();
      } catch (IllegalStateException inUse) {
        // A system call in another thread is using the memory, and cannot be cut short.
        LockSupport.parkNanos(CLOSE_RETRY_NANOS);
      }
    }
  }

  @SuppressWarnings("MustBeClosedChecker") // The result owns the arena.
  private static FileBytes owning(Loader loader, String name) throws IOException {
    Arena arena = Arena.ofShared();
    try {
      return new FileBytes(loader.load(arena), name, arena);
    } catch (Throwable e) {
      arena.close();
      throw e;
    }
  }

  /** Opening a pipe would wait for a writer. */
  public static void checkRegular(Path path) throws IOException {
    BasicFileAttributes attributes = BusyFiles.attributesOf(path);
    if (!attributes.isRegularFile()) {
      String kind = attributes.isDirectory() ? "a folder" : "a pipe or device";
      throw new NotAFilterException(path.toString(), "expected a regular file, found " + kind);
    }
  }

  private static Loader mapping(Path path) {
    return arena -> {
      checkRegular(path);
      try (FileChannel channel = BusyFiles.reading(path, () -> FileChannel.open(path))) {
        return channel.map(READ_ONLY, 0, channel.size(), arena);
      } catch (UnsupportedOperationException ignored) {
        throw new FileSystemException(
            path.toString(), null, "its file system cannot map it: use FilterFile.load");
      }
    };
  }

  /** A file is verified where it lies before memory is spent on it, and again as a copy. */
  private static Loader copying(Path path, Check check) {
    boolean isPipe = Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
    if (isPipe || !path.getFileSystem().equals(FileSystems.getDefault())) {
      return arena -> {
        try (InputStream in = Files.newInputStream(path)) {
          return copying(in, path.toString()).load(arena);
        }
      };
    }
    return arena -> {
      try (FileBytes mapped = map(path)) {
        check.verify(mapped);
        MemorySegment whole = roomForCopy(path, mapped.bytes.byteSize(), arena);
        return MappingFaults.guard(path.toString(), () -> mapped.copyTo(whole));
      }
    };
  }

  /**
   * Java 21 allocates no more outside the heap than in it, unless it is told to. That would be too
   * little where every follower must copy its file.
   */
  private static MemorySegment roomForCopy(Path path, long size, Arena arena) throws IOException {
    if (Runtime.version().feature() > 21 || !BusyFiles.blockRenames(path)) {
      return arena.allocate(size, ALIGNMENT);
    }
    Path folder = Path.of(System.getProperty("java.io.tmpdir"));
    try (FileChannel spill = SpillFile.open(new Disk(), folder)) {
      return spill.map(READ_WRITE, 0, size, arena);
    } catch (IOException e) {
      throw new IOException(path + ": cannot copy it to " + folder + ": " + e.getMessage(), e);
    }
  }

  /** Memory is taken as bytes arrive, never on the header's word. */
  private static Loader copying(InputStream in, String name) {
    return arena -> {
      byte[] header = in.readNBytes(Container.HEADER_BYTES);
      long stated = Container.statedLength(MemorySegment.ofArray(header), name);
      try (Arena staging = Arena.ofConfined()) {
        List<MemorySegment> pieces = new ArrayList<>(List.of(MemorySegment.ofArray(header)));
        byte[] buffer = new byte[(int) Math.min(COPY_BYTES, stated)];
        long size = header.length;
        for (int count; (count = in.readNBytes(buffer, 0, buffer.length)) > 0; size += count) {
          if (stated > MAX_STREAM_BYTES && count == buffer.length) {
            throw new IOException(
                "%s: it claims %s bytes, and a stream may have 8 GiB: open it as a file"
                    .formatted(name, stated));
          }
          if (size + count > stated) {
            throw new DamagedFilterException(
                name, "file length (bytes were appended)", stated + " bytes", "more");
          }
          pieces.add(staging.allocate(count));
          MemorySegment.copy(buffer, 0, pieces.getLast(), U8, 0, count);
        }
        Container.checkLength(stated, size, name);
        MemorySegment whole = arena.allocate(size, ALIGNMENT);
        long at = 0;
        for (MemorySegment piece : pieces) {
          MemorySegment.copy(piece, 0, whole, at, piece.byteSize());
          at += piece.byteSize();
        }
        return whole;
      }
    };
  }

  private static Loader writing(FilterImage file, SectionSpool checksums) {
    return arena -> {
      MemorySegment whole = arena.allocate(file.fileBytes(), ALIGNMENT);
      file.writeTo(
          new OutputStream() {
            private long position;

            @Override
            public void write(int b) {
              whole.set(U8, position++, (byte) b);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
              MemorySegment.copy(bytes, offset, whole, U8, position, length);
              position += length;
            }
          },
          checksums);
      return whole;
    };
  }
}
