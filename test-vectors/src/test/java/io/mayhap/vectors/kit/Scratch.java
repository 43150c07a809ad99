package io.mayhap.vectors.kit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** For the writers that need a path. */
final class Scratch {
  interface Writing {
    void to(Path path) throws IOException;
  }

  private Scratch() {}

  /** The bytes that are written to a new path, of which nothing is left afterwards. */
  static byte[] file(Writing writing) throws IOException {
    Path folder = Files.createTempDirectory("mayhap-kit");
    try {
      Path path = folder.resolve("file.mayhap");
      writing.to(path);
      return Files.readAllBytes(path);
    } finally {
      for (Path left : Kit.list(folder, "")) {
        Files.delete(left);
      }
      Files.delete(folder);
    }
  }
}
