package io.mayhap.bench.filters;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Built filters, kept on disk so that forks need not build them again. */
public final class Cache {
  private static final Path FOLDER = Path.of("target", "cache");

  private Cache() {}

  interface Maker {
    void write(Path file) throws IOException;
  }

  /** Returns the folder, which is also the place for scratch files: it is on a real disk. */
  public static Path folder() throws IOException {
    return Files.createDirectories(FOLDER);
  }

  /** Maps a file, with all its pages read. */
  static MemorySegment map(Path file) throws IOException {
    try (var channel = FileChannel.open(file)) {
      var bytes = channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size(), Arena.ofAuto());
      bytes.load();
      return bytes;
    }
  }

  static Path file(String name, Maker maker) throws IOException {
    Path file = folder().resolve(name);
    if (Files.notExists(file)) {
      Path partial = folder().resolve(name + ".partial");
      Files.deleteIfExists(partial);
      maker.write(partial);
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    }
    return file;
  }
}
