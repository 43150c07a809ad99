package io.mayhap;

import static io.mayhap.testing.Updates.build;
import static io.mayhap.testing.Updates.passing;
import static io.mayhap.testing.Updates.update;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.dynatrace.hash4j.hashing.Hashing;
import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Seeded histories of builds and updates, against a set. Hosts have theirs in {@link
 * HostRulesTest}.
 */
class HistoriesTest {
  private static final int UNIVERSE = 400;

  private final Set<ByteBuffer> seen = new HashSet<>();

  @TempDir Path folder;

  static Stream<FilterOptions> kinds() {
    List<FilterOptions> types =
        List.of(
            FilterOptions.of(KeyType.U64),
            FilterOptions.of(KeyType.TEXT),
            FilterOptions.of(KeyType.TEXT).withIgnoreCase(true),
            FilterOptions.of(KeyType.BYTES),
            FilterOptions.of(KeyType.HEX),
            FilterOptions.of(KeyType.HEX).withDigest(Digest.MD5));
    return Arrays.stream(Family.values())
        .flatMap(
            family ->
                types.stream()
                    .map(type -> type.withFamily(family).withBits(family == Family.GBF ? 8 : 2)));
  }

  /** A key as a list has it. */
  private static String entry(FilterOptions options, int key) {
    return switch (options.keyType()) {
      case U64 -> Long.toString(key - 7L);
      case HEX -> HexFormat.of().formatHex(md5("key " + key));
      default -> "cl\u00e9 " + "x".repeat(key % 40) + key;
    };
  }

  /** The same key, spelled in another way where there is one. */
  private static String query(FilterOptions options, int key) {
    String entry = entry(options, key);
    return switch (options.keyType()) {
      case U64 -> Long.toUnsignedString(key - 7L);
      case HEX -> options.digest().isPresent() ? "key " + key : entry.toUpperCase(Locale.ROOT);
      case TEXT -> " " + entry.replace("\u00e9", options.ignoreCase() ? "E\u0301" : "e\u0301");
      default -> entry;
    };
  }

  private static byte[] md5(String text) {
    try {
      return MessageDigest.getInstance("MD5").digest(text.getBytes(UTF_8));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError(e);
    }
  }

  private static List<String> entries(FilterOptions options, Set<Integer> keys) {
    return keys.stream().map(key -> entry(options, key)).toList();
  }

  private static Set<Integer> some(SplittableRandom random, int most) {
    return random
        .ints(random.nextInt(most), 0, UNIVERSE)
        .boxed()
        .collect(Collectors.toCollection(HashSet::new));
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void theLatestWordOnAKeyWins(FilterOptions options) throws IOException {
    var random = new SplittableRandom(options.family().toString().hashCode());
    Path path = folder.resolve("f");
    List<String> queries =
        IntStream.range(0, UNIVERSE).mapToObj(key -> query(options, key)).toList();
    for (int most : new int[] {1, 300}) {
      Set<Integer> built = some(random, most);
      // All the rest is excepted, so the filter is exact. So are some of its own keys.
      Set<Integer> held = new HashSet<>(built);
      held.removeAll(some(random, 50));
      Set<Integer> others =
          IntStream.range(0, UNIVERSE)
              .boxed()
              .filter(key -> !held.contains(key))
              .collect(Collectors.toSet());
      FilterInfo first = build(path, options, entries(options, built), entries(options, others));
      for (int step = 0; step < 4; step++) {
        assertThat(passing(path, queries))
            .isEqualTo(held.stream().sorted().map(queries::get).toList());
        Set<Integer> added = some(random, 100);
        Set<Integer> removed = some(random, 100);
        removed.removeAll(added);
        FilterInfo info = update(path, entries(options, added), entries(options, removed));
        held.addAll(added);
        held.removeAll(removed);
        assertThat(info).isEqualTo(FilterFile.readInfo(path));
        assertThat(info.falsePositiveRate()).isEqualTo(first.falsePositiveRate());
        assertThat(info.payloadBytes()).isEqualTo(first.payloadBytes());
      }
    }
  }

  /**
   * XXH3 multiplies bytes 8 to 15 of these by zero, since their first eight are those of its
   * secret.
   */
  static String colliding(int which) {
    return "b8fe6c3923a44bbe" + "%016x".formatted(which) + "ab".repeat(16);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void twoKeysWithOneHashNeverHideEachOtherInAnyOrder(int builtMask) throws IOException {
    List<String> pair = List.of(colliding(1), colliding(2));
    assertThat(
            pair.stream()
                .map(key -> Hashing.xxh3_64().hashBytesToLong(HexFormat.of().parseHex(key)))
                .distinct())
        .hasSize(1);
    Path path = folder.resolve("f");
    List<String> built =
        pair.stream().filter(key -> (builtMask >> pair.indexOf(key) & 1) != 0).toList();
    build(
        path,
        FilterOptions.of(KeyType.HEX).withKeyLength(32),
        built,
        pair.stream().filter(key -> !built.contains(key)).toList());
    tryEveryOrder(path, pair, new TreeSet<>(built));
    assertThat(seen).hasSize(4);
  }

  /**
   * Each step adds, removes or leaves each of the two. It is tried on every file that any steps
   * reach.
   */
  private void tryEveryOrder(Path path, List<String> pair, Set<String> held) throws IOException {
    assertThat(passing(path, pair)).containsExactlyElementsOf(held);
    byte[] before = Files.readAllBytes(path);
    if (!seen.add(ByteBuffer.wrap(before))) {
      return;
    }
    for (int words = 1; words < 9; words++) {
      List<List<String>> lists = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
      lists.get(words % 3).add(pair.get(0));
      lists.get(words / 3).add(pair.get(1));
      Files.delete(path);
      update(Files.write(path, before), lists.get(1), lists.get(2));
      Set<String> next = new TreeSet<>(held);
      next.addAll(lists.get(1));
      lists.get(2).forEach(next::remove);
      tryEveryOrder(path, pair, next);
    }
  }
}
