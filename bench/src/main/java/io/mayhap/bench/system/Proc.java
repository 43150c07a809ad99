package io.mayhap.bench.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/** What Linux says of this process. All amounts are bytes. */
final class Proc {
  private static final Path SELF = Path.of("/proc/self");

  private Proc() {}

  static long status(String field) throws IOException {
    return amount(Files.readAllLines(SELF.resolve("status")), field);
  }

  static long bytesReadFromDisk() throws IOException {
    return amount(Files.readAllLines(SELF.resolve("io")), "read_bytes");
  }

  /** Returns a field of the file's mapping. */
  static long mapping(Path file, String field) throws IOException {
    String name = file.toRealPath().toString();
    List<String> lines = Files.readAllLines(SELF.resolve("smaps"));
    return amount(lines.stream().dropWhile(line -> !line.endsWith(name)).toList(), field);
  }

  /** Counts the mappings of files in the folder, deleted or not. */
  static long mappingsUnder(Path folder) throws IOException {
    String name = folder.toRealPath() + "/";
    return Files.readAllLines(SELF.resolve("maps")).stream().filter(m -> m.contains(name)).count();
  }

  /** Sums the files that are open but unlinked, which no listing of a folder shows. */
  static long unlinkedBytes() throws IOException {
    long bytes = 0;
    try (var descriptors = Files.newDirectoryStream(SELF.resolve("fd"))) {
      for (Path descriptor : descriptors) {
        try {
          if (Files.readSymbolicLink(descriptor).toString().endsWith(" (deleted)")) {
            bytes += Files.size(descriptor);
          }
        } catch (NoSuchFileException ignored) {
          // It was closed after the listing.
        }
      }
    }
    return bytes;
  }

  private static long amount(List<String> lines, String field) throws IOException {
    for (String line : lines) {
      if (line.startsWith(field + ":")) {
        return Long.parseLong(line.replaceAll("\\D", "")) * (line.endsWith("kB") ? 1024 : 1);
      }
    }
    throw new IOException("/proc gives no " + field);
  }
}
