package io.mayhap.vectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import io.mayhap.FilterFile;
import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.vectors.kit.Json;
import io.mayhap.vectors.kit.Kit;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MalformedFilesTest {
  static List<JsonObject> manifest() throws IOException {
    return Kit.malformedEntries();
  }

  @ParameterizedTest
  @MethodSource("manifest")
  void everyEagerReaderGivesTheStatedVerdict(JsonObject entry) {
    Opener.eager().forEach(opener -> assertRefused(opener, entry));
  }

  @ParameterizedTest
  @MethodSource("manifest")
  void theLazyReaderRefusesWhenItMeetsTheFault(JsonObject entry) throws IOException {
    if (entry.get("lazy").getAsString().equals("open")) {
      assertRefused(Opener.OPEN_LAZILY, entry);
      return;
    }
    try (FilterFile filter = FilterFile.openLazily(path(entry))) {
      if (entry.has("query")) {
        Query query = Json.query(entry.getAsJsonObject("query"));
        assertDamaged(() -> query.ask(filter));
        assertDamaged(() -> Batches.ask(filter, List.of(query)));
      } else {
        assertThat(filter.mayContain(1)).as("a member that the fault does not touch").isTrue();
      }
    }
  }

  private static void assertRefused(Opener opener, JsonObject entry) {
    assertThatExceptionOfType(FilterFormatException.class)
        .as("%s by %s", path(entry), opener)
        .isThrownBy(() -> opener.open(path(entry)).close())
        .extracting(refusal -> Verdict.of(refusal).toString())
        .isEqualTo(entry.get("verdict").getAsString());
  }

  private static void assertDamaged(Runnable query) {
    assertThatThrownBy(query::run)
        .isInstanceOf(UncheckedIOException.class)
        .cause()
        .isInstanceOf(DamagedFilterException.class)
        .hasMessageContainingAll(".mayhap: damaged", "expected", "found")
        // The library reports a read outside the mapping as a file that changed.
        .hasNoCause();
  }

  private static Path path(JsonObject entry) {
    return Path.of(entry.get("file").getAsString());
  }
}
