package io.mayhap.vectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.gson.JsonObject;
import io.mayhap.FilterFile;
import io.mayhap.FilterStore;
import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.options.KeyType;
import io.mayhap.vectors.kit.Json;
import io.mayhap.vectors.kit.Kit;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.Rule;
import io.mayhap.vectors.plain.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MalformedFilesTest {
  static List<JsonObject> manifest() throws IOException {
    return Kit.malformedEntries();
  }

  @ParameterizedTest
  @MethodSource("manifest")
  void everyEagerReaderGivesTheStatedVerdict(JsonObject entry) {
    if (entry.has("open")) {
      StoreOpener.eager()
          .forEach(opener -> assertRefused(() -> opener.open(path(entry)).close(), entry));
    } else {
      Opener.eager()
          .forEach(opener -> assertRefused(() -> opener.open(path(entry)).close(), entry));
    }
  }

  @ParameterizedTest
  @MethodSource("manifest")
  void theLazyReaderRefusesWhenItMeetsTheFault(JsonObject entry) throws IOException {
    if (entry.has("open")) {
      checkLazyStore(entry);
    } else if (lazy(entry).equals("open")) {
      assertRefused(() -> FilterFile.openLazily(path(entry)).close(), entry);
    } else {
      try (FilterFile filter = FilterFile.openLazily(path(entry))) {
        if (entry.has("query")) {
          assertQueryRefused(filter, entry);
        } else if (filter.info().keyType() == KeyType.U64) {
          assertThat(filter.mayContain(1)).as("a member that the fault does not touch").isTrue();
        }
        assertRefused(filter::verify, entry);
      }
    }
  }

  private static void checkLazyStore(JsonObject entry) throws IOException {
    if (lazy(entry).equals("open")) {
      assertRefused(() -> FilterStore.openLazily(path(entry)).close(), entry);
      return;
    }
    try (FilterStore store = FilterStore.openLazily(path(entry))) {
      if (entry.has("query")) {
        assertQueryRefused(store.member(entry.get("member").getAsString()), entry);
        assertDamaged(() -> Json.query(entry.getAsJsonObject("query")).which(store));
      } else if (entry.has("member")) {
        assertRefusedUnchecked(() -> store.member(entry.get("member").getAsString()), entry);
        // The way from a seat to its member does not lead through that member's own part and seat.
        if (!entry.get("rule").getAsString().equals(Rule.MEMBERS_SEAT.text())) {
          assertRefusedUnchecked(() -> store.which(1), entry);
        }
      }
      assertRefused(store::verify, entry);
    }
  }

  private static void assertQueryRefused(FilterFile filter, JsonObject entry) {
    Query query = Json.query(entry.getAsJsonObject("query"));
    assertDamaged(() -> query.ask(filter));
    assertDamaged(() -> query.askEncoded(filter));
    assertDamaged(() -> Batches.ask(filter, List.of(query)));
  }

  private static void assertRefusedUnchecked(Runnable reading, JsonObject entry) {
    UncheckedIOException thrown = catchThrowableOfType(UncheckedIOException.class, reading::run);
    assertThat(thrown).as("%s", entry).isNotNull();
    assertRefused(
        () -> {
          throw thrown.getCause();
        },
        entry);
  }

  private static void assertRefused(ThrowingCallable reading, JsonObject entry) {
    assertThatExceptionOfType(FilterFormatException.class)
        .as("%s", entry)
        .isThrownBy(reading)
        .extracting(refusal -> Verdict.of(refusal).toString())
        .isEqualTo(entry.get("verdict").getAsString());
  }

  private static String lazy(JsonObject entry) {
    return entry.get("lazy").getAsString();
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
