package io.mayhap.ribbon;

import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.section;
import static io.mayhap.testing.Filters.u64;
import static io.mayhap.testing.Filters.wrap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.mayhap.FilterFile;
import io.mayhap.internal.family.Part;
import io.mayhap.options.Family;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The ribbon authors' C++ made these vectors. They, and the digests here, are from tests/vectors of
 * integrallis/pleat at afeb9d3 (copyright 2026 Brian Sam-Bodden, MIT or Apache-2.0).
 */
class ReferenceVectorsTest {
  /** SplittableRandom is SplitMix64. */
  private static final long[] KEYS = random(10_000, 0xA11CE);

  private static JsonObject vectors(String name) throws IOException {
    Path file = Path.of(System.getProperty("mayhap.root"), "../shared/vectors", name);
    assumeTrue(Files.exists(file) || Boolean.getBoolean("mayhap.requireShared"));
    return JsonParser.parseString(Files.readString(file)).getAsJsonObject();
  }

  private static String fnv1a(byte[] bytes) {
    long hash = 0xcbf29ce484222325L;
    for (byte b : bytes) {
      hash = (hash ^ (b & 0xff)) * 0x100000001b3L;
    }
    return HexFormat.of().toHexDigits(hash);
  }

  @ParameterizedTest
  @CsvSource({
    "RIBBON64, 5, 10880, b3634c1cf0d48ddd",
    "RIBBON64, 7, 10944, b5054b3ae8d8e9e4",
    "RIBBON64, 8, 10944, ad5ea04f7be1f767",
    "RIBBON64, 10, 11072, 92c955aec246f610",
    "RIBBON128, 5, 10496, 1dcd157b3455b139",
    "RIBBON128, 7, 10496, d4d36065db8d2f0a",
    "RIBBON128, 8, 10496, 015f984355422372",
    "RIBBON128, 10, 10624, a2389e82f0f5acc9"
  })
  void solutionsHaveTheReferencesDigests(Family family, int bits, int slots, String digest)
      throws IOException {
    byte[] solution = section(bytes(u64(family).withBits(bits), KEYS), "solution");
    assertThat(solution).hasSize(slots * bits / 8);
    assertThat(fnv1a(solution)).isEqualTo(digest);
  }

  @ParameterizedTest
  @CsvSource({"RIBBON64, homog_w64_r7.json", "RIBBON128, std_w128_r7.json"})
  void solutionsAndAnswersAreTheReferences(Family family, String name) throws IOException {
    JsonObject byBits = vectors(name).getAsJsonObject("by_r");
    assertThat(byBits.keySet()).containsExactly("5", "7", "8", "10");
    long[] absent = random(200, 0xD15EA5E);
    for (String bits : byBits.keySet()) {
      JsonObject expected = byBits.getAsJsonObject(bits);
      byte[] file = bytes(u64(family).withBits(Integer.parseInt(bits)), KEYS);
      assertThat(fnv1a(section(file, "solution")))
          .isEqualTo(expected.get("soln_fnv").getAsString());
      if (family == Family.RIBBON128) {
        long seed = PlainRibbon.seed(expected.get("chosen_ordinal_seed").getAsInt());
        assertThat(section(file, "seeds")).isEqualTo(Part.words(seed));
      }
      FilterFile filter = wrap(file);
      for (int i = 0; i < absent.length; i++) {
        assertThat(filter.mayContain(KEYS[i * 37 % KEYS.length]))
            .isEqualTo(expected.getAsJsonArray("present").get(i).getAsInt() == 1);
        assertThat(filter.mayContain(absent[i] ^ 0x5555555555555555L))
            .isEqualTo(expected.getAsJsonArray("absent").get(i).getAsInt() == 1);
      }
    }
  }
}
