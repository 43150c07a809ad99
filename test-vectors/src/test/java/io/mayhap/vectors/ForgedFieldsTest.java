package io.mayhap.vectors;

import static io.mayhap.vectors.kit.GoldenRecipe.counting;
import static io.mayhap.vectors.kit.GoldenRecipe.u64;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.options.Family;
import io.mayhap.vectors.kit.Forgery;
import io.mayhap.vectors.kit.Kit;
import io.mayhap.vectors.plain.Kinds;
import io.mayhap.vectors.plain.PlainContainer;
import io.mayhap.vectors.plain.PlainContainer.Span;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.Rule;
import io.mayhap.vectors.plain.Spec;
import io.mayhap.vectors.plain.Spec.Field;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lies under valid checksums. Some leave a sound file, so the plain reader says what is right. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ForgedFieldsTest {
  private static final long[] KEYS = {0, 1, 2, 3};

  /** It holds null once a forgery has been sound. */
  private final Set<Rule> broken = new HashSet<>();

  /** What each forgery is asked, besides the keys. */
  private List<Query> queries = List.of();

  @ParameterizedTest
  @EnumSource
  void everyBitFlippedUnderValidChecksumsIsJudgedRightly(Family family) {
    flipEveryBit(labelledWithAStash(family).add(Kinds.name(32_768), new byte[3]).bytes());
    assertThat(broken)
        .containsNull()
        .contains(Rule.VERSION, Rule.CODES, Rule.PADDING, Rule.STASH_ORDER)
        .contains(Rule.ID_COPY, Rule.SECTION_KIND, Rule.OPTIONAL_LAST, Rule.SECTIONS_FILL_BODY)
        .contains(family == Family.LINE ? Rule.SECTION_LENGTH : Rule.BASES_ENDS);
  }

  @Test
  void everyBitFlippedUnderValidChecksumsIsJudgedRightlyInVersion1() {
    flipEveryBit(labelledWithAStash(Family.GBF).inVersion1().bytes());
    assertThat(broken)
        .containsNull()
        .contains(Rule.VERSION, Rule.CODES, Rule.PADDING, Rule.STASH_ORDER, Rule.BASES_ENDS)
        .contains(Rule.V1_RESERVED, Rule.V1_SECTION_NAME, Rule.V1_LAST_SECTION);
  }

  @ParameterizedTest
  @ValueSource(strings = {"slide-r5", "line-r13", "gbf-r8", "ribbon64-r7", "ribbon128-stash"})
  void extremeCountsAndLengthsAreJudgedRightly(String name) throws IOException {
    byte[] file = Kit.golden(name);
    tryExtremeCounts(file);
    for (int section = 0; section < Field.SECTIONS.in(file); section++) {
      tryExtremes(file, Spec.entry(section) + 2, 6);
    }
    assertThat(broken).contains(Rule.UNITS, Rule.SECTIONS_FILL_BODY, Rule.SECTION_LENGTH);
  }

  @ParameterizedTest
  @ValueSource(strings = {"line-r13", "gbf-r8", "ribbon64-r7", "ribbon128-stash"})
  void extremeCountsOffsetsAndLengthsAreJudgedRightlyInVersion1(String name) throws IOException {
    byte[] file = Files.readAllBytes(Kit.golden(1).resolve(name + ".mayhap"));
    tryExtremeCounts(file);
    for (int section = 0; section < Field.SECTIONS.in(file); section++) {
      tryExtremes(file, Spec.entryV1(section) + Spec.NAME_BYTES, Long.BYTES);
      tryExtremes(file, Spec.entryV1(section) + Spec.NAME_BYTES + Long.BYTES, Long.BYTES);
    }
    assertThat(broken).contains(Rule.UNITS, Rule.V1_SECTION_OFFSET, Rule.V1_SECTION_IN_BODY);
  }

  @ParameterizedTest
  @ValueSource(strings = {"slide-groups", "gbf-shards", "ribbon128-stash"})
  void extremeBasesAreJudgedRightly(String name) throws IOException {
    byte[] file = Kit.golden(name);
    Span bases = new PlainContainer(file).section("bases");
    for (int at = bases.offset(); at < bases.end(); at += Long.BYTES) {
      tryExtremes(file, at, Long.BYTES);
    }
    assertThat(broken).containsNull().contains(Rule.BASES_ENDS, Rule.BASES_RISE);
  }

  @ParameterizedTest
  @EnumSource
  void everyFamilyAndWidthOverThesePayloadsIsJudgedRightly(Family family) {
    byte[] file = counting(u64(family), 500);
    for (int code = 0; code <= Family.values().length + 1; code++) {
      for (int r = 0; r <= 65; r++) {
        judge(Forgery.of(file).set(Field.FAMILY, code).set(Field.BITS, r).bytes());
      }
    }
    assertThat(broken).containsNull().contains(Rule.CODES, Rule.BITS, Rule.FAMILY_SECTIONS);
  }

  @Test
  void everyCombinationOfKeyFieldsIsJudgedRightly() {
    byte[] file = counting(u64(Family.LINE), 3);
    for (int codes = 0; codes < 7 * 3 * 4 * 6; codes++) {
      for (int length : new int[] {0, 16, 20, 32, 1024, 1025}) {
        Forgery forgery =
            Forgery.of(file)
                .set(Field.KEY_TYPE, codes % 7)
                .set(Field.KEY_HASH, codes / 7 % 3)
                .set(Field.NORMALISATION, codes / 21 % 4)
                .set(Field.DIGEST, codes / 84)
                .set(Field.KEY_LENGTH, length);
        judge(forgery.bytes()).ask(new Query.Text("12".repeat(length)));
        judge(forgery.set(Field.KEYS, 0).bytes()).ask(Query.bytes(new byte[length]));
      }
    }
    assertThat(broken)
        .containsExactlyInAnyOrder(null, Rule.CODES, Rule.KEY_FIELDS, Rule.LATER_SECTIONS);
  }

  @Test
  void everyDirectoryEntryIsSoundAndStaysWithinTheFile() {
    for (int bits : new int[] {1, 7, 8, 15, 32}) {
      Forgery oneBucket = Forgery.of(counting(u64(Family.LINE).withBits(bits), 3));
      for (int entry = 0; entry <= 255; entry++) {
        assertThat(judge(oneBucket.set("directory", 0, 1, entry).bytes()).broken).isNull();
      }
    }
  }

  @Test
  void everyMarkIsSoundUnlessItIsTheOnlyOne() {
    Forgery small = Forgery.of(counting(u64(Family.SLIDE).withBits(3), 3));
    Forgery large = Forgery.of(counting(u64(Family.SLIDE).withBits(3), 3001));
    for (int mark = 0; mark <= 255; mark++) {
      assertThat(judge(small.set("marks", 0, 1, mark).bytes()).broken)
          .isEqualTo(mark == 128 ? null : Rule.ONLY_MARK);
      byte[] marks = new byte[12];
      Arrays.fill(marks, (byte) mark);
      Comparison comparison = judge(large.replace("marks", marks).bytes());
      assertThat(comparison.broken).isNull();
      comparison.test(LongStream.rangeClosed(1, 100).toArray());
    }
  }

  /** With no stash the eager reader takes its fast path, which must not read the lone block. */
  @ParameterizedTest
  @ValueSource(ints = {1, 7, 8, 16, 31, 32})
  void aSecondSystemOfAnySizeIsSoundAndStaysWithinTheFile(int bits) {
    Forgery forgery = Forgery.of(counting(u64(Family.SLIDE).withBits(bits), 3));
    for (int blocks = 0; blocks <= 3; blocks++) {
      forgery.replace("second", new byte[8 * bits * blocks]).words("bases", 0, blocks);
      Comparison comparison = judge(forgery.bytes());
      assertThat(comparison.broken).isNull();
      comparison.test(LongStream.rangeClosed(1, 500).toArray());
    }
  }

  @Test
  void aRangeHasAtMostTwoToTheTwentyBlocks() {
    Forgery forgery = Forgery.of(counting(u64(Family.RIBBON64).withBits(1), 3));
    int most = 1 << 20;
    forgery.replace("solution", new byte[8 * most]).words("bases", 0, most);
    assertThat(judge(forgery.bytes()).broken).isNull();
    forgery.grow("solution", 8).words("bases", 0, most + 1);
    assertThat(judge(forgery.bytes()).broken).isEqualTo(Rule.BASES_STEP);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "overrides-empty",
        "overrides-text-folded",
        "overrides-digest",
        "hosts-empty",
        "hosts-reasons"
      })
  void everyBitOfOverridesAndHostsFlippedUnderValidChecksumsIsJudgedRightly(String name)
      throws IOException {
    List<Query> stated = Kit.queries(name);
    byte[] file = Kit.golden(name);
    int tail = new PlainContainer(file).section("stash").end();
    for (int bit = 0; bit < Byte.SIZE * Spec.body(file); bit++) {
      int at = bit / Byte.SIZE;
      if (at < Spec.entry((int) Field.SECTIONS.in(file)) || at >= tail) {
        judge(Forgery.flipped(file, bit)).ask(stated.get(bit % stated.size()));
      }
    }
    assertThat(broken)
        .containsNull()
        .contains(Rule.KEY_FIELDS, Rule.SECTION_KIND, Rule.LATER_SECTIONS);
  }

  @Test
  void extremeFencesAndRecordsAreJudgedRightly() throws IOException {
    byte[] file = Kit.golden("overrides-fences");
    queries = Kit.queries("overrides-fences").subList(0, 34);
    int spellings = new PlainContainer(file).section("spellings").offset();
    tryExtremes(file, spellings + Long.BYTES, Long.BYTES);
    tryExtremes(file, spellings + 3 * Long.BYTES, Integer.BYTES);
    assertThat(broken).containsNull().contains(Rule.FENCE, Rule.IN_SPELLINGS, Rule.REASONS);
  }

  @Test
  void everyOrderOfTheSectionsAfterTheFamilysIsJudgedRightly() throws IOException {
    List<String> names = List.of("shapes", "added", "excepted", "spellings", "index");
    byte[] file = Kit.golden("hosts-updated");
    for (int keyType : new int[] {2, 4, 5}) {
      for (int choices = 0; choices < 6 * 6 * 6 * 6; choices++) {
        Forgery forgery =
            Forgery.of(file).set(Field.KEY_TYPE, keyType).set(Field.KEY_HASH, keyType == 4 ? 0 : 1);
        List<byte[]> contents = names.subList(0, 4).stream().map(forgery::take).toList();
        for (int rest = choices; rest > 0; rest /= 6) {
          if (rest % 6 > 0) {
            forgery.add(names.get(rest % 6 - 1), contents.get((rest % 6 - 1) % 4));
          }
        }
        judge(forgery.bytes());
      }
    }
    assertThat(broken).containsNull().contains(Rule.LATER_SECTIONS, Rule.FAMILY_SECTIONS);
  }

  private static Forgery labelledWithAStash(Family family) {
    return Forgery.of(counting(u64(family).withLabel("a", "b"), 70)).words("stash", 1, 2);
  }

  private void flipEveryBit(byte[] file) {
    for (int bit = 0; bit < Byte.SIZE * Spec.body(file); bit++) {
      judge(Forgery.flipped(file, bit));
    }
  }

  private void tryExtremeCounts(byte[] file) {
    for (Field field : List.of(Field.LENGTH, Field.KEYS, Field.UNITS, Field.SECTIONS)) {
      tryExtremes(file, field.offsetIn(file), field.sizeIn(file));
    }
  }

  private void tryExtremes(byte[] file, int at, int size) {
    Forgery.extremes(file, at, size).forEach(this::judge);
  }

  private Comparison judge(byte[] file) {
    Comparison comparison = Comparison.of(file);
    comparison.test(KEYS);
    queries.forEach(comparison::ask);
    broken.add(comparison.broken);
    return comparison;
  }
}
