package io.mayhap.vectors;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import io.mayhap.FilterFile;
import io.mayhap.FilterInfo;
import io.mayhap.internal.container.FormatVersion;
import io.mayhap.vectors.kit.Json;
import io.mayhap.vectors.kit.Kit;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.QueryAnswer;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The library as any other reader: it is given the files and their JSON, and nothing else. */
class GoldenFilesTest {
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
    Map<Query, QueryAnswer> expected = expectedAnswers(json);
    for (Opener opener : Opener.values()) {
      try (FilterFile filter = opener.open(file)) {
        checkInfo(filter.info(), json);
        checkSingly(filter, expected);
        checkInBatches(filter, expected);
        if (json.has("sweep")) {
          checkSweep(filter, json.getAsJsonObject("sweep"));
          checkCounted(filter, json.get("countedKeys").getAsInt());
        }
      }
    }
  }

  private static Map<Query, QueryAnswer> expectedAnswers(JsonObject json) {
    Map<Query, QueryAnswer> expected = new LinkedHashMap<>();
    for (JsonElement element : json.getAsJsonArray("queries")) {
      JsonObject query = element.getAsJsonObject();
      String answer = query.get("answer").getAsString().toUpperCase(Locale.ROOT);
      expected.put(Json.query(query), QueryAnswer.valueOf(answer));
    }
    for (JsonElement key : json.getAsJsonArray("listedKeys")) {
      expected.put(Json.query(key.getAsJsonObject()), QueryAnswer.MAYBE);
    }
    return expected;
  }

  private static void checkInfo(FilterInfo info, JsonObject json) {
    JsonObject found = new JsonObject();
    found.addProperty("formatVersion", info.formatVersion());
    found.addProperty("fileBytes", info.fileBytes());
    found.addProperty("id", info.id());
    found.addProperty("keys", info.keys());
    found.addProperty("seed", "%016x".formatted(info.seed()));
    found.addProperty("falsePositiveRate", info.falsePositiveRate());
    found.addProperty("family", info.family().toString());
    found.addProperty("bits", info.bits());
    found.addProperty("keyType", info.keyType().toString());
    found.addProperty("ignoreCase", info.ignoreCase());
    found.addProperty("digest", info.digest().map(Object::toString).orElse("none"));
    found.addProperty("keyLength", info.keyLength());
    assertThat(json.getAsJsonObject("header").asMap()).containsAllEntriesOf(found.asMap());
    assertThat(new Gson().toJson(info.labels())).isEqualTo(new Gson().toJson(json.get("labels")));
  }

  private static void checkSingly(FilterFile filter, Map<Query, QueryAnswer> expected) {
    expected.forEach(
        (query, answer) -> {
          assertThat(query.ask(filter)).as("%s", query).isEqualTo(answer);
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
    assertThat(LongStream.rangeClosed(1, count).filter(key -> !filter.mayContain(key)).count())
        .as("false negatives")
        .isZero();
  }
}
