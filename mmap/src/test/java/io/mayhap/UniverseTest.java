package io.mayhap;

import static io.mayhap.testing.Filters.section;
import static io.mayhap.testing.Filters.wrap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.build.Budget;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.Mixer;
import io.mayhap.internal.disk.Disk;
import io.mayhap.internal.family.slide.Veto;
import io.mayhap.internal.filter.Schemes;
import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import io.mayhap.testing.Filters;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UniverseTest {
  private static final FilterOptions U64 = FilterOptions.of(KeyType.U64);
  private static final long[] ISSUED = LongStream.range(0, 200_000).toArray();
  private static final LongPredicate IS_REVOKED = key -> key % 50 == 7;
  private static final long[] REVOKED = only(ISSUED, IS_REVOKED);

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "0, 0",
    "0, 5000",
    "1, 1",
    "1, 2",
    "1, 100000",
    "40, 2000",
    "2999, 9000",
    "3001, 9000",
    "4000, 200000",
    "5000, 10000",
    "10000, 10000"
  })
  void onlyTheMembersPassWithinTheUniverseAndOthersAtTheStatedRate(int members, int size)
      throws IOException {
    long[] universe = LongStream.range(0, size).toArray();
    try (FilterFile filter = wrap(bytes(U64, Arrays.copyOf(universe, members), universe))) {
      assertExact(filter, universe, key -> key < members);
      assertThat(filter.info().keys()).isEqualTo(members);
      assertThat(filter.info().universe()).hasValue(size);
      Filters.assertRate(filter, 200_000);
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"20, 1.14", "33, 1.14", "50, 1.12", "65, 1.14", "129, 1.14"})
  void theFileIsNearTheBound(int oneIn, double most) throws IOException {
    long[] universe = LongStream.range(0, 100_000L * oneIn).toArray();
    double share = 1.0 / oneIn;
    double entropy = -(share * Math.log(share) + (1 - share) * Math.log1p(-share)) / Math.log(2);
    byte[] file = bytes(U64, only(universe, key -> key % oneIn == 0), universe);
    assertThat(8.0 * file.length / (entropy * universe.length)).isBetween(1.0, most);
  }

  @Test
  void halfOfTheUniverseTakesLittleOverABitForEachOfItsKeys() throws IOException {
    byte[] file = bytes(U64, only(ISSUED, key -> key % 2 == 0), ISSUED);
    assertThat(8.0 * file.length / ISSUED.length).isBetween(1.0, 1.1);
  }

  @ParameterizedTest
  @CsvSource({"2, 0.5, 1", "2, 0.2, 3", "2, 0.001, 10", "50, 0.5, 6", "50, 0.001, 10"})
  void aRateBoundsThatOfTheKeysOutside(int oneIn, double rate, int bits) throws IOException {
    LongPredicate isMember = key -> key % oneIn == 0;
    byte[] file = bytes(U64.withFalsePositiveRate(rate), only(ISSUED, isMember), ISSUED);
    try (FilterFile filter = wrap(file)) {
      assertThat(filter.info().falsePositiveRate()).isEqualTo(Math.scalb(1.0, -bits));
      Filters.assertRate(filter, 400_000);
      assertExact(filter, ISSUED, isMember);
    }
  }

  @ParameterizedTest
  @CsvSource({"2", "50"})
  void theBytesDependOnlyOnTheSets(int oneIn) throws IOException {
    LongPredicate isMember = key -> key % oneIn == 0;
    long[] members = only(ISSUED, isMember);
    byte[] expected = bytes(U64.withThreads(1), members, ISSUED);
    assertThat(bytes(U64, members, only(ISSUED, isMember.negate()))).isEqualTo(expected);

    Path path = folder.resolve("spilled");
    try (var builder = FilterBuilder.to(path, U64, new Budget(1 << 19, 2), new Disk())) {
      builder.universe(sink -> sink.addAll(LongStream.range(0, 150_000).map(i -> 199_999 - i)));
      builder.universe(sink -> sink.addAll(LongStream.range(0, 99_000).parallel()));
      builder.addAll(Arrays.stream(members).parallel());
      builder.addAll(members);
      builder.finish();
    }
    assertThat(path).hasBinaryContent(expected);
    assertThat(Filters.names(folder)).containsExactly("spilled");
  }

  /** Few crafted keys overfill a group's second system, and many overfill the solver. */
  @Tag("slow")
  @ParameterizedTest
  @CsvSource({
    "6000, 2, false, stash",
    "140000, 2, false, stash",
    "20000, 4, false, stash",
    "20000, 4, true, veto_stash",
    "280000, 4, true, veto_stash"
  })
  void aStashedKeyThatIsNoMemberGetsNo(int count, int oneIn, boolean aimsAtVeto, String stash)
      throws IOException {
    long offset = Schemes.of(Family.SLIDE).routingOffset(aimsAtVeto ? Veto.seed(0) : 0);
    long[] universe = LongStream.range(0, count).map(i -> Mixer.unscatter(i) - offset).toArray();
    LongPredicate isMember = key -> key % oneIn == 0;
    long[] members = only(universe, isMember);
    byte[] file = bytes(U64, members, universe);
    assertThat(section(file, stash).length).isBetween(1, Long.BYTES * members.length);
    assertExactEveryWay(file, universe, isMember);
  }

  @Test
  void everyWayToAskIsExact() throws IOException {
    byte[] file = bytes(U64, REVOKED, ISSUED);
    assertExactEveryWay(file, ISSUED, IS_REVOKED);
    assertThat(FilterFile.readInfo(new ByteArrayInputStream(file), "stream").universe())
        .hasValue(ISSUED.length);
    assertThat(wrap(Filters.bytes(U64, REVOKED)).info().universe()).isEmpty();
  }

  @Test
  void aLazyFilterVerifiesTheVetoBeforeItAnswersFromIt() throws IOException {
    long[] universe = LongStream.range(0, 400_000).toArray();
    long[] members = only(universe, key -> key % 4 == 0);
    byte[] file = bytes(U64, members, universe);
    FileSection veto = Filters.locate(file, "veto_first");
    file[(int) (veto.offset() + veto.length() / 2)] ^= 1;
    try (FilterFile lazy = FilterFile.openLazily(Files.write(folder.resolve("damaged"), file))) {
      assertThatThrownBy(() -> Arrays.stream(members).allMatch(lazy::mayContain))
          .isInstanceOf(UncheckedIOException.class)
          .hasCauseInstanceOf(DamagedFilterException.class);
    }
  }

  @Test
  void textIsExactInEveryFormAndNoKeyIsKept() throws IOException {
    List<String> accounts = IntStream.range(0, 20_000).mapToObj(i -> "Account " + i).toList();
    var out = new ByteArrayOutputStream();
    try (var builder = FilterBuilder.to(out, FilterOptions.of(KeyType.TEXT).withIgnoreCase(true))) {
      builder.addAll(accounts.subList(0, 400));
      builder.universe(sink -> sink.addAll(accounts));
      assertThat(builder.finish().tableBytes()).isZero();
    }
    try (FilterFile filter = wrap(out.toByteArray())) {
      assertThat(IntStream.range(0, 20_000).filter(i -> filter.mayContain(" ACCOUNT " + i)))
          .isEqualTo(IntStream.range(0, 400).boxed().toList());
    }
    assertThat(out.toString(StandardCharsets.ISO_8859_1)).doesNotContainIgnoringCase("account");
    assertThat(section(out.toByteArray(), "stash")).isEmpty();
    assertThat(section(out.toByteArray(), "veto_stash")).isEmpty();
  }

  @Test
  void anExceptionOverrulesAMemberAndCountsAgainstTheMinimum() throws IOException {
    Path path = folder.resolve("revoked");
    try (var builder = FilterBuilder.to(path, U64.withMinKeys(REVOKED.length - 1))) {
      fill(builder, REVOKED, ISSUED).except(sink -> sink.addAll(new long[] {7, 8, 9}));
      assertThat(builder.finish().exceptedKeys()).isOne();
    }
    assertExactEveryWay(Files.readAllBytes(path), ISSUED, IS_REVOKED.and(key -> key != 7));
    try (var builder = FilterBuilder.to(path, U64.withMinKeys(REVOKED.length))) {
      fill(builder, REVOKED, ISSUED).except(sink -> sink.add(7));
      assertThatThrownBy(builder::finish).isInstanceOf(TooFewKeysException.class);
    }
  }

  @Test
  void anUpdatedFilterIsExactWithinItsUniverseAndOnTheKeysThatUpdatesName() throws IOException {
    Path path = Files.write(folder.resolve("revoked"), bytes(U64, REVOKED, ISSUED));
    try (var update = FilterUpdate.of(path)) {
      update.additions().add(8);
      update.removals().add(7);
      assertThat(update.finish().universe()).hasValue(ISSUED.length);
    }
    LongPredicate monday = key -> key == 8 || (key != 7 && IS_REVOKED.test(key));
    assertExactEveryWay(Files.readAllBytes(path), ISSUED, monday);

    long[] later = LongStream.range(0, 210_000).toArray();
    LongPredicate tuesday = key -> key % 1000 == 1 || (key > 5000 && IS_REVOKED.test(key));
    try (var update = FilterUpdate.of(path)) {
      update.from().addAll(only(ISSUED, monday));
      update.to().addAll(only(later, tuesday));
      update.exceptions().addAll(only(later, tuesday.negate().and(key -> key >= ISSUED.length)));
      update.finish();
    }
    assertExactEveryWay(Files.readAllBytes(path), later, tuesday);
  }

  @Test
  void whatCannotBeExactIsRefusedBeforeAnyKeyIsRead() {
    assertRefused(FilterOptions.of(KeyType.HOST), "hosts");
    assertRefused(FilterOptions.of(KeyType.HEX).withDigest(Digest.SHA1), "passwords");
    assertRefused(U64.withFamily(Family.RIBBON128), "slide");
    assertRefused(U64.withBits(8), "picks its own bits");
  }

  @Test
  void aUniverseThatLostKeysGivesNoFilter() throws IOException {
    try (var builder = FilterBuilder.to(folder.resolve("revoked"), U64)) {
      fill(builder, REVOKED, ISSUED).universe(sink -> sink.abandon(new IOException("cut off")));
      assertThatThrownBy(builder::finish).hasStackTraceContaining("cut off");
    }
    assertThat(Filters.names(folder)).isEmpty();
  }

  private static void assertRefused(FilterOptions options, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> {
              try (var builder = FilterBuilder.to(OutputStream.nullOutputStream(), options)) {
                builder.universe(sink -> {});
              }
            })
        .withMessageContaining(cause);
  }

  private void assertExactEveryWay(byte[] file, long[] universe, LongPredicate isMember)
      throws IOException {
    Path own = Files.createTempDirectory(folder, "");
    Path path = Files.write(own.resolve("filter"), file);
    try (FilterFile mapped = FilterFile.open(path);
        FilterFile lazy = FilterFile.openLazily(path);
        var builder = StoreBuilder.to(own.resolve("store"))) {
      assertExact(mapped, universe, isMember);
      assertExact(lazy, universe, isMember);
      builder.add("one", mapped);
      builder.add("two", mapped);
      builder.finish();
    }
    try (FilterStore store = FilterStore.open(own.resolve("store"))) {
      assertExact(store.member("two"), universe, isMember);
      assertThat(store.member("two").info().universe()).isEqualTo(wrap(file).info().universe());
      assertThat(only(universe, key -> store.which(key).size() != (isMember.test(key) ? 2 : 0)))
          .isEmpty();
      assertThat(only(universe, key -> store.mayContain(key) != isMember.test(key))).isEmpty();
    }
  }

  private static void assertExact(Filter filter, long[] universe, LongPredicate isMember) {
    assertThat(only(universe, key -> filter.mayContain(key) != isMember.test(key))).isEmpty();
    boolean[] answers = new boolean[universe.length];
    filter.mayContain(universe, answers);
    assertThat(
            IntStream.range(0, answers.length)
                .filter(i -> answers[i] != isMember.test(universe[i])))
        .isEmpty();
  }

  private static byte[] bytes(FilterOptions options, long[] members, long[] universe)
      throws IOException {
    var out = new ByteArrayOutputStream();
    try (var builder = FilterBuilder.to(out, options)) {
      fill(builder, members, universe).finish();
    }
    return out.toByteArray();
  }

  private static FilterBuilder fill(FilterBuilder builder, long[] members, long[] universe) {
    builder.addAll(members);
    builder.universe(sink -> sink.addAll(universe));
    return builder;
  }

  private static long[] only(long[] keys, LongPredicate wanted) {
    return Arrays.stream(keys).filter(wanted).toArray();
  }
}
