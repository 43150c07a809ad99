package io.mayhap.vectors;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import io.mayhap.FilterFile;
import io.mayhap.FilterInfo;
import io.mayhap.FilterStore;
import io.mayhap.internal.container.FormatVersion;
import io.mayhap.vectors.kit.Json;
import io.mayhap.vectors.kit.Kit;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.QueryAnswer;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The library as any other reader: it is given the files and their JSON, and nothing else. */
class GoldenFilesTest {
  /** An emulator would take many minutes over the files of a million keys, so it asks a sample. */
  private static final int MOST_COUNTED_KEYS =
      Integer.getInteger("golden.mostCountedKeys", Integer.MAX_VALUE);

  static Stream<Path> descriptions() {
    return Arrays.stream(FormatVersion.values())
        .map(FormatVersion::number)
        .flatMap(version -> Kit.list(Kit.golden(version), ".json").stream());
  }

  @ParameterizedTest
  @MethodSource("descriptions")
  void everyReaderGivesTheStatedAnswers(Path description) throws IOException {
    JsonObject json = Kit.json(description);
    Path file = Path.of(description.toString().replace(".json", ".mayhap"));
    assertThat(FilterStore.isStore(file)).isEqualTo(json.has("members"));
    if (json.has("members")) {
      for (StoreOpener opener : StoreOpener.values()) {
        try (FilterStore store = opener.open(file)) {
          checkStore(store, json);
        }
      }
    } else {
      for (Opener opener : Opener.values()) {
        try (FilterFile filter = opener.open(file)) {
          checkFilter(filter, json);
        }
      }
    }
  }

  private static void checkStore(FilterStore store, JsonObject json) {
    JsonObject header = new JsonObject();
    header.addProperty("formatVersion", store.info().formatVersion());
    header.addProperty("fileBytes", store.info().fileBytes());
    header.addProperty("id", store.info().id());
    header.addProperty("members", store.info().members());
    assertThat(header).isEqualTo(json.get("header"));
    // This comes first, so that a lazy store has verified nothing for it.
    for (JsonObject query : json.has("which") ? objects(json, "which") : List.<JsonObject>of()) {
      Optional<List<String>> names =
          Optional.of(strings(query, "names")).filter(unused -> answer(query) != QueryAnswer.ERROR);
      assertThat(Json.query(query).which(store)).as("%s", query).isEqualTo(names);
      assertThat(Json.query(query).askAny(store)).as("%s", query).isEqualTo(answer(query));
    }
    List<String> names = new ArrayList<>();
    for (JsonObject member : objects(json, "members")) {
      names.add(member.get("name").getAsString());
      checkFilter(store.member(names.getLast()), member);
    }
    assertThat(store.names()).isEqualTo(names);
    assertThat(strings(json, "strangers")).noneMatch(store::hasMember);
  }

  private static void checkFilter(FilterFile filter, JsonObject json) {
    Map<Query, QueryAnswer> expected = expectedAnswers(json);
    checkInfo(filter, json);
    checkSingly(filter, expected);
    checkInBatches(filter, expected);
    if (json.has("sweep")) {
      checkSweep(filter, json.getAsJsonObject("sweep"));
      checkCounted(filter, json.get("countedKeys").getAsInt());
    }
  }

  private static List<JsonObject> objects(JsonObject json, String field) {
    return json.getAsJsonArray(field).asList().stream().map(JsonElement::getAsJsonObject).toList();
  }

  private static List<String> strings(JsonObject json, String field) {
    return json.getAsJsonArray(field).asList().stream().map(JsonElement::getAsString).toList();
  }

  private static QueryAnswer answer(JsonObject query) {
    return QueryAnswer.valueOf(query.get("answer").getAsString().toUpperCase(Locale.ROOT));
  }

  private static Map<Query, QueryAnswer> expectedAnswers(JsonObject json) {
    Map<Query, QueryAnswer> expected = new LinkedHashMap<>();
    objects(json, "queries").forEach(query -> expected.put(Json.query(query), answer(query)));
    objects(json, "listedKeys").forEach(key -> expected.put(Json.query(key), QueryAnswer.MAYBE));
    return expected;
  }

  private static void checkInfo(FilterFile filter, JsonObject json) {
    FilterInfo info = filter.info();
    JsonObject found = new JsonObject();
    found.addProperty("formatVersion", info.formatVersion());
    if (!json.has("name")) {
      found.addProperty("fileBytes", info.fileBytes());
    }
    found.addProperty("id", info.id());
    found.addProperty("keys", info.keys());
    found.addProperty("seed", "%016x".formatted(info.seed()));
    found.addProperty("falsePositiveRate", info.falsePositiveRate());
    found.addProperty("family", info.family().toString());
    found.addProperty("bits", info.bits());
    found.addProperty("keyType", info.keyType().toString());
    // A manifest has the header's field, which hosts do not need.
    found.addProperty("ignoreCase", info.ignoreCase() && !info.keyType().name().equals("HOST"));
    found.addProperty("digest", info.digest().map(Object::toString).orElse("none"));
    found.addProperty("keyLength", info.keyLength());
    if (json.getAsJsonObject("header").has("addedKeys")
        || info.addedKeys() + info.exceptedKeys() > 0) {
      found.addProperty("addedKeys", info.addedKeys());
      found.addProperty("exceptedKeys", info.exceptedKeys());
      found.addProperty("subdomains", filter.subdomains());
    }
    info.universe().ifPresent(keys -> found.addProperty("universeKeys", keys));
    assertThat(info.universe().isPresent())
        .isEqualTo(json.getAsJsonObject("header").has("universeKeys"));
    assertThat(json.getAsJsonObject("header").asMap()).containsAllEntriesOf(found.asMap());
    assertThat(new Gson().toJson(info.labels())).isEqualTo(new Gson().toJson(json.get("labels")));
  }

  private static void checkSingly(FilterFile filter, Map<Query, QueryAnswer> expected) {
    expected.forEach(
        (query, answer) -> {
          assertThat(query.ask(filter)).as("%s", query).isEqualTo(answer);
          assertThat(query.askEncoded(filter)).as("%s, encoded", query).isEqualTo(answer);
          if (query instanceof Query.Bytes bytes && answer != QueryAnswer.ERROR) {
            assertThat(QueryAnswer.of(filter.mayContain(MemorySegment.ofArray(bytes.value()))))
                .as("%s in a segment", query)
                .isEqualTo(answer);
          }
        });
  }

  private static void checkInBatches(FilterFile filter, Map<Query, QueryAnswer> expected) {
    for (List<Query> form :
        expected.keySet().stream().collect(groupingBy(Query::getClass)).values()) {
      List<Query> keys = form.stream().filter(q -> expected.get(q) != QueryAnswer.ERROR).toList();
      if (!keys.isEmpty()) {
        assertThat(Batches.ask(filter, keys)).isEqualTo(keys.stream().map(expected::get).toList());
      }
      if (keys.size() < form.size()) {
        assertThat(Batches.ask(filter, form)).containsExactly(QueryAnswer.ERROR);
      }
    }
  }

  private static void checkSweep(FilterFile filter, JsonObject sweep) {
    long first = Json.word(sweep.get("first"));
    boolean[] answers = new boolean[sweep.get("count").getAsInt()];
    filter.mayContain(LongStream.range(first, first + answers.length).toArray(), answers);
    int[] passing = IntStream.range(0, answers.length).filter(i -> answers[i]).toArray();
    assertThat(passing).hasSize(sweep.get("passing").getAsInt());
    assertThat(IntStream.of(passing).sum()).isEqualTo(sweep.get("sumOfIndexes").getAsInt());
    assertThat(
            IntStream.range(0, answers.length).filter(i -> filter.mayContain(first + i)).toArray())
        .isEqualTo(passing);
  }

  private static void checkCounted(FilterFile filter, int count) {
    int step = count / MOST_COUNTED_KEYS + 1;
    LongStream keys = LongStream.iterate(count, key -> key > 0, key -> key - step);
    assertThat(keys.filter(key -> !filter.mayContain(key)).count()).as("false negatives").isZero();
  }
}
