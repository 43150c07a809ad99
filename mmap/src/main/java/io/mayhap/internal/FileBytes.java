package io.mayhap.internal;

import static io.mayhap.internal.container.LittleEndian.U8;
import static java.nio.channels.FileChannel.MapMode.READ_ONLY;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.NotAFilterException;
import io.mayhap.internal.build.Assembly;
import io.mayhap.internal.container.Container;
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
import java.util.ArrayList;
import java.util.List;

/** Brings a filter's bytes into an arena. */
interface FileBytes {
  /** So that a block is one cache line, as it is in a mapping. */
  int ALIGNMENT = 64;

  int COPY_BYTES = 1 << 20;

  /** A stream's checksums come last, so all of it must be held before any can be verified. */
  long MAX_STREAM_BYTES = 8L << 30;

  MemorySegment bytes(Arena arena) throws IOException;

  /** Opening a pipe would wait for a writer. */
  static void checkRegular(Path path) throws IOException {
    BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
    if (!attributes.isRegularFile()) {
      String kind = attributes.isDirectory() ? "a folder" : "a pipe or device";
      throw new NotAFilterException(path.toString(), "expected a regular file, found " + kind);
    }
  }

  static FileBytes mapping(Path path) {
    return arena -> {
      checkRegular(path);
      try (FileChannel channel = FileChannel.open(path)) {
        return channel.map(READ_ONLY, 0, channel.size(), arena);
      } catch (UnsupportedOperationException ignored) {
        throw new FileSystemException(
            path.toString(), null, "its file system cannot map it: use FilterFile.load");
      }
    };
  }

  /** A file is verified where it lies before memory is spent on it, and again as a copy. */
  static FileBytes copy(Path path) {
    boolean isPipe = Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path);
    if (isPipe || !path.getFileSystem().equals(FileSystems.getDefault())) {
      return arena -> {
        try (InputStream in = Files.newInputStream(path)) {
          return copy(in, path.toString()).bytes(arena);
        }
      };
    }
    return arena -> {
      try (OpenFilter mapped = OpenFilter.map(path)) {
        MemorySegment whole = arena.allocate(mapped.info().fileBytes(), ALIGNMENT);
        return MappingFaults.guard(path.toString(), () -> mapped.copyTo(whole));
      }
    };
  }

  /** Memory is taken as bytes arrive, never on the header's word. */
  static FileBytes copy(InputStream in, String name) {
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

  static FileBytes built(Assembly file) {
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
          });
      return whole;
    };
  }
}
