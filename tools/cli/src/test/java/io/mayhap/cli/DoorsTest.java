package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterBuilder;
import io.mayhap.FilterFile;
import io.mayhap.FilterOptions;
import io.mayhap.FilterStore;
import io.mayhap.FilterUpdate;
import io.mayhap.KeyBatch;
import io.mayhap.KeySink;
import io.mayhap.Membership;
import io.mayhap.ReloadingFilter;
import io.mayhap.ReloadingStore;
import io.mayhap.SharedBuilder;
import io.mayhap.Store;
import io.mayhap.StoreBuilder;
import io.mayhap.options.Digest;
import io.mayhap.options.KeyType;
import io.mayhap.serve.FilterServer;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.foreign.MemorySegment;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.CharBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every way to ask gives the same outcome for the same key: maybe, no, or an error. */
class DoorsTest extends CommandTest {
  private static final String MARK = "\uFEFF";
  private static final String NTLM = "8846f7eaee8fb117ad06bdd830b7586c";
  private static final String NTLM_AS_UUID = "8846f7ea-ee8f-b117-ad06-bdd830b7586c";

  private static final Pattern DIGEST =
      Pattern.compile("(?<!X)(X{32}|X{8}(-X{4}){3}-X{12})(?!X)".replace("X", "\\p{XDigit}"));

  private static final List<UnaryOperator<String>> TWISTS =
      List.of(
          key -> MARK + key,
          key -> " " + key,
          key -> key + "\t",
          key -> key.toUpperCase(Locale.ROOT),
          key -> key + ".",
          key -> "0" + key,
          key -> "a." + key,
          key -> key + ":17",
          key -> key + "  ann",
          key -> "https://ann@" + key + "/x",
          key -> key.replace("\u00e9", "e\u0301"));

  /**
   * How the files are made. A shared part takes no update, and hosts and digests take no universe.
   */
  enum Kind {
    PLAIN,
    UNIVERSE,
    SHARED
  }

  /**
   * Of the entries, the first is excepted, the second is removed by an update, and the last is
   * added by it. {@code found} is a query that must pass, and {@code others} are any more.
   */
  record Sample(
      FilterOptions options,
      Kind kind,
      boolean hasOverrides,
      List<String> entries,
      String found,
      List<String> others) {
    boolean asksPasswords() {
      return options.digest().isPresent();
    }

    @Override
    public String toString() {
      return kind + " " + options.keyType() + " " + found + (hasOverrides ? " with overrides" : "");
    }
  }

  static Stream<Sample> samples() {
    String[] digests = {"11".repeat(16), "ab".repeat(16), NTLM, "0c".repeat(16)};
    String[] words = {"gone", "taken", "caf\u00e9", "Stra\u00dfe", NTLM_AS_UUID, "new"};
    return Stream.of(
            both(options(KeyType.TEXT), words, "cafe\u0301", "stra\u00dfe"),
            both(options(KeyType.TEXT).withIgnoreCase(true), words, "STRASSE", "x"),
            both(options(KeyType.BYTES), words, "caf\u00e9", "x"),
            both(options(KeyType.HEX), digests, NTLM_AS_UUID, "abcd xyz"),
            both(options(KeyType.HEX).withDigest(Digest.NTLM), digests, "password", NTLM_AS_UUID),
            both(options(KeyType.U64), "5 6 0 -1 7".split(" "), "18446744073709551615", "1e3 +0 9"),
            both(
                options(KeyType.HOST),
                ("gone.ads.example t.example *.ads.example 192.0.2.0/24 2001:db8::/48 10.1.1.1"
                        + " b\u00fccher.example new.example")
                    .split(" "),
                "x.ads.example",
                "ok.ads.example 192.0.2.9 192.0.3.9 2001:db8::1 ::ffff:192.0.2.1 127.1 example"))
        .flatMap(Function.identity());
  }

  private static FilterOptions options(KeyType type) {
    return FilterOptions.of(type).withFalsePositiveRate(1e-8);
  }

  private static Stream<Sample> both(
      FilterOptions options, String[] entries, String found, String others) {
    Stream.Builder<Sample> samples = Stream.builder();
    BiConsumer<Kind, Boolean> add =
        (kind, hasOverrides) ->
            samples.add(
                new Sample(
                    options,
                    kind,
                    hasOverrides,
                    List.of(entries),
                    found,
                    List.of(others.split(" "))));
    add.accept(Kind.PLAIN, false);
    add.accept(Kind.PLAIN, true);
    add.accept(Kind.SHARED, options.keyType() == KeyType.HOST || options.ignoreCase());
    if (options.keyType() != KeyType.HOST && options.digest().isEmpty()) {
      add.accept(Kind.UNIVERSE, options.keyType() == KeyType.U64);
    }
    return samples.build();
  }

  /** Returns the exceptions. */
  private static List<String> fill(KeySink keys, Sample sample) {
    List<String> entries = sample.entries;
    keys.addAll(entries.subList(0, entries.size() - 1));
    if (sample.hasOverrides && sample.options.keyType() == KeyType.HOST) {
      keys.allow("*.ok.ads.example");
    }
    return entries.subList(0, !sample.hasOverrides ? 0 : sample.kind == Kind.SHARED ? 2 : 1);
  }

  /**
   * The member shares its part with one that has no keys, and with one that has others and is
   * dropped.
   */
  private void share(Sample sample, StoreBuilder store) throws IOException {
    Path path = folder.resolve("shared.mayhap");
    path.toFile().delete();
    try (SharedBuilder builder = SharedBuilder.to(path, sample.options)) {
      List<String> exceptions = fill(builder.member("it"), sample);
      builder.member("none").addAll(List.of());
      builder.member("dropped").addAll(sample.entries);
      builder.except(keys -> keys.addAll(exceptions));
      builder.finish();
    }
    try (FilterStore shared = FilterStore.load(path)) {
      store.addAll("", shared);
    }
    assertThat(store.drop("dropped")).isOne();
  }

  /** Publishes the filter and a store of it, and gives the outcome of each query as a string. */
  private Map<String, String> publish(Sample sample) throws IOException {
    List<String> entries = sample.entries;
    filter().toFile().delete();
    boolean isUpdated = sample.hasOverrides && sample.kind != Kind.SHARED;
    try (FilterBuilder builder = FilterBuilder.to(filter(), sample.options)) {
      builder.except(fill(builder, sample));
      if (sample.kind == Kind.UNIVERSE) {
        builder.universe(keys -> keys.addAll(entries));
      }
      builder.finish();
    }
    if (isUpdated) {
      try (FilterUpdate update = FilterUpdate.of(filter())) {
        update.removals().add(entries.get(1));
        update.additions().add(entries.getLast());
        update.finish();
      }
    }
    Map<String, String> outcomes = new LinkedHashMap<>();
    try (FilterFile filter = FilterFile.open(filter());
        StoreBuilder store = StoreBuilder.to(store())) {
      if (sample.kind == Kind.SHARED) {
        share(sample, store);
      } else {
        store.add("it", filter);
        store.add("none", sample.options, keys -> {});
      }
      store.finish();
      queries(sample).forEach(key -> outcomes.put(key, outcome(filter::mayContain, key)));
    }
    String overruled = sample.hasOverrides ? "no" : "maybe";
    assertThat(outcomes)
        .containsEntry(sample.found, "maybe")
        .containsEntry(entries.get(0), overruled)
        .containsEntry(entries.get(1), overruled)
        .containsEntry(entries.getLast(), isUpdated ? "maybe" : "no")
        .containsValues("no", "error");
    return outcomes;
  }

  private static Set<String> queries(Sample sample) {
    List<String> plain =
        Stream.of(List.of(sample.found), sample.entries, sample.others)
            .flatMap(List::stream)
            .toList();
    Set<String> queries = new LinkedHashSet<>(plain);
    plain.forEach(key -> TWISTS.forEach(twist -> queries.add(twist.apply(key))));
    SplittableRandom random = new SplittableRandom(23);
    for (int i = 0; i < 50; i++) {
      String key = plain.get(random.nextInt(plain.size()));
      for (int twists = 0; twists < 2; twists++) {
        key = TWISTS.get(random.nextInt(TWISTS.size())).apply(key);
      }
      queries.add(key);
    }
    return queries;
  }

  private Path store() {
    return folder.resolve("store.mayhap");
  }

  private static <K> String outcome(Predicate<K> door, K key) {
    try {
      return door.test(key) ? "maybe" : "no";
    } catch (IllegalArgumentException e) {
      return "error";
    }
  }

  private static boolean first(Consumer<boolean[]> batch) {
    boolean[] answers = new boolean[1];
    batch.accept(answers);
    return answers[0];
  }

  private static byte[] padded(String key) {
    return ("x" + key + "x").getBytes(UTF_8);
  }

  private static int length(String key) {
    return key.getBytes(UTF_8).length;
  }

  /** The ways to ask about a written key. */
  private static List<Predicate<String>> written(Membership door, FilterFile other) {
    List<Predicate<String>> ways = new ArrayList<>();
    ways.add(key -> door.mayContain(CharBuffer.wrap(key)));
    ways.add(key -> door.mayContainUtf8(padded(key), 1, length(key)));
    ways.add(key -> door.mayContain(other.encode(key)));
    ways.add(key -> other.mayContain(door.encodeUtf8(padded(key), 1, length(key))));
    ways.add(key -> first(answers -> door.mayContain(new String[] {key}, answers)));
    if (door instanceof FilterFile file) {
      KeyBatch batch = file.newBatch();
      ways.add(
          key -> {
            batch.clear();
            batch.addUtf8(padded(key), 1, length(key));
            return first(answers -> file.mayContain(batch, answers));
          });
    } else if (door instanceof Store store) {
      ways.add(key -> store.which(key).contains("it"));
      ways.add(key -> store.whichUtf8(padded(key), 1, length(key)).contains("it"));
      ways.add(key -> store.which(other.encode(key)).contains("it"));
    }
    return ways;
  }

  private static List<Predicate<byte[]>> asBytes(Membership door) {
    List<Predicate<byte[]>> ways = new ArrayList<>();
    ways.add(door::mayContain);
    ways.add(key -> door.mayContain(MemorySegment.ofArray(key)));
    ways.add(key -> door.mayContain(door.encode(key)));
    ways.add(key -> door.mayContain(door.encode(MemorySegment.ofArray(key))));
    ways.add(key -> first(answers -> door.mayContain(new byte[][] {key}, answers)));
    if (door instanceof Store store) {
      ways.add(key -> store.which(key).contains("it"));
      ways.add(key -> store.which(MemorySegment.ofArray(key)).contains("it"));
    }
    return ways;
  }

  @ParameterizedTest
  @MethodSource("samples")
  void everyJavaDoorGivesTheSameOutcome(Sample sample) throws IOException {
    Map<String, String> outcomes = publish(sample);
    try (FilterFile file = FilterFile.open(filter());
        FilterFile lazy = FilterFile.openLazily(filter());
        FilterStore store = FilterStore.open(store());
        FilterStore lazyStore = FilterStore.openLazily(store());
        ReloadingFilter followed = ReloadingFilter.follow(filter(), cause -> {});
        ReloadingStore followedStore = ReloadingStore.follow(store(), cause -> {})) {
      for (Membership door :
          List.<Membership>of(
              file,
              lazy,
              store.member("it"),
              lazyStore.member("it"),
              store,
              followed,
              followedStore)) {
        for (Predicate<String> way : written(door, file)) {
          assertAgree(
              door, outcomes, outcomes.keySet().stream().map(k -> outcome(way, k)).toList());
        }
        for (Predicate<byte[]> way : asBytes(door)) {
          for (String key : outcomes.keySet()) {
            for (byte[] bytes : List.of(key.getBytes(UTF_8), key.getBytes(UTF_16LE))) {
              assertThat(outcome(way, bytes)).as(key).isEqualTo(outcome(file::mayContain, bytes));
            }
          }
        }
        assertOtherFormsAgree(door, file);
        String[] good =
            outcomes.keySet().stream()
                .filter(key -> !outcomes.get(key).equals("error"))
                .toArray(String[]::new);
        boolean[] answers = new boolean[good.length];
        door.mayContain(good, answers);
        for (int i = 0; i < good.length; i++) {
          assertThat(answers[i] ? "maybe" : "no").as(good[i]).isEqualTo(outcomes.get(good[i]));
        }
      }
    }
  }

  /** A UUID, an integer and an address are each the same key as their string, or no key at all. */
  private static void assertOtherFormsAgree(Membership door, FilterFile file) throws IOException {
    KeyType type = file.info().keyType();
    UUID uuid = UUID.fromString(NTLM_AS_UUID);
    assertThat(
            outcome((UUID key) -> door.mayContain(key) && door.mayContain(door.encode(key)), uuid))
        .isEqualTo(outcome(file::mayContain, NTLM_AS_UUID));
    for (long key = -1; key < 9; key++) {
      assertThat(
              List.of(
                  outcome((Long k) -> door.mayContain(k), key),
                  outcome((Long k) -> door.mayContain(door.encode(k)), key),
                  outcome((Long k) -> first(out -> door.mayContain(new long[] {k}, out)), key)))
          .containsOnly(type == KeyType.U64 ? outcome(file::mayContain, "" + key) : "error");
    }
    for (String literal : List.of("192.0.2.9", "192.0.3.9", "2001:db8::1", "2001:db9::1")) {
      InetAddress address = InetAddress.getByName(literal);
      assertThat(
              List.of(
                  outcome(door::mayContain, address),
                  outcome((InetAddress k) -> door.mayContain(door.encode(k)), address)))
          .containsOnly(type == KeyType.HOST ? outcome(file::mayContain, literal) : "error");
    }
  }

  @ParameterizedTest
  @MethodSource("samples")
  void queryAndServeGiveItToo(Sample sample) throws IOException {
    Map<String, String> outcomes = publish(sample);
    try (FilterFile file = FilterFile.open(filter())) {
      outcomes.replaceAll((key, own) -> withDigestsWithin(key, own, sample, file));
      outcomes.replaceAll((key, own) -> asLine(key, own, sample, file));
    }
    String lines = String.join("\n", outcomes.keySet()) + "\n";
    for (Object[] target : new Object[][] {{filter()}, {store()}, {store(), "--in", "it"}}) {
      String out = pipe(lines, "query", target, "--all", "--lines").out();
      assertAgree(
          "query " + words(target), outcomes, out.lines().map(l -> l.split("\t", 2)[0]).toList());
    }
    InetAddress loopback = InetAddress.getLoopbackAddress();
    try (FilterServer server =
            FilterServer.start(
                Map.of("f", filter(), "s", store()),
                Map.of(),
                new InetSocketAddress(loopback, 0),
                null,
                new Silent());
        Socket socket = new Socket(loopback, server.address().getPort())) {
      var replies = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
      for (String name : List.of("f", "s", "s/it")) {
        List<String> found = new ArrayList<>();
        for (String key : outcomes.keySet()) {
          String request = "*3\r\n" + bulk("BF.EXISTS") + bulk(name) + bulk(key);
          socket.getOutputStream().write(request.getBytes(UTF_8));
          found.add(Map.of(":1", "maybe", ":0", "no").getOrDefault(replies.readLine(), "error"));
        }
        assertAgree("serve " + name, outcomes, found);
      }
    }
  }

  /** Both also test a digest that stands within a password, which the library takes whole. */
  private static String withDigestsWithin(String key, String own, Sample sample, FilterFile file) {
    boolean isListed =
        sample.asksPasswords()
            && DIGEST.matcher(key).results().anyMatch(d -> file.mayContain(d.group()));
    return own.equals("no") && isListed ? "maybe" : own;
  }

  /**
   * Both read a key as a line of a list. So unless every byte counts, they drop a byte order mark,
   * and what follows a line's digest.
   */
  private static String asLine(String line, String own, Sample sample, FilterFile file) {
    KeyType type = sample.options.keyType();
    if (type == KeyType.BYTES || sample.asksPasswords()) {
      return own;
    }
    String key = line.replace(MARK, "").strip();
    Matcher digest = DIGEST.matcher(key);
    boolean hasTail =
        type == KeyType.HEX
            && digest.lookingAt()
            && key.substring(digest.end()).matches(":\\d+|\\s.*");
    return outcome(file::mayContain, hasTail ? digest.group() : key);
  }

  private static String bulk(String word) {
    return "$" + length(word) + "\r\n" + word + "\r\n";
  }

  private static final class Silent implements FilterServer.Log {
    @Override
    public void reloaded(String name, String id) {}

    @Override
    public void refused(String name, Exception cause) {}

    @Override
    public void failed(String what) {}
  }

  @Test
  @Tag("slow")
  @Tag("once")
  void cAndPythonGiveItToo() throws Exception {
    write(
        "ask.py",
        """
        import sys, mayhap
        with (mayhap.open_store if "store" in sys.argv[1] else mayhap.open)(sys.argv[1]) as file:
            ask = {"which": lambda key: file.which(key) == ["it"],
                   "member": lambda key: key in file.member("it"),
                   "any": lambda key: key in file}[sys.argv[2]]
            for key in open("keys", encoding="utf-8", newline="\\n"):
                try:
                    print("maybe" if ask(key[:-1]) else "no")
                except mayhap.BadKeyError:
                    print("error")
        """);
    output(
        """
        spec='%s/format-spec'
        cp -r "$spec/python/src/mayhap" .
        cc -shared -fPIC -I"$spec/c/include" "$spec"/c/src/*.c -lxxhash -lmd -lutf8proc -pthread \\
          -o "$PWD/mayhap/_libmayhap.so"
        cc -I"$spec/c/include" "$spec/c/examples/query.c" "$PWD/mayhap/_libmayhap.so" -o query
        """
            .formatted(ROOT));
    for (Sample sample : samples().toList()) {
      Map<String, String> outcomes = publish(sample);
      // The C library has no IDNA, so it refuses a name that is not ASCII.
      if (sample.options.keyType() == KeyType.HOST) {
        outcomes.replaceAll((key, own) -> key.matches("\\p{ASCII}*") ? own : "error");
      }
      write("keys", String.join("\n", outcomes.keySet()) + "\n");
      for (String script :
          List.of(
              "while IFS= read -r key; do ./query out.mayhap \"$key\" || echo error; done <keys",
              "python3 ask.py out.mayhap any",
              "python3 ask.py store.mayhap any",
              "python3 ask.py store.mayhap which",
              "python3 ask.py store.mayhap member")) {
        assertAgree(script, outcomes, new String(output(script), UTF_8).lines().toList());
      }
    }
  }

  private static void assertAgree(Object door, Map<String, String> outcomes, List<String> found) {
    List<String> keys = List.copyOf(outcomes.keySet());
    assertThat(found.size()).as("answers of %s", door).isEqualTo(keys.size());
    List<String> differences = new ArrayList<>();
    for (int i = 0; i < keys.size(); i++) {
      String key = keys.get(i);
      if (!found.get(i).equals(outcomes.get(key))) {
        differences.add(
            "[%s] %s, not %s"
                .formatted(key.replace(MARK, "<BOM>"), found.get(i), outcomes.get(key)));
      }
    }
    assertThat(differences).as("%s", door).isEmpty();
  }
}
