import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.FilterFile;
import java.nio.file.Path;

/** Asks a filter each line of the input, and prints 0 for "no", 1 for "maybe" or E for an error. */
final class Ask {
  public static void main(String[] paths) throws Exception {
    StringBuilder answers = new StringBuilder();
    try (FilterFile filter = FilterFile.open(Path.of(paths[0]))) {
      for (String query : new String(System.in.readAllBytes(), UTF_8).split("\n")) {
        try {
          answers.append(filter.mayContain(query) ? '1' : '0');
        } catch (IllegalArgumentException e) {
          answers.append('E');
        }
      }
    }
    System.out.print(answers);
  }
}
