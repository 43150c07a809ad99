package io.mayhap;

import static io.mayhap.testing.Filters.names;
import static io.mayhap.testing.Updates.build;
import static io.mayhap.testing.Updates.passing;
import static io.mayhap.testing.Updates.update;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.mayhap.internal.build.Budget;
import io.mayhap.internal.disk.Disk;
import io.mayhap.options.Digest;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Updates from one whole list to the next, against builds from the same lists. */
class WholeListsTest {
  private static final FilterOptions TEXT = FilterOptions.of(KeyType.TEXT).withBits(32);
  private static final FilterOptions HOST = FilterOptions.of(KeyType.HOST);
  private static final List<String> NONE = List.of();
  private static final int UNIVERSE = 240;

  /** So small that every day's changes go to disk, in many runs. */
  private static final Budget SMALL = new Budget(32 << 10, 1);

  @TempDir Path folder;
  private Path path;

  /** Entries are drawn by their numbers, and several numbers may give one key. */
  record Kind(FilterOptions options, IntFunction<String> entry, List<String> queries) {
    Kind(FilterOptions options, IntFunction<String> entry) {
      this(options.withBits(32), entry, IntStream.range(0, UNIVERSE).mapToObj(entry).toList());
    }
  }

  record Day(List<String> entries, List<String> allowed, List<String> excepted) {
    Day(List<String> entries) {
      this(entries, NONE, NONE);
    }

    void addTo(KeySink keys) {
      keys.addAll(entries);
      allowed.forEach(keys::allow);
    }
  }

  @BeforeEach
  void choosePath() {
    path = folder.resolve("f");
  }

  static Stream<Kind> kinds() {
    List<String> hosts =
        Stream.concat(
                IntStream.range(1, 256).mapToObj(WholeListsTest::name),
                IntStream.range(0, 400).mapToObj(WholeListsTest::address))
            .toList();
    return Stream.of(
        new Kind(FilterOptions.of(KeyType.U64), i -> "0".repeat(i % 2) + i / 2),
        new Kind(TEXT, i -> (i % 2 == 0 ? "cl\u00e9" : " cle\u0301") + i / 2),
        new Kind(TEXT.withIgnoreCase(true), i -> (i % 2 == 0 ? "Key" : "kEY") + i / 2),
        new Kind(FilterOptions.of(KeyType.BYTES), i -> "x".repeat(i)),
        new Kind(
            FilterOptions.of(KeyType.HEX), i -> (i % 2 == 0 ? "%06x" : "%06X").formatted(i / 2)),
        new Kind(FilterOptions.of(KeyType.HEX).withDigest(Digest.MD5), "%032x"::formatted),
        new Kind(HOST, WholeListsTest::hostEntry, hosts),
        new Kind(HOST.withSubdomains(true), WholeListsTest::hostEntry, hosts));
  }

  /** A node of a binary tree, whose parent has half its number. */
  private static String name(int node) {
    return node == 1 ? "example" : (node % 2 == 0 ? "a." : "b.") + name(node / 2);
  }

  private static String address(int index) {
    return index < 300
        ? "10.0.%d.%d".formatted(index / 256, index % 256)
        : "1::%x".formatted(index);
  }

  private static String hostEntry(int number) {
    var random = new SplittableRandom(number);
    if (number < UNIVERSE / 2) {
      String mark = List.of("", "=", "*.", "?*.").get(number % 4);
      return mark + name(2 + random.nextInt(1 + random.nextInt(100)));
    }
    int first = random.nextInt(400);
    int last = Math.min(first + random.nextInt(40), first < 300 ? 299 : 399);
    return number % 2 == 0 ? address(first) : address(first) + "-" + address(last);
  }

  private static List<String> drift(
      List<String> list, int most, int among, Kind kind, SplittableRandom random) {
    List<String> next = new ArrayList<>(list);
    next.removeIf(entry -> random.nextInt(3) == 0);
    random.ints(random.nextInt(most + 1), 0, among).mapToObj(kind.entry).forEach(next::add);
    return next;
  }

  private static void buildDay(Path file, FilterOptions options, Day day) throws IOException {
    try (var builder = FilterBuilder.to(file, options)) {
      builder.except(day.excepted);
      day.addTo(builder);
      builder.finish();
    }
  }

  private static FilterUpdate.Difference move(Path file, Path output, Day from, Day to)
      throws IOException {
    try (var update = new FilterUpdate(file, output, SMALL, new Disk())) {
      from.addTo(update.from());
      to.addTo(update.to());
      update.exceptions().addAll(to.excepted);
      update.finish();
      return update.difference().orElseThrow();
    }
  }

  private FilterUpdate.Difference move(List<String> from, List<String> to) throws IOException {
    return move(path, path, new Day(from), new Day(to));
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void everyDayAnswersAsItsBuildDoes(Kind kind) throws IOException {
    live(kind, 0, 4);
  }

  @Tag("slow")
  @Tag("once")
  @ParameterizedTest
  @MethodSource("kinds")
  void soDoesEveryDayOfLongerHistories(Kind kind) throws IOException {
    for (int seed = 1; seed <= (kind.options.keyType() == KeyType.HOST ? 4 : 1); seed++) {
      live(kind, seed, 10);
    }
  }

  private void live(Kind kind, int seed, int length) throws IOException {
    boolean hosts = kind.options.keyType() == KeyType.HOST;
    Path first = folder.resolve("first");
    Path other = folder.resolve("other");
    var random = new SplittableRandom(seed);
    List<Day> days = new ArrayList<>(List.of(new Day(NONE)));
    for (int count = 1; count <= length; count++) {
      Day last = days.getLast();
      Day day =
          new Day(
              drift(last.entries, hosts ? 30 : 100, UNIVERSE, kind, random),
              drift(last.allowed, hosts ? 4 : 0, UNIVERSE / 2, kind, random),
              drift(last.excepted, hosts ? 4 : 20, UNIVERSE, kind, random));
      days.add(day);
      if (count == 1) {
        buildDay(first, kind.options, day);
        buildDay(path, kind.options, day);
        continue;
      }
      assertThat(move(path, path, last, day).unlisted()).isZero();
      buildDay(other, kind.options, day);
      assertThat(passing(path, kind.queries)).isEqualTo(passing(other, kind.queries));
    }
    move(first, other, days.get(1), days.getLast());
    assertThat(path).as("the days between leave nothing").hasSameBinaryContentAs(other);
    assertThat(names(folder)).containsExactlyInAnyOrder("f", "first", "other");
  }

  @Test
  void whereHalfOfAllKeysPassNoListedOneIsLostAndNoDroppedOneStays() throws IOException {
    var kind = new Kind(TEXT, i -> "key" + i);
    var random = new SplittableRandom(1);
    List<String> list = drift(NONE, 200, UNIVERSE, kind, random);
    build(path, TEXT.withBits(1), list, NONE);
    for (int day = 0; day < 10; day++) {
      List<String> next = drift(list, 60, UNIVERSE, kind, random);
      move(list, next);
      assertThat(passing(path, next)).isEqualTo(next);
      assertThat(passing(path, list)).isSubsetOf(next);
      list = next;
    }
  }

  @Test
  void twoKeysWithOneHashAreToldApartOnEveryDay() throws IOException {
    List<String> pair = List.of(HistoriesTest.colliding(1), HistoriesTest.colliding(2));
    List<List<String>> lists = List.of(NONE, pair.subList(0, 1), pair.subList(1, 2), pair);
    for (List<String> built : lists) {
      build(path, FilterOptions.of(KeyType.HEX).withKeyLength(32), built, NONE);
      move(built, pair);
      List<String> last = pair;
      // Every list follows every other.
      for (int next : new int[] {0, 1, 0, 2, 0, 3, 1, 2, 1, 3, 2, 3}) {
        move(last, lists.get(next));
        last = lists.get(next);
        assertThat(passing(path, pair)).isEqualTo(last);
      }
    }
  }

  @Test
  void theOldListOnlyNamesWhatToRemove() throws IOException {
    build(path, TEXT, List.of("a", "b", "c"), List.of("c"));
    update(path, List.of("byHand"), List.of("b"));
    assertThat(move(NONE, List.of("a", "b", "c", "d")))
        .isEqualTo(new FilterUpdate.Difference(4, 0, 4, 1));
    List<String> all = List.of("a", "b", "c", "d", "byHand");
    assertThat(passing(path, all)).isEqualTo(all);
  }

  @Test
  void anOldListThatIsAheadOfTheFileOrBehindItIsRefused() throws IOException {
    List<String> monday = List.of("a", "b");
    List<String> tuesday = List.of("b", "c");
    List<String> wednesday = List.of("b", "d");
    build(path, TEXT, monday, NONE);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> move(tuesday, wednesday))
        .withMessageContaining("1 of its 2 keys");
    move(monday, tuesday);
    byte[] good = Files.readAllBytes(path);
    assertThatIllegalArgumentException().isThrownBy(() -> move(monday, wednesday));
    move(monday, tuesday);
    assertThat(path).as("an update can be run twice").hasBinaryContent(good);
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void anOldListThatLacksBuiltKeysIsRefused(Kind kind) throws IOException {
    List<String> all = IntStream.range(0, UNIVERSE).mapToObj(kind.entry).toList();
    List<String> most = all.subList(10, UNIVERSE);
    List<String> few = all.subList(100, UNIVERSE);
    build(path, kind.options, all, NONE);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> move(most, few))
        .withMessageContaining("neither list has");
    move(all, most);
    byte[] good = Files.readAllBytes(path);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> move(few, few))
        .withMessageContaining("neither list has");
    assertThat(path).hasBinaryContent(good);
    move(most, few);
  }

  @Test
  void keysThatWereExceptedOrRemovedAreNoMismatch() throws IOException {
    build(path, TEXT, List.of("a", "b", "c"), List.of("a"));
    update(path, NONE, List.of("b"));
    List<String> tuesday = List.of("c", "d", "e");
    move(path, path, new Day(List.of("a", "b", "c")), new Day(tuesday, NONE, List.of("d", "e")));
    move(tuesday, List.of("c", "d"));
    assertThat(passing(path, List.of("a", "b", "c", "d", "e"))).containsExactly("c", "d");
  }

  @Test
  void halfAnUpdateOrAMixOfTwoIsRefused() throws IOException {
    build(path, TEXT, List.of("a"), NONE);
    try (var update = FilterUpdate.of(path)) {
      update.from().add("a");
      assertThatIllegalStateException().isThrownBy(update::finish);
    }
    try (var update = FilterUpdate.of(path)) {
      update.from().add("a");
      update.to().add("b");
      update.additions().add("c");
      assertThatIllegalStateException().isThrownBy(update::finish);
    }
    assertThat(passing(path, List.of("a", "b", "c"))).containsExactly("a");
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void aBuildAndAnUpdateCountTheSameKeysAsLeft(Kind kind) throws IOException {
    var random = new SplittableRandom(2);
    List<String> entries = IntStream.range(0, UNIVERSE).mapToObj(kind.entry).toList();
    Day day = new Day(entries, NONE, drift(NONE, 60, UNIVERSE, kind, random));
    long all = build(path, kind.options, entries, NONE).keys();
    long left = move(path, path, day, day).matching();
    assertThat(left).isBetween(1L, all - 1);
    buildDay(path, kind.options.withMinKeys(left), day);
    assertThatExceptionOfType(TooFewKeysException.class)
        .isThrownBy(() -> buildDay(path, kind.options.withMinKeys(left + 1), day))
        .matches(e -> e.keys() == left);
  }

  @Test
  void exceptionsThatWereFalsePositivesTakeNoKeyAway() throws IOException {
    List<String> numbers = IntStream.range(0, 80_000).mapToObj(Integer::toString).toList();
    FilterOptions options = FilterOptions.of(KeyType.U64).withBits(1);
    List<String> keys = numbers.subList(0, 40_000);
    List<String> excepted = numbers.subList(39_000, 80_000);
    assertThat(build(path, options.withMinKeys(39_000), keys, excepted).exceptedKeys())
        .isGreaterThan(20_000);
    assertThatExceptionOfType(TooFewKeysException.class)
        .isThrownBy(() -> build(path, options.withMinKeys(39_001), keys, excepted));
  }
}
