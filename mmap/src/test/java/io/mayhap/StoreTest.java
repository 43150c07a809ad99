package io.mayhap;

import static io.mayhap.testing.Filters.assertNear;
import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.countInBatch;
import static io.mayhap.testing.Filters.names;
import static io.mayhap.testing.Filters.publish;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.u64;
import static io.mayhap.testing.Filters.withHashes;
import static io.mayhap.testing.Filters.wrap;
import static io.mayhap.testing.Updates.build;
import static io.mayhap.testing.Updates.passing;
import static io.mayhap.testing.Updates.update;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.format.NotAFilterException;
import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoreTest {
  private static final FilterOptions TEXT = FilterOptions.of(KeyType.TEXT).withBits(32);

  @TempDir Path folder;
  private Path path;

  @BeforeEach
  void nameTheFile() {
    path = folder.resolve("store");
  }

  /** Each member holds its own name, and "all". */
  private StoreInfo pack(FilterOptions options, String... names) throws IOException {
    try (StoreBuilder builder = StoreBuilder.to(path)) {
      for (String name : names) {
        builder.add(name, options, keys -> keys.addAll(List.of(name, "all")));
      }
      return builder.finish();
    }
  }

  @Test
  void membersOfEveryFamilySizeAndRateAnswerAsTheirOwnFilesDo() throws IOException {
    var random = new SplittableRandom(1);
    SortedMap<String, FilterFile> files = new TreeMap<>();
    long[] keys = random(70_000, 2);
    try (StoreBuilder builder = StoreBuilder.to(path)) {
      for (int i = 0; i < 400; i++) {
        Family family =
            i % 10 == 0
                ? List.of(Family.values()).get(i / 10 % Family.values().length)
                : Family.SLIDE;
        int bits = family == Family.GBF || i % 3 == 0 ? 8 : 1 + random.nextInt(32);
        FilterOptions options =
            u64(family)
                .withBits(bits)
                .withSeed(i % 4 == 0 ? i : 0)
                .withLabel("n", "x".repeat(i % 70));
        long[] own =
            Arrays.copyOf(
                keys, i == 1 ? keys.length : (int) Math.pow(20_000, random.nextDouble()) - 1);
        String name = Integer.toString(random.nextInt(1000), 36) + "-" + i;
        files.put(name, wrap(bytes(options, own)));
        if (i % 2 == 0) {
          builder.add(name, files.get(name));
        } else {
          builder.add(name, options, sink -> sink.addAll(own));
        }
      }
      builder.finish();
    }
    long[] queries =
        IntStream.range(0, 700).mapToLong(i -> i % 2 == 0 ? keys[i * i / 8] : i).toArray();
    try (FilterStore open = FilterStore.open(path);
        FilterStore lazy = FilterStore.openLazily(path);
        FilterStore loaded = FilterStore.load(path)) {
      for (FilterStore store : List.of(open, lazy, loaded)) {
        assertThat(store.names()).containsExactlyElementsOf(files.keySet());
        files.forEach(
            (name, file) -> {
              FilterFile member = store.member(name);
              assertThat(countInBatch(member, queries)).isEqualTo(countInBatch(file, queries));
              assertThat(member.bytes().mismatch(file.bytes())).isEqualTo(-1);
              assertThat(member.info().fileBytes()).isEqualTo(file.info().fileBytes());
              assertThat(member.info().labels()).isEqualTo(file.info().labels());
            });
        for (long key : queries) {
          assertThat(store.which(key))
              .isEqualTo(
                  files.keySet().stream().filter(name -> files.get(name).mayContain(key)).toList());
        }
      }
    }
  }

  @Test
  void aMemberWithAStashIsAskedToo() throws IOException {
    long[] keys = withHashes(Family.SLIDE, LongStream.range(0, 10_000).toArray());
    try (StoreBuilder builder = StoreBuilder.to(path)) {
      builder.add("crafted", u64(Family.SLIDE), sink -> sink.addAll(keys));
      builder.finish();
    }
    try (FilterStore store = FilterStore.open(path)) {
      assertThat(store.member("crafted").layout().facts().get("stashed keys")).isNotEqualTo("0");
      assertThat(Arrays.stream(keys).filter(key -> store.which(key).isEmpty())).isEmpty();
    }
  }

  @Test
  void theSameMembersGiveTheSameBytesInAnyOrderAndFromAnotherStore() throws IOException {
    StoreInfo info = pack(TEXT, "b", "\ud83d\ude00", "a", "\uff5e");
    byte[] bytes = Files.readAllBytes(path);
    try (FilterStore store = FilterStore.open(path);
        StoreBuilder builder = StoreBuilder.to(path)) {
      assertThat(store.info())
          .isEqualTo(info)
          .isEqualTo(FilterStore.readInfo(new ByteArrayInputStream(bytes), "s"));
      assertThat(store.names()).containsExactly("a", "b", "\uff5e", "\ud83d\ude00");
      for (String name : store.names().reversed()) {
        try (FilterFile member = store.member(name)) {
          builder.add(name, member);
        }
      }
      builder.finish();
    }
    assertThat(path).hasBinaryContent(bytes);
  }

  @Test
  void membersKeepTheirOverridesAndTheirShapes() throws IOException {
    FilterOptions hosts = FilterOptions.of(KeyType.HOST);
    Path ads = folder.resolve("ads");
    build(ads, hosts, List.of("*.ads.example"), List.of("ok.ads.example"));
    update(ads, List.of("10.0.0.0/8"), List.of());
    try (StoreBuilder builder = StoreBuilder.to(path);
        FilterFile filter = FilterFile.open(ads)) {
      builder.add("ads", filter);
      builder.add(
          "spam",
          hosts,
          keys -> keys.addAll(List.of("ok.ads.example", "x.y.ads.example", "10.1.1.1")));
      builder.finish();
    }
    try (FilterStore store = FilterStore.openLazily(path)) {
      assertThat(passing(store.member("ads"), List.of("ok.ads.example", "10.2.2.2")))
          .containsExactly("10.2.2.2");
      assertThat(store.which("https://x.y.ads.example/")).containsExactly("ads", "spam");
      assertThat(store.which("ok.ads.example")).containsExactly("spam");
      assertThat(store.which("10.1.1.1")).containsExactly("ads", "spam");
      assertThat(store.mayContain(store.encode("example"))).isFalse();
    }
  }

  @Test
  void aPasswordIsAskedOfAllMembersBothWays() throws IOException {
    String digest = "5baa61e4c9b93f3f0682250b6cf8331b7ee68fd8";
    try (StoreBuilder builder = StoreBuilder.to(path)) {
      builder.add(
          "a",
          FilterOptions.of(KeyType.HEX).withDigest(Digest.SHA1).withBits(32),
          keys -> keys.add(digest));
      builder.finish();
    }
    try (FilterStore store = FilterStore.open(path)) {
      assertThat(
              List.of(
                  store.which("password"),
                  store.which(digest),
                  store.which(HexFormat.of().parseHex(digest))))
          .containsOnly(List.of("a"));
      assertThat(store.which("Password")).isEmpty();
    }
  }

  @Test
  void askingAllNamesTheMemberWhoseRulesDiffer() throws IOException {
    try (StoreBuilder builder = StoreBuilder.to(path)) {
      builder.add("a", TEXT, keys -> keys.add("x"));
      builder.add("b", TEXT.withIgnoreCase(true), keys -> keys.add("X"));
      builder.finish();
    }
    try (FilterStore store = FilterStore.open(path)) {
      assertThat(store.oddMember()).contains("b");
      assertThatIllegalStateException()
          .isThrownBy(() -> store.which("x"))
          .withMessageContaining("'b' has text keys that ignore case");
      assertThat(store.member("b").mayContain("x")).isTrue();
      assertThatIllegalArgumentException()
          .isThrownBy(() -> store.member("b").mayContain(store.member("a").encode("x")));
    }
  }

  @Test
  void aKeyFromAnEmptyHexFilterMustHaveTheLengthOfTheFilterThatItIsAskedOf() {
    try (FilterFile empty = FilterFile.build(FilterOptions.of(KeyType.HEX), builder -> {});
        FilterFile full =
            FilterFile.build(FilterOptions.of(KeyType.HEX), builder -> builder.add("abcd"))) {
      assertThat(full.mayContain(empty.encode("ABCD"))).isTrue();
      assertThatIllegalArgumentException().isThrownBy(() -> full.mayContain(empty.encode("ab")));
    }
  }

  @Test
  void theRateOfAskingAllHolds() throws IOException {
    try (StoreBuilder builder = StoreBuilder.to(path)) {
      for (int i = 0; i < 50; i++) {
        long[] keys = random(100 + 50 * i, i);
        builder.add("m" + i, u64(Family.SLIDE), sink -> sink.addAll(keys));
      }
      builder.finish();
    }
    try (FilterStore store = FilterStore.open(path)) {
      long passes =
          LongStream.range(0, 20_000).filter(key -> store.mayContain(store.encode(key))).count();
      assertNear(passes, 20_000 * store.falsePositiveRate(), store);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "a,b", "a\tb", " a", "a ", "a\ud800", "twice"})
  void aBadOrRepeatedNameIsRefusedAndTheBuildGoesOn(String name) throws IOException {
    try (StoreBuilder builder = StoreBuilder.to(path)) {
      builder.add("twice", TEXT, keys -> {});
      builder.add("a?", TEXT, keys -> {});
      assertThatIllegalArgumentException().isThrownBy(() -> builder.add(name, TEXT, keys -> {}));
      assertThat(builder.finish().members()).isEqualTo(2);
    }
    try (FilterStore store = FilterStore.open(path)) {
      assertThat(store.hasMember(name)).isEqualTo(name.equals("twice"));
    }
  }

  @Test
  void aRevisionKeepsAStoreThatWasPublishedMeanwhile() throws IOException {
    pack(TEXT, "a");
    try (StoreBuilder builder = StoreBuilder.revising(path)) {
      pack(TEXT, "a", "b");
      assertThatExceptionOfType(ReplacedMeanwhileException.class).isThrownBy(builder::finish);
    }
    try (StoreBuilder builder = StoreBuilder.revising(path);
        FilterStore old = FilterStore.open(path)) {
      builder.add("c", old.member("b"));
      assertThat(builder.finish().members()).isOne();
    }
  }

  @Test
  void aStoreThatLostAMemberCannotBeFinished() throws IOException {
    try (StoreBuilder builder = StoreBuilder.to(path)) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> builder.add("a", TEXT, keys -> keys.add(1)));
      assertThatIOException().isThrownBy(builder::finish).withMessageContaining("keys were lost");
    }
    assertThat(names(folder)).isEmpty();
  }

  @Test
  void anEmptyStoreHoldsNothingAndAnUnknownNameIsAnError() throws IOException {
    pack(TEXT);
    try (FilterStore store = FilterStore.open(path)) {
      assertThat(List.of(store.names(), store.which(1), store.which("a"))).containsOnly(List.of());
      assertThatIllegalArgumentException()
          .isThrownBy(() -> store.member("a"))
          .withMessageContaining("no member named 'a'");
    }
  }

  @Test
  void theWrongKindOfFileNamesTheRightCall() throws IOException {
    pack(TEXT, "a");
    Path filter = publish(folder.resolve("filter"), u64(Family.SLIDE), new long[1]);
    assertThat(List.of(FilterStore.isStore(path), FilterStore.isStore(filter)))
        .containsExactly(true, false);
    assertThatExceptionOfType(NotAFilterException.class)
        .isThrownBy(() -> FilterFile.open(path))
        .withMessageContaining("FilterStore.open");
    assertThatExceptionOfType(NotAFilterException.class)
        .isThrownBy(() -> FilterStore.open(filter))
        .withMessageContaining("FilterFile.open");
  }

  @Test
  void aClosedOrOverwrittenStoreThrows() throws IOException {
    pack(TEXT, "a", "b");
    Path copy = Files.write(folder.resolve("copy"), Files.readAllBytes(path));
    pack(TEXT, "a", "c");
    FilterStore store = FilterStore.open(copy);
    FilterFile member = store.member("a");
    assertThat(store.which("all")).hasSize(2);
    try (FileChannel inPlace = FileChannel.open(copy, WRITE)) {
      inPlace.write(ByteBuffer.wrap(Files.readAllBytes(path)));
    }
    List<Runnable> queries =
        List.of(
            () -> store.which("b"),
            () -> store.member("b"),
            store::names,
            () -> member.mayContain("x"));
    queries.forEach(
        query -> assertThatThrownBy(query::run).isInstanceOf(UncheckedIOException.class));
    store.close();
    queries.forEach(query -> assertThatIllegalStateException().isThrownBy(query::run));
  }

  @Test
  void allMembersReloadAtOnceUnderLoad() throws Exception {
    pack(TEXT, "a", "b");
    AtomicBoolean done = new AtomicBoolean();
    try (ReloadingStore store =
        ReloadingStore.follow(path, cause -> {}, Duration.ofDays(1), unused -> true)) {
      CompletableFuture<Void> asker =
          CompletableFuture.runAsync(
              () -> {
                while (!done.get()) {
                  assertThat(store.which("all")).isIn(List.of("a", "b"), List.of("c", "d"));
                  boolean holds =
                      store.read(one -> one.member(one.names().getFirst()).mayContain("all"));
                  assertThat(holds).isTrue();
                }
              });
      try {
        for (int i = 0; i < 50; i++) {
          StoreInfo info = i % 2 == 0 ? pack(TEXT, "c", "d") : pack(TEXT, "a", "b");
          assertThat(store.reload()).isTrue();
          assertThat(store.info()).isEqualTo(info);
        }
      } finally {
        done.set(true);
      }
      asker.join();
    }
  }

  @Test
  void aReloadIsRefusedWhereItWouldBreakTheQueriesThatAreMade() throws IOException {
    List<Exception> refusals = new ArrayList<>();
    FilterOptions bytes = FilterOptions.of(KeyType.BYTES);
    pack(TEXT, "a");
    try (ReloadingStore store =
        ReloadingStore.follow(path, refusals::add, Duration.ofDays(1), unused -> true)) {
      pack(bytes, "a");
      assertThat(store.reload()).isFalse();
      pack(bytes, "b");
      assertThat(store.reload()).isTrue();
      assertThat(store.which("b")).containsExactly("b");
      pack(TEXT, "c");
      assertThat(store.reload()).isFalse();
    }
    assertThat(refusals)
        .hasSize(2)
        .allMatch(cause -> String.valueOf(cause.getMessage()).contains("in member"));
  }
}
