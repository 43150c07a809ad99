package io.mayhap;

import static io.mayhap.testing.Filters.assertNear;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.withHashes;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.build.Budget;
import io.mayhap.internal.stages.BuildStages;
import io.mayhap.internal.stages.KeyHasher;
import io.mayhap.internal.stages.RecordFile;
import io.mayhap.internal.stages.StageTask;
import io.mayhap.internal.stages.StagedPlan;
import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Members that share one filter. */
class SharedTest {
  private static final FilterOptions U64 = FilterOptions.of(KeyType.U64);
  private static final FilterOptions HOSTS = FilterOptions.of(KeyType.HOST);
  private static final Budget AMPLE = new Budget(256 << 20, 2);

  @TempDir Path folder;
  private int files;

  @ParameterizedTest
  @CsvSource({
    "0,3,1,8",
    "1,2,2,8",
    "3000,5,3,1",
    "3001,300,1,8",
    "20000,1000,5,32",
    "140000,7,2,29"
  })
  void aKeyNamesExactlyItsMembers(int count, int members, int most, int bits) throws IOException {
    long[] keys = random(count, 1);
    IntFunction<List<String>> owners = someOf(members, most);
    Path path = build(U64.withBits(bits), keys, owners, members);
    try (FilterStore store = FilterStore.open(path);
        FilterStore lazy = FilterStore.openLazily(path)) {
      assertThat(store.names()).hasSize(members).isSorted();
      boolean[] inFirst = new boolean[count];
      store.member(name(0)).mayContain(keys, inFirst);
      for (int i = 0; i < count; i++) {
        List<String> expected = owners.apply(i);
        assertEquals(expected, store.which(keys[i]));
        assertEquals(expected.contains(name(0)), inFirst[i]);
        if (i % 7 == 0) {
          assertEquals(expected, lazy.which(Long.toString(keys[i])));
          assertEquals(expected, store.which(store.encode(keys[i])));
          assertEquals(expected.contains(name(1)), lazy.member(name(1)).mayContain(keys[i]));
        }
      }
    }
  }

  @Test
  void theRateIsThatOfTheWholeAnswerAndEveryWayToAskAgrees() throws IOException {
    Path path = build(U64.withFalsePositiveRate(0.04), random(20_000, 1), someOf(11, 3), 11);
    try (FilterStore store = FilterStore.open(path)) {
      assertThat(store.falsePositiveRate()).isBetween(0.031, 0.032);
      long[] absent = random(100_000, 2);
      boolean[] answers = new boolean[absent.length];
      store.mayContain(absent, answers);
      long named = 0;
      for (int i = 0; i < absent.length; i++) {
        List<String> names = store.which(absent[i]);
        assertEquals(!names.isEmpty(), answers[i]);
        assertEquals(answers[i], store.mayContain(absent[i]));
        assertEquals(answers[i], store.mayContain(store.encode(absent[i])));
        assertEquals(names.contains(name(4)), store.member(name(4)).mayContain(absent[i]));
        named += names.isEmpty() ? 0 : 1;
      }
      assertNear(named, absent.length / 32.0, "absent keys that name a member");
    }
  }

  @Test
  void theBytesDependOnNeitherOrderNorMemoryNorThreads() throws IOException {
    long[] keys = random(70_000, 1);
    IntFunction<List<String>> owners = someOf(40, 3);
    Path tight = next();
    try (var builder = SharedBuilder.to(tight, U64, new Budget(64 << 10, 2))) {
      IntStream.range(0, 20)
          .parallel()
          .forEach(
              share -> {
                SharedBuilder.Batch batch = builder.newBatch();
                for (int i = keys.length - 1 - share % 10; i >= 0; i -= 10) {
                  byte[] key = Long.toString(keys[i]).getBytes(UTF_8);
                  owners.apply(i).reversed().forEach(own -> batch.addUtf8(own, key, 0, key.length));
                }
                builder.addAll(batch);
              });
      builder.finish();
    }
    assertThat(tight).hasSameBinaryContentAs(build(U64, keys, owners, 40));
  }

  /** The first count crowds a second system, and the other a whole group. */
  @ParameterizedTest
  @ValueSource(ints = {6000, 140_000})
  void craftedKeysKeepTheirMembersInTheStash(int count) throws IOException {
    long[] keys = withHashes(Family.SLIDE, LongStream.rangeClosed(1, count).toArray());
    IntFunction<List<String>> owners = someOf(9, 3);
    Path path = build(U64, keys, owners, 9);
    try (FilterStore store = FilterStore.open(path);
        FilterStore lazy = FilterStore.openLazily(path)) {
      assertThat(store.member(name(0)).layout().facts())
          .containsEntry("stashed keys", Integer.toString(count));
      for (int i = 0; i < count; i++) {
        assertEquals(owners.apply(i), (i % 9 == 0 ? lazy : store).which(keys[i]));
      }
    }
  }

  @Test
  void twoKeysWithOneHashGetTheUnionButAnExceptionHidesOnlyItsOwn() throws IOException {
    String first = HistoriesTest.colliding(1);
    String second = HistoriesTest.colliding(2);
    Path path =
        build(
            FilterOptions.of(KeyType.HEX),
            builder -> {
              builder.member("a").add(first);
              builder.member("b").add(second);
              builder.member("c");
              builder.except(sink -> sink.add(second));
            });
    try (FilterStore store = FilterStore.open(path)) {
      assertThat(store.which(first)).containsExactly("a", "b");
      assertThat(store.which(second)).isEmpty();
    }
  }

  @Test
  void theStagesOfAClusterGiveTheSameBytes() throws IOException {
    long[] keys = random(70_000, 1);
    IntFunction<List<String>> owners = someOf(12, 2);
    byte[][] names =
        BuildStages.seated(IntStream.range(0, 12).mapToObj(i -> name(i).getBytes(UTF_8)).toList());
    BuildStages stages = BuildStages.ofMembers(U64, names.length);
    LongStream.Builder words = LongStream.builder();
    KeyHasher hasher = stages.hasher(words);
    for (int i = 0; i < keys.length; i++) {
      for (String owner : owners.apply(i)) {
        hasher.add(keys[i]);
        words.add(Arrays.binarySearch(names, owner.getBytes(UTF_8), Arrays::compareUnsigned));
      }
    }
    long[] pairs = words.build().toArray();
    var parts = new ByteArrayOutputStream();
    var draft = new ByteArrayOutputStream();
    var store = new ByteArrayOutputStream();
    try (var task = new StageTask(Budget.MIN_BYTES, folder)) {
      task.add(pairs, pairs.length);
      StagedPlan plan = stages.plan(task.sort(stages.words()), hasher.findings(), 8);
      long checksum = plan.solve(task, 0, plan.ranges(), parts);
      var saved =
          List.of(
              new RecordFile.Saved(() -> new ByteArrayInputStream(parts.toByteArray()), checksum));
      plan.assemble(task, saved, draft);
      try (FilterFile filter = FilterFile.wrap(MemorySegment.ofArray(draft.toByteArray()))) {
        plan.share(task, saved, filter, names, store);
      }
    }
    assertThat(build(U64, keys, owners, 12)).hasBinaryContent(store.toByteArray());
  }

  @Test
  void everyKeyTypeWorks() throws IOException {
    String password = "5baa61e4c9b93f3f0682250b6cf8331b7ee68fd8";
    Map<FilterOptions, List<String>> entriesAndQueries =
        Map.of(
            FilterOptions.of(KeyType.TEXT).withIgnoreCase(true),
            List.of("Ärger", " äRGER"),
            FilterOptions.of(KeyType.BYTES),
            List.of("a b", "a b"),
            FilterOptions.of(KeyType.HEX),
            List.of("0aFF", "0Aff"),
            FilterOptions.of(KeyType.HEX).withDigest(Digest.SHA1),
            List.of(password, "password"),
            HOSTS,
            List.of("10.0.0.3-10.0.9.9", "http://10.0.4.4/x"));
    for (var type : entriesAndQueries.entrySet()) {
      Path path =
          build(
              type.getKey(),
              builder -> {
                builder.member("c").add(type.getValue().getFirst());
                builder.member("day=1/a").add(type.getValue().getFirst());
                builder.member("b");
              });
      try (FilterStore store = FilterStore.open(path)) {
        String query = type.getValue().getLast();
        assertThat(store.which(query)).containsExactly("c", "day=1/a");
        assertThat(store.mayContain(query)).isTrue();
        assertThat(store.member("c").mayContain(query)).isTrue();
        assertThat(store.member("b").mayContain(query)).isFalse();
      }
    }
  }

  @Test
  void aMemberOfHostsAnswersAsItsOwnFilterWould() throws IOException {
    List<String> hosts = new ArrayList<>(List.of("a.example", "b.example"));
    for (int i = 0; i < 6; i++) {
      hosts.addAll(List.of("x." + hosts.get(i), "y." + hosts.get(i)));
    }
    for (int seed = 0; seed < 30; seed++) {
      Random random = new Random(seed);
      Map<String, Consumer<KeySink>> lists = new TreeMap<>();
      for (int member = seed % 4; member >= 0; member--) {
        List<String> blocked = entries(hosts, 5, random);
        List<String> allowed = entries(hosts, random.nextInt(3), random);
        lists.put(
            name(member),
            sink -> {
              sink.addAll(blocked);
              allowed.forEach(sink::allow);
            });
      }
      List<String> exceptions = entries(hosts.subList(2, hosts.size()), seed % 3, random);
      Path path =
          build(
              HOSTS,
              builder -> {
                builder.except(sink -> sink.addAll(exceptions));
                new TreeMap<>(lists)
                    .reversed()
                    .forEach((name, list) -> list.accept(builder.member(name)));
              });
      Map<String, FilterFile> own = new TreeMap<>();
      lists.forEach(
          (name, list) ->
              own.put(
                  name,
                  FilterFile.build(
                      HOSTS,
                      builder -> {
                        builder.except(exceptions);
                        list.accept(builder);
                      })));
      try (FilterStore store = seed < 15 ? FilterStore.open(path) : FilterStore.openLazily(path)) {
        for (String host : hosts) {
          List<String> expected =
              own.keySet().stream().filter(name -> own.get(name).mayContain(host)).toList();
          assertEquals(expected, store.which(host), host);
          assertEquals(!expected.isEmpty(), store.mayContain(host), host);
          for (String name : own.keySet()) {
            assertEquals(expected.contains(name), store.member(name).mayContain(host), host);
          }
        }
      }
      own.values().forEach(FilterFile::close);
    }
  }

  @ParameterizedTest
  @CsvSource({"U64", "TEXT"})
  void anExceptionIsInNoMemberAndDoesNotCountAsAKey(KeyType type) throws IOException {
    Consumer<SharedBuilder> keys =
        builder -> {
          builder.except(sink -> sink.addAll(IntStream.range(2, 3000).mapToObj(i -> "" + i)));
          builder.member("a").addAll(List.of("0", "1", "2"));
          builder.member("b").addAll(List.of("1", "2", "3"));
        };
    try (FilterStore store = FilterStore.open(build(FilterOptions.of(type).withMinKeys(2), keys))) {
      assertThat(store.which("1")).containsExactly("a", "b");
      for (int key = 2; key < 3000; key++) {
        assertThat(store.which("" + key)).isEmpty();
        assertThat(store.mayContain("" + key) || store.member("b").mayContain("" + key)).isFalse();
      }
    }
    assertThatThrownBy(() -> build(FilterOptions.of(type).withMinKeys(3), keys))
        .isInstanceOf(TooFewKeysException.class);
  }

  @Test
  void aMarkThatAloneHidesAMemberIsRefused() throws IOException {
    Path path =
        build(
            FilterOptions.of(KeyType.TEXT).withBits(20),
            builder -> List.of("a", "b").forEach(name -> builder.member(name).add(name)));
    try (FilterStore store = FilterStore.open(path)) {
      assertThatThrownBy(() -> store.which("\uFEFFa")).isInstanceOf(IllegalArgumentException.class);
      assertThat(store.which("\uFEFFc")).isEmpty();
    }
  }

  @Test
  void aBadNameOrFamilyIsRefusedAndALossWritesNothing() throws IOException {
    Path path = next();
    assertThatThrownBy(() -> SharedBuilder.to(path, U64.withFamily(Family.LINE)))
        .hasMessageContaining("slide");
    try (var builder = SharedBuilder.to(path, U64)) {
      assertThatThrownBy(() -> builder.member("a,b")).hasMessageContaining("comma");
      assertThatThrownBy(() -> builder.member("a").addAll(List.of("1", "x")))
          .isInstanceOf(IllegalArgumentException.class);
      assertThatThrownBy(builder::finish).hasMessageContaining("keys were lost");
      assertThatThrownBy(() -> builder.member("a")).isInstanceOf(IllegalStateException.class);
    }
    assertThat(path).doesNotExist();
  }

  @Test
  void progressHearsOfEveryPhase() throws IOException {
    Set<Progress.Phase> phases = new LinkedHashSet<>();
    try (var builder = SharedBuilder.to(next(), U64)) {
      builder.member("a").add(1);
      builder.member("b").addAll(new long[] {1, 2});
      builder.except(sink -> sink.add(2));
      assertThat(builder.finish((phase, done, total) -> phases.add(phase)).members()).isEqualTo(2);
    }
    assertThat(phases).containsExactly(Progress.Phase.values());
  }

  @Test
  void oneMemberOrNoneGivesAnOrdinaryStore() throws IOException {
    long[] keys = random(5000, 1);
    Path packed = next();
    try (var builder = StoreBuilder.to(packed)) {
      builder.add("a", U64, sink -> sink.addAll(keys));
      builder.finish();
    }
    assertThat(build(U64, builder -> builder.member("a").addAll(keys)))
        .hasSameBinaryContentAs(packed);
    try (FilterStore store = FilterStore.open(build(U64, builder -> {}))) {
      assertThat(store.names()).isEmpty();
    }
  }

  @Test
  void aStoreLivesOnWithoutSolving() throws IOException {
    FilterOptions exact = U64.withBits(24);
    Path old =
        build(
            exact,
            builder -> {
              builder.member("day=1/a").addAll(new long[] {1, 9});
              builder.member("day=1/b").add(2);
              builder.member("day=10").addAll(new long[] {3, 9});
              builder.member("z").addAll(new long[] {4, 9});
            });
    Path today = build(exact, builder -> List.of("a", "b").forEach(m -> builder.member(m).add(9)));
    Path path = next();
    try (var builder = StoreBuilder.to(path);
        FilterStore first = FilterStore.openLazily(old);
        FilterStore second = FilterStore.open(today)) {
      builder.addAll("", first);
      assertThatThrownBy(() -> builder.addAll("", first)).hasMessageContaining("two members");
      builder.addAll("day=2/", second);
      builder.addAll("gone/", second);
      assertThat(builder.drop("day=1")).isEqualTo(2);
      assertThat(builder.drop("gone/")).isEqualTo(2);
      builder.replaceRepeated();
      builder.add("z", exact, sink -> sink.add(5));
      builder.add("a long name for a part", exact, sink -> sink.addAll(random(9000, 1)));
      builder.finish();
    }
    try (FilterStore eager = FilterStore.open(path);
        FilterStore lazy = FilterStore.openLazily(path)) {
      for (FilterStore store : List.of(eager, lazy)) {
        assertThat(store.filters()).extracting(FilterInfo::sharedBy).containsExactly(1, 4, 2, 1);
        assertThat(store.which(9)).containsExactly("day=10", "day=2/a", "day=2/b");
        assertThat(store.which(5)).containsExactly("z");
        assertThat(store.which(random(1, 1)[0])).containsExactly("a long name for a part");
        assertThat(LongStream.rangeClosed(1, 5).filter(store::mayContain)).containsExactly(3L, 5L);
        assertThat(store.hasMember("day=1/a")).isFalse();
      }
    }
  }

  @Test
  void aCopyOfAStoreIsTheSameAndOfOneSharedMemberIsRefused() throws IOException {
    Path path = build(U64, random(5000, 1), someOf(5, 2), 5);
    Path copy = next();
    try (FilterStore store = FilterStore.open(path);
        var whole = StoreBuilder.to(copy);
        var single = StoreBuilder.to(next())) {
      whole.addAll("", store);
      whole.finish();
      FilterFile member = store.member(name(1));
      assertThatThrownBy(() -> single.add("a", member)).hasMessageContaining("shares one filter");
      assertThatThrownBy(member::bytes).isInstanceOf(UnsupportedOperationException.class);
    }
    assertThat(copy).hasSameBinaryContentAs(path);
  }

  @Test
  void noLazyAnswerComesFromADamagedChunk() throws IOException {
    long[] keys = random(5000, 1);
    IntFunction<List<String>> owners = someOf(700, 3);
    byte[] sound = Files.readAllBytes(build(U64, keys, owners, 700));
    for (int chunk = 1; chunk < sound.length / 4096; chunk++) {
      byte[] bytes = sound.clone();
      Arrays.fill(bytes, 4096 * chunk, 4096 * (chunk + 1), (byte) 0);
      assertThatThrownBy(() -> FilterStore.wrap(MemorySegment.ofArray(bytes), "damaged"))
          .isInstanceOf(DamagedFilterException.class);
      int refused = 0;
      try (FilterStore store = FilterStore.openLazily(Files.write(next(), bytes))) {
        for (int i = 0; i < keys.length; i += 23) {
          try {
            assertEquals(owners.apply(i), store.which(keys[i]));
          } catch (UncheckedIOException e) {
            refused++;
          }
        }
      }
      assertThat(refused).isPositive();
    }
  }

  @Test
  void aFileThatIsOverwrittenStopsAnsweringAndARenamedOneIsTakenUp() throws IOException {
    long[] keys = random(5000, 1);
    Path path = build(U64, keys, i -> List.of(name(i % 2)), 2);
    Path other = build(U64, keys, i -> List.of(name(1 - i % 2)), 2);
    Path live = Files.write(next(), Files.readAllBytes(path));
    try (FilterStore store = FilterStore.open(live);
        FileChannel file = FileChannel.open(live, StandardOpenOption.WRITE)) {
      assertThat(store.which(keys[0])).containsExactly(name(0));
      FilterFile member = store.member(name(0));
      file.write(ByteBuffer.wrap(Files.readAllBytes(other)));
      assertThatThrownBy(() -> store.which(keys[0])).isInstanceOf(UncheckedIOException.class);
      assertThatThrownBy(() -> store.mayContain(keys[0])).isInstanceOf(UncheckedIOException.class);
      assertThatThrownBy(() -> member.mayContain(keys[0])).isInstanceOf(UncheckedIOException.class);
    }
    try (ReloadingStore store = ReloadingStore.follow(path, cause -> {})) {
      assertThat(store.which(keys[0])).containsExactly(name(0));
      Files.move(other, path, StandardCopyOption.ATOMIC_MOVE);
      store.reload();
      assertThat(store.which(keys[0])).containsExactly(name(1));
    }
  }

  @Tag("slow")
  @Test
  void aMillionMembersShareAKeyAndAreAskedWithLittleHeap() throws IOException {
    int members = 1_000_000;
    Path path = next();
    try (var builder = SharedBuilder.to(path, U64, new Budget(8 << 20, 2))) {
      for (int i = 0; i < members; i++) {
        builder.member(name(i)).addAll(i % 10 == 0 ? new long[] {i} : new long[] {i, -1, -2});
      }
      builder.finish();
    }
    try (FilterStore store = FilterStore.open(path)) {
      assertThat(store.which(-2)).hasSize(members / 10 * 9);
      assertThat(store.member(name(999_999)).mayContain(-1)).isTrue();
      assertThat(store.member(name(999_990)).mayContain(-1)).isFalse();
    }
    var thread = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long allocated = 0;
    // The first round loads classes.
    for (int round = 0; round < 2; round++) {
      long before = thread.getCurrentThreadAllocatedBytes();
      try (FilterStore store = FilterStore.openLazily(path)) {
        assertEquals(List.of(name(765_432)), store.which(765_432));
      }
      allocated = thread.getCurrentThreadAllocatedBytes() - before;
    }
    assertThat(allocated).isLessThan(1 << 20);
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"4,1,0,10.5", "200,3,1000,21"})
  void fewSetsTakeFewBits(int members, int each, int sets, double mostBits) throws IOException {
    long[] keys = random(1_290_000, 1);
    IntFunction<List<String>> owners =
        i -> pick(new Random(mix(sets == 0 ? i : i % sets)), members, each);
    assertThat(8.0 * Files.size(build(U64, keys, owners, members)) / keys.length)
        .isLessThan(mostBits);
  }

  private static List<String> entries(List<String> hosts, int count, Random random) {
    return IntStream.range(0, count)
        .mapToObj(i -> (random.nextBoolean() ? "*." : "") + hosts.get(random.nextInt(hosts.size())))
        .toList();
  }

  /** The sorted names of the members of each key, of which it has one up to {@code most}. */
  private static IntFunction<List<String>> someOf(int members, int most) {
    return key -> pick(new Random(mix(key)), members, 1 + key % most);
  }

  private static long mix(long seed) {
    return random(1, seed)[0];
  }

  private static List<String> pick(Random random, int members, int count) {
    return random
        .ints(0, members)
        .distinct()
        .limit(count)
        .mapToObj(SharedTest::name)
        .sorted()
        .toList();
  }

  private static String name(int member) {
    return "m" + member;
  }

  private Path next() {
    return folder.resolve("store" + files++);
  }

  private Path build(
      FilterOptions options, long[] keys, IntFunction<List<String>> owners, int members)
      throws IOException {
    return build(
        options,
        builder -> {
          IntStream.range(0, members).forEach(member -> builder.member(name(member)));
          for (int i = 0; i < keys.length; i++) {
            for (String owner : owners.apply(i)) {
              builder.member(owner).add(keys[i]);
            }
          }
        });
  }

  private Path build(FilterOptions options, Consumer<SharedBuilder> pairs) throws IOException {
    Path path = next();
    try (var builder = SharedBuilder.to(path, options, AMPLE)) {
      pairs.accept(builder);
      builder.finish();
    }
    return path;
  }
}
