package io.mayhap.vectors;

import static io.mayhap.vectors.kit.GoldenRecipe.counting;
import static io.mayhap.vectors.kit.GoldenRecipe.u64;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import io.mayhap.FilterFile;
import io.mayhap.FilterInfo;
import io.mayhap.FilterOptions;
import io.mayhap.FilterStore;
import io.mayhap.internal.container.FormatVersion;
import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import io.mayhap.vectors.kit.Forgery;
import io.mayhap.vectors.kit.Kit;
import io.mayhap.vectors.kit.StoreForgery;
import io.mayhap.vectors.plain.PlainContainer;
import io.mayhap.vectors.plain.PlainDigest;
import io.mayhap.vectors.plain.PlainFilter;
import io.mayhap.vectors.plain.PlainStore;
import io.mayhap.vectors.plain.Rule;
import io.mayhap.vectors.plain.Spec;
import java.io.IOException;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.SortedMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** The kit is complete, and agrees with the writer and with FORMAT.md. */
class KitTest {
  private static final Path FORMAT = Path.of("../format-spec/FORMAT.md");
  private static final List<Family> FAMILIES_OF_VERSION_1 =
      List.of(Family.LINE, Family.GBF, Family.RIBBON64, Family.RIBBON128);
  private static final Pattern BYTES_AT_AN_OFFSET =
      Pattern.compile("(?m)^ *(\\d+)  (\\p{XDigit}{2}(?: \\p{XDigit}{2})*)  ");

  @Test
  void todaysWriterGivesExactlyTheseFiles() throws IOException {
    SortedMap<Path, byte[]> made = Kit.make();
    List<Path> found = new ArrayList<>(Kit.list(Kit.GOLDEN, ""));
    found.addAll(Kit.list(Kit.MALFORMED, ""));
    assertThat(found).containsExactlyInAnyOrderElementsOf(made.keySet());
    List<Path> differing = new ArrayList<>();
    for (Path path : found) {
      if (!Arrays.equals(Files.readAllBytes(path), made.get(path))) {
        differing.add(path);
      }
    }
    assertThat(differing).as("files that would change: see test-vectors/README.md").isEmpty();
  }

  @Test
  void everyVersionHasEveryFamilyKeyTypeAndDigest() throws IOException {
    for (FormatVersion readable : FormatVersion.values()) {
      int version = readable.number();
      List<FilterInfo> infos = new ArrayList<>();
      for (Path path : Kit.list(Kit.golden(version), ".mayhap")) {
        if (!FilterStore.isStore(path)) {
          infos.add(Opener.WRAP_SEGMENT.open(path).info());
        }
      }
      assertThat(infos).map(FilterInfo::formatVersion).containsOnly(version);
      assertThat(infos)
          .map(FilterInfo::family)
          .hasSameElementsAs(version == 1 ? FAMILIES_OF_VERSION_1 : List.of(Family.values()));
      List<KeyType> keyTypes =
          Arrays.stream(KeyType.values())
              .filter(type -> version > 1 || type != KeyType.HOST)
              .toList();
      assertThat(infos).map(FilterInfo::keyType).hasSameElementsAs(keyTypes);
      assertThat(infos.stream().filter(info -> info.addedKeys() > 0 && info.exceptedKeys() > 0))
          .map(FilterInfo::keyType)
          .hasSameElementsAs(version == 1 ? List.of() : keyTypes);
      assertThat(infos.stream().flatMap(info -> info.digest().stream())).contains(Digest.values());
    }
  }

  @Test
  void everyRuleThatFitsInASmallFileHasOne() throws IOException {
    List<String> rules =
        EnumSet.complementOf(EnumSet.of(Rule.BASES_STEP, Rule.MEMBER_COUNT)).stream()
            .map(Rule::text)
            .toList();
    assertThat(Kit.malformedEntries())
        .map(entry -> entry.get("rule").getAsString())
        .hasSameElementsAs(rules);
    assertThat(Kit.json(Kit.MANIFEST).getAsJsonArray("files").asList())
        .map(entry -> entry.getAsJsonObject().get("rule").getAsString())
        .hasSameElementsAs(rules.stream().filter(rule -> !rule.startsWith("Version 1")).toList());
  }

  @Test
  void theMalformedFilesOfEveryVersionBreakTheRulesThatTheyState() throws IOException {
    for (JsonObject entry : Kit.malformedEntries()) {
      byte[] file = Files.readAllBytes(Path.of(entry.get("file").getAsString()));
      ThrowingCallable opening =
          entry.has("open") ? () -> PlainStore.eagerly(file) : () -> PlainFilter.eagerly(file);
      assertThatThrownBy(opening, "%s", entry).hasMessage(entry.get("rule").getAsString());
    }
  }

  @Test
  void theHostFilesShowEveryTagAndEveryCombinationOfReasons() throws IOException {
    List<JsonObject> levels = new ArrayList<>();
    for (Path path : Kit.list(Kit.GOLDEN, ".json")) {
      if (path.getFileName().toString().startsWith("hosts-")) {
        tests(path).forEach(levels::add);
      }
    }
    IntStream prefixes =
        IntStream.concat(IntStream.rangeClosed(16, 24), IntStream.rangeClosed(32, 64));
    assertThat(levels.stream().filter(level -> level.get("listed").getAsBoolean()))
        .map(level -> level.get("tag").getAsInt())
        .hasSameElementsAs(IntStream.concat(IntStream.of(1, 2), prefixes).boxed().toList());
    assertThat(levels)
        .map(level -> level.get("reasons").getAsInt())
        .containsOnly(0, 1, 2, 3, 4, 5, 6, 7);
  }

  @Test
  void theCollidingKeysHaveOneKeyAndDifferentAnswers() throws IOException {
    assertThat(tests(Kit.GOLDEN.resolve("overrides-colliding-excepted.json")))
        .filteredOn(test -> test.get("key").getAsString().equals("2f564076c7dacfc5"))
        .map(test -> test.get("reasons").getAsInt())
        .containsExactlyInAnyOrder(0, 0, 1, 1, 1);
  }

  @Test
  void theWritersStoreHasTheBytesThatTheSpecificationGivesItsMembers() throws IOException {
    byte[] written = Kit.golden("store-one");
    Forgery member = Forgery.of(counting(u64(Family.LINE).withBits(7), 40));
    Forgery store = new StoreForgery().add("only", member).forgery();
    assertThat(store.set(Spec.Field.ID, Spec.Field.ID.in(written)).bytes()).isEqualTo(written);
  }

  /** A reader that has one mapped notices by the id alone that the other was copied over it. */
  @Test
  void theSameFilterHasAnotherIdInEachVersion() throws IOException {
    byte[] old = Files.readAllBytes(Kit.golden(1).resolve("line-r8.mayhap"));
    byte[] written = Files.readAllBytes(Kit.GOLDEN.resolve("line-r8.mayhap"));
    long id = Spec.Field.ID.in(old);
    assertThat(Forgery.of(written).inVersion1().set(Spec.Field.ID, id).bytes()).isEqualTo(old);
    assertThat(Spec.Field.ID.in(written)).isNotEqualTo(id);
  }

  @Test
  void theRetriedRibbonHasAnotherSeedThanItsHeader() throws IOException {
    byte[] file = Files.readAllBytes(Kit.GOLDEN.resolve("ribbon128-retried.mayhap"));
    int seeds = new PlainContainer(file).section("seeds").offset();
    assertThat(Spec.get(file, seeds, 8)).isNotEqualTo(Spec.Field.SEED.in(file));
  }

  @Test
  void theExampleInTheSpecificationHasTheWritersBytes() throws IOException {
    FilterOptions options =
        FilterOptions.of(KeyType.TEXT).withFamily(Family.SLIDE).withLabel("a", "b");
    List<String> keys = List.of("apple", "banana", "cherry");
    try (FilterFile filter = FilterFile.build(options, builder -> builder.addAll(keys))) {
      byte[] written = filter.bytes().toArray(ValueLayout.JAVA_BYTE);
      byte[] shown = new byte[written.length];
      BYTES_AT_AN_OFFSET
          .matcher(example())
          .results()
          .forEach(
              line -> {
                byte[] bytes = HexFormat.ofDelimiter(" ").parseHex(line.group(2));
                System.arraycopy(bytes, 0, shown, Integer.parseInt(line.group(1)), bytes.length);
              });
      assertThat(shown).isEqualTo(written);
      assertThat(example())
          .contains(
              "these " + written.length + " bytes",
              "id " + filter.info().id(),
              "%08x, XOR %08x"
                  .formatted(
                      Spec.crc(written, 0, Spec.body(written)),
                      Spec.checksumMask(Spec.Field.ID.in(written), 0)));
    }
  }

  @Test
  void theExampleInTheSpecificationHasTheKitsValues() throws IOException {
    JsonObject json = Kit.json(Kit.GOLDEN.resolve("example.json"));
    for (JsonElement element : json.getAsJsonArray("queries").asList().subList(0, 4)) {
      JsonObject query = element.getAsJsonObject();
      JsonObject test = query.getAsJsonArray("tests").get(0).getAsJsonObject();
      assertThat(example())
          .contains(
              "| %s | `%s` | `%s` | `%s` | %s | `%02x` | `%02x` | %s |"
                  .formatted(
                      query.get("string").getAsString(),
                      test.get("key").getAsString(),
                      test.get("h").getAsString(),
                      test.get("g").getAsString(),
                      test.getAsJsonArray("picks").asList().stream()
                          .map(JsonElement::toString)
                          .collect(joining(", ")),
                      test.get("sum").getAsInt(),
                      test.get("print").getAsInt(),
                      query.get("answer").getAsString()));
    }
  }

  @Test
  void thePlainReadersNtlmGivesAWellKnownDigest() {
    assertThat(PlainDigest.NTLM.of("password".getBytes(UTF_8)).map(HexFormat.of()::formatHex))
        .hasValue("8846f7eaee8fb117ad06bdd830b7586c");
  }

  private static Stream<JsonObject> tests(Path description) throws IOException {
    return Kit.json(description).getAsJsonArray("queries").asList().stream()
        .flatMap(query -> query.getAsJsonObject().getAsJsonArray("tests").asList().stream())
        .map(JsonElement::getAsJsonObject);
  }

  private static String example() throws IOException {
    String page = Files.readString(FORMAT);
    return page.substring(page.indexOf("## An example"));
  }
}
