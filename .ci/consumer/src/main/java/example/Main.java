package example;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterFile;
import io.mayhap.FilterOptions;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Calls methods that have an overload for MemorySegment, which is a preview in Java 21. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) throws IOException {
    for (Family family : Family.values()) {
      Path path = Path.of(family + ".mayhap");
      FilterOptions options = FilterOptions.of(KeyType.TEXT).withIgnoreCase(true);
      try (FilterBuilder builder = FilterBuilder.to(path, options.withFamily(family))) {
        Stream.of("Straße").forEach(builder::add);
        builder.finish();
      }
      try (FilterFile filter = FilterFile.open(path);
          FilterFile copy = FilterFile.wrap(ByteBuffer.wrap(Files.readAllBytes(path)))) {
        boolean found = filter.mayContain("STRASSE") && copy.mayContain("straße".getBytes(UTF_8));
        System.out.print(found + "/" + Stream.of("road").anyMatch(filter::mayContain) + " ");
      }
    }
  }
}
