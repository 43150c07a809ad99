package io.mayhap.vectors;

import io.mayhap.FilterFile;
import java.io.IOException;
import java.io.InputStream;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Set;

/** Every way to open a file. */
enum Opener {
  OPEN,
  OPEN_LAZILY,
  LOAD_PATH,
  LOAD_STREAM,
  WRAP_SEGMENT,
  WRAP_UNALIGNED_BUFFER;

  static Set<Opener> eager() {
    return EnumSet.complementOf(EnumSet.of(OPEN_LAZILY));
  }

  FilterFile open(Path path) throws IOException {
    return switch (this) {
      case OPEN -> FilterFile.open(path);
      case OPEN_LAZILY -> FilterFile.openLazily(path);
      case LOAD_PATH -> FilterFile.load(path);
      case LOAD_STREAM -> {
        try (InputStream in = Files.newInputStream(path)) {
          yield FilterFile.load(in);
        }
      }
      case WRAP_SEGMENT -> FilterFile.wrap(MemorySegment.ofArray(Files.readAllBytes(path)));
      case WRAP_UNALIGNED_BUFFER -> {
        byte[] file = Files.readAllBytes(path);
        yield FilterFile.wrap(
            ByteBuffer.allocate(file.length + 8).put(3, file).slice(3, file.length));
      }
    };
  }
}
