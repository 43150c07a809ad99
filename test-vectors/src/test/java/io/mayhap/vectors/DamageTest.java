package io.mayhap.vectors;

import static io.mayhap.vectors.kit.GoldenRecipe.counting;
import static io.mayhap.vectors.kit.GoldenRecipe.u64;
import static io.mayhap.vectors.plain.Spec.CHUNK_BYTES;
import static io.mayhap.vectors.plain.Verdict.DAMAGED;
import static io.mayhap.vectors.plain.Verdict.NOT_A_FILTER;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterOptions;
import io.mayhap.FilterUpdate;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import io.mayhap.vectors.kit.Chunks;
import io.mayhap.vectors.kit.Forgery;
import io.mayhap.vectors.kit.Json;
import io.mayhap.vectors.kit.Kit;
import io.mayhap.vectors.plain.PlainContainer;
import io.mayhap.vectors.plain.PlainContainer.Span;
import io.mayhap.vectors.plain.PlainFilter;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.Spec;
import io.mayhap.vectors.plain.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Accidents: an eager reader refuses each, and a lazy one refuses or answers rightly. The tests run
 * on threads of their own, whose short stacks make so many exceptions cheap.
 */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DamageTest {
  private static final int KEYS_FOR_TWO_CHUNKS = 4200;
  private static final int KEYS_FOR_FOUR_CHUNKS = 13_000;

  /** Prime, so that the sampled bits and lengths fall on every alignment. */
  private static final int SAMPLE_STEP = 211;

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void everyTruncationIsRefused(Family family) throws IOException {
    Specimen specimen = Specimen.of(family, KEYS_FOR_TWO_CHUNKS, 4);
    for (int length = 0; length < specimen.file.length; length++) {
      byte[] cut = Arrays.copyOf(specimen.file, length);
      Verdict verdict = length == 0 ? NOT_A_FILTER : DAMAGED;
      specimen.assertRefused(cut, verdict);
      if (length % SAMPLE_STEP == 0 || length <= 16 || length == Spec.MIN_BODY_BYTES) {
        specimen.assertRefusedOnDisk(cut, verdict, folder);
      }
    }
    assertThat(specimen.answered + specimen.refused).as("queries of a cut file").isZero();
  }

  @ParameterizedTest
  @EnumSource
  void everyFlippedBitIsRefusedAsDamage(Family family) throws IOException {
    Specimen specimen = Specimen.of(family, KEYS_FOR_TWO_CHUNKS, 2);
    assertThat(Spec.chunks(specimen.file)).isEqualTo(2);
    byte[] file = specimen.file.clone();
    for (int bit = 0; bit < Byte.SIZE * file.length; bit++) {
      file[bit / Byte.SIZE] ^= (byte) (1 << (bit % Byte.SIZE));
      specimen.assertRefused(file, DAMAGED);
      if (bit % (3 * SAMPLE_STEP) == 0) {
        specimen.assertRefusedOnDisk(file, DAMAGED, folder);
      }
      file[bit / Byte.SIZE] = specimen.file[bit / Byte.SIZE];
    }
    assertThat(specimen.refused).isPositive();
  }

  @ParameterizedTest
  @EnumSource
  void appendedBytesAreRefused(Family family) throws IOException {
    Specimen specimen = Specimen.of(family, KEYS_FOR_TWO_CHUNKS, 4);
    int length = specimen.file.length;
    for (int extra : new int[] {1, 4, 64, CHUNK_BYTES, CHUNK_BYTES + 4, length}) {
      byte[] longer = Arrays.copyOf(specimen.file, length + extra);
      specimen.assertRefusedOnDisk(longer, DAMAGED, folder);
      System.arraycopy(specimen.file, 0, longer, length, extra);
      specimen.assertRefusedOnDisk(longer, DAMAGED, folder);
    }
    assertThat(specimen.answered + specimen.refused).as("queries of a longer file").isZero();
  }

  @ParameterizedTest
  @EnumSource
  void zeroedChunksAreRefused(Family family) throws IOException {
    Specimen specimen = Specimen.of(family, KEYS_FOR_FOUR_CHUNKS, 40);
    byte[] zeros = new byte[specimen.file.length];
    for (int chunk = 0; chunk < Spec.chunks(zeros); chunk++) {
      for (boolean withEntry : new boolean[] {false, true}) {
        byte[] zeroed = Chunks.copy(zeros, chunk, specimen.file, chunk, withEntry);
        specimen.assertRefusedOnDisk(zeroed, chunk == 0 ? NOT_A_FILTER : DAMAGED, folder);
      }
    }
    assertSomeAnsweredAndSomeRefused(specimen);
  }

  @ParameterizedTest
  @EnumSource
  void repeatedAndSwappedChunksAreRefused(Family family) throws IOException {
    Specimen specimen = Specimen.of(family, KEYS_FOR_FOUR_CHUNKS, 40);
    byte[] file = specimen.file;
    for (int from = 0; from < Spec.chunks(file); from++) {
      for (int to = 0; to < Spec.chunks(file); to++) {
        for (boolean withEntry : from == to ? new boolean[0] : new boolean[] {false, true}) {
          byte[] repeated = Chunks.copy(file, from, file, to, withEntry);
          specimen.assertRefusedOnDisk(repeated, to == 0 ? NOT_A_FILTER : DAMAGED, folder);
          byte[] swapped = Chunks.copy(file, to, repeated, from, withEntry);
          specimen.assertRefused(swapped, from == 0 || to == 0 ? NOT_A_FILTER : DAMAGED);
        }
      }
    }
    assertSomeAnsweredAndSomeRefused(specimen);
  }

  @ParameterizedTest
  @EnumSource
  void chunksOfAnotherFilterOfTheSameSizeAreRefused(Family family) throws IOException {
    Specimen specimen = Specimen.of(family, KEYS_FOR_FOUR_CHUNKS, 40);
    byte[] file = specimen.file;
    byte[] other =
        LongStream.rangeClosed(1, 100)
            .mapToObj(
                i -> counting(u64(family).withBits(8).withSeed(i << 32), KEYS_FOR_FOUR_CHUNKS))
            .filter(candidate -> candidate.length == file.length)
            .findFirst()
            .orElseThrow();
    for (int chunk = 0; chunk < Spec.chunks(file); chunk++) {
      for (boolean withEntry : new boolean[] {false, true}) {
        byte[] mixed = Chunks.copy(other, chunk, file, chunk, withEntry);
        specimen.assertRefusedOnDisk(mixed, DAMAGED, folder);
      }
      // What a copy over the file leaves if it is interrupted.
      byte[] torn = file.clone();
      System.arraycopy(other, 0, torn, 0, Math.min(Spec.body(file), (chunk + 1) * CHUNK_BYTES));
      specimen.assertRefusedOnDisk(torn, DAMAGED, folder);
    }
    assertSomeAnsweredAndSomeRefused(specimen);
  }

  /** A read that the lazy reader failed to verify shows only if a chunk ends just before it. */
  @ParameterizedTest
  @CsvSource({
    "LINE, 31, 3000",
    "LINE, 7, 6000",
    "SLIDE, 31, 1500",
    "GBF, 8, 17000",
    "RIBBON64, 31, 1500",
    "RIBBON128, 31, 1500"
  })
  void aLazyReaderIsNeverWrongWhereverChunksEnd(Family family, int bits, int keys) {
    assertNeverWrongWhereverChunksEnd(Specimen.of(u64(family).withBits(bits), keys, 40));
  }

  /** Few keys are bumped, so these are chosen: some that each system of each group answers. */
  @Test
  void aLazyReaderIsNeverWrongWhereverChunksEndInEitherSystemOfSlide() {
    byte[] file = counting(u64(Family.SLIDE).withBits(1), 100_000);
    PlainFilter plain = PlainFilter.eagerly(file);
    Map<String, List<Long>> byPath =
        LongStream.rangeClosed(1, 5000).boxed().collect(groupingBy(key -> plain.trace(key).path()));
    assertThat(byPath).hasSize(4);
    LongStream keys =
        byPath.values().stream().flatMap(some -> some.stream().limit(10)).mapToLong(key -> key);
    assertNeverWrongWhereverChunksEnd(new Specimen(file, keys));
  }

  @ParameterizedTest
  @CsvSource({"line-stash", "gbf-stash", "ribbon64-stash", "ribbon128-stash", "slide-one-block"})
  void aLazyReaderIsNeverWrongWhereverChunksEndInTheStash(String name) throws IOException {
    LongStream listed =
        Kit.json(Kit.GOLDEN.resolve(name + ".json")).getAsJsonArray("listedKeys").asList().stream()
            .limit(30)
            .mapToLong(key -> Json.word(key.getAsJsonObject().get("integer")));
    byte[] file = Kit.golden(name);
    assertNeverWrongWhereverChunksEnd(
        new Specimen(file, LongStream.concat(listed, LongStream.range(0, 30))));
  }

  /** A label pushes the sections to where the first chunk ends, and past it. */
  @ParameterizedTest
  @ValueSource(strings = {"overrides-slide", "overrides-text", "hosts-updated"})
  void everyTruncationAndFlippedBitOfOverridesAndHostsIsRefused(String name) throws IOException {
    byte[] sound = Forgery.of(Kit.golden(name)).replace("labels", label(CHUNK_BYTES - 256)).bytes();
    Specimen specimen = new Specimen(sound, Kit.queries(name).subList(0, 3));
    byte[] file = sound.clone();
    for (int at = CHUNK_BYTES - 64; at < file.length; at++) {
      specimen.assertRefused(Arrays.copyOf(sound, at), DAMAGED);
      for (int bit = 0; bit < Byte.SIZE; bit++) {
        file[at] = (byte) (sound[at] ^ (1 << bit));
        specimen.assertRefused(file, DAMAGED);
      }
      if (at % SAMPLE_STEP == 0) {
        specimen.assertRefusedOnDisk(file, DAMAGED, folder);
      }
      file[at] = sound[at];
    }
  }

  /** Each section has chunks of its own, so a read that is not verified shows. */
  @ParameterizedTest
  @EnumSource(names = {"U64", "TEXT", "HOST"})
  void aLazyReaderIsNeverWrongWhicheverChunkOfLargeOverridesIsLost(KeyType type)
      throws IOException {
    String prefix = type == KeyType.U64 ? "" : "key-";
    List<String> keys = IntStream.range(0, 2400).mapToObj(i -> prefix + i).toList();
    Path path = folder.resolve("updated.mayhap");
    try (FilterBuilder builder = FilterBuilder.to(path, FilterOptions.of(type))) {
      builder.addAll(keys.subList(0, 1300));
      builder.finish();
    }
    try (FilterUpdate update = FilterUpdate.of(path)) {
      update.removals().addAll(keys.subList(0, 1200));
      update.additions().addAll(keys.subList(1300, 2400));
      update.finish();
    }
    List<Query> queries =
        IntStream.range(0, 60).<Query>mapToObj(i -> new Query.Text(keys.get(40 * i))).toList();
    Specimen specimen = new Specimen(Files.readAllBytes(path), queries);
    for (int chunk = 1; chunk < Spec.chunks(specimen.file); chunk++) {
      int from = chunk * CHUNK_BYTES;
      int to = Math.min(from + CHUNK_BYTES, Spec.body(specimen.file));
      specimen.assertRefused(nudged(specimen.file, from, to, 1), DAMAGED);
      specimen.assertRefused(nudged(specimen.file, from, to, Long.BYTES), DAMAGED);
    }
    assertSomeAnsweredAndSomeRefused(specimen);
  }

  private static byte[] label(int length) {
    byte[] label = new byte[length];
    Arrays.fill(label, 0, length - 2, (byte) 'a');
    return label;
  }

  private static void assertNeverWrongWhereverChunksEnd(Specimen specimen) {
    for (int shift = 64; shift <= CHUNK_BYTES; shift += 64) {
      byte[] file = Forgery.of(specimen.file).replace("labels", label(shift)).bytes();
      for (int chunk = 1; chunk < Spec.chunks(file); chunk++) {
        byte[] zeroed = Chunks.copy(new byte[file.length], chunk, file, chunk, false);
        if (!Arrays.equals(zeroed, file)) {
          specimen.assertRefused(zeroed, DAMAGED);
        }
      }
      // Zeros would not show here: most seeds are zero, and zeroed bases break their bounds.
      for (Span section : new PlainContainer(file).sections()) {
        if (section.name().equals("seeds") && section.length() > 0) {
          specimen.assertRefused(nudged(file, section.offset(), section.end(), 1), DAMAGED);
        } else if (section.name().equals("bases") && section.length() > 2 * Long.BYTES) {
          int inner = section.offset() + Long.BYTES;
          specimen.assertRefused(
              nudged(file, inner, section.end() - Long.BYTES, Long.BYTES), DAMAGED);
        }
      }
    }
    assertThat(specimen.refused).isPositive();
  }

  /** A copy in which each number of {@code size} bytes in a range is off by one. */
  private static byte[] nudged(byte[] file, int from, int to, int size) {
    byte[] copy = file.clone();
    for (int at = from; at < to; at += size) {
      copy[at] ^= 1;
    }
    return copy;
  }

  private static void assertSomeAnsweredAndSomeRefused(Specimen specimen) {
    assertThat(specimen.answered).as("answered by the lazy reader").isPositive();
    assertThat(specimen.refused).as("refused by the lazy reader").isPositive();
  }
}
