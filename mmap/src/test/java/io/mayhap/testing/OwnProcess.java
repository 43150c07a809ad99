package io.mayhap.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What Linux says that this process holds under a folder. */
public final class OwnProcess {
  private OwnProcess() {}

  public static long mappings(Path folder) throws IOException {
    String name = folder.toRealPath().toString();
    return Files.readAllLines(Path.of("/proc/self/maps")).stream()
        .filter(line -> line.contains(name))
        .count();
  }

  public static List<Path> descriptors(Path folder) throws IOException {
    List<Path> found = new ArrayList<>();
    try (var descriptors = Files.newDirectoryStream(Path.of("/proc/self/fd"))) {
      for (Path descriptor : descriptors) {
        try {
          if (Files.readSymbolicLink(descriptor).startsWith(folder.toRealPath())) {
            found.add(descriptor);
          }
        } catch (NoSuchFileException ignored) {
          // It was closed since it was listed.
        }
      }
    }
    return found;
  }
}
