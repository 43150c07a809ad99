import io.mayhap.FilterBuilder;
import io.mayhap.FilterOptions;
import io.mayhap.options.KeyType;
import java.nio.file.Files;
import java.nio.file.Path;

/** Builds two filters from a file of keys that zero bytes separate: one ignores case. */
final class BuildText {
  public static void main(String[] paths) throws Exception {
    String[] keys = Files.readString(Path.of(paths[0])).split("\0");
    for (int i = 1; i <= 2; i++) {
      FilterOptions options = FilterOptions.of(KeyType.TEXT).withBits(32).withIgnoreCase(i == 2);
      try (FilterBuilder builder = FilterBuilder.to(Path.of(paths[i]), options)) {
        for (String key : keys) {
          builder.add(key);
        }
        builder.finish();
      }
    }
  }
}
