package example;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterFile;
import io.mayhap.FilterOptions;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Path;

final class Main {
  private Main() {}

  static void main() throws IOException {
    for (Family family : Family.values()) {
      Path path = Path.of(family + ".mayhap");
      FilterOptions options = FilterOptions.of(KeyType.TEXT).withIgnoreCase(true);
      try (FilterBuilder builder = FilterBuilder.to(path, options.withFamily(family))) {
        builder.add("Straße");
        builder.finish();
      }
      try (FilterFile filter = FilterFile.open(path)) {
        System.out.print(filter.mayContain("STRASSE") + "/" + filter.mayContain("road") + " ");
      }
    }
  }
}
