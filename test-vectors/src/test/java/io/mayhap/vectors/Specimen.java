package io.mayhap.vectors;

import static io.mayhap.vectors.kit.GoldenRecipe.u64;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterFile;
import io.mayhap.FilterOptions;
import io.mayhap.InMemory;
import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.options.Family;
import io.mayhap.vectors.kit.GoldenRecipe;
import io.mayhap.vectors.plain.PlainFilter;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.QueryAnswer;
import io.mayhap.vectors.plain.Verdict;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;

/** A sound file and its answers, against which damaged copies are judged. */
final class Specimen {
  final byte[] file;
  private final Map<Query, QueryAnswer> answers = new LinkedHashMap<>();

  /** How many lazy queries of damaged copies were answered, and how many refused. */
  int answered;

  int refused;

  Specimen(byte[] file, LongStream queries) {
    this(file, queries.<Query>mapToObj(Query.Int::new).toList());
  }

  Specimen(byte[] file, List<Query> queries) {
    this.file = file;
    PlainFilter plain = PlainFilter.eagerly(file);
    queries.forEach(query -> answers.put(query, plain.answer(query)));
  }

  /** Three quarters of its queries are members. */
  static Specimen of(FilterOptions options, int keys, int queries) {
    return new Specimen(
        GoldenRecipe.counting(options, keys),
        LongStream.range(0, queries).map(i -> i + 1 - queries / 4));
  }

  static Specimen of(Family family, int keys, int queries) {
    return of(u64(family).withBits(8), keys, queries);
  }

  /** Checks the eager and the lazy reader over an array, which is quick. */
  void assertRefused(byte[] damaged, Verdict verdict) {
    try {
      InMemory.eagerly(damaged);
      throw new AssertionError("a damaged file was opened");
    } catch (FilterFormatException refusal) {
      assertVerdict(refusal, verdict);
    }
    try {
      assertNeverWrong(InMemory.lazily(damaged));
    } catch (FilterFormatException refusal) {
      assertVerdict(refusal, verdict);
    }
  }

  /** Checks every way to open a file. */
  void assertRefusedOnDisk(byte[] damaged, Verdict verdict, Path folder) throws IOException {
    Path path = Files.write(Files.createTempFile(folder, "damaged", ".mayhap"), damaged);
    for (Opener opener : Opener.values()) {
      try (FilterFile filter = opener.open(path)) {
        assertThat(opener).as("a reader that opened a damaged file").isEqualTo(Opener.OPEN_LAZILY);
        assertNeverWrong(filter);
      } catch (FilterFormatException refusal) {
        assertVerdict(refusal, verdict);
      }
    }
  }

  private void assertNeverWrong(FilterFile lazy) {
    for (var answer : answers.entrySet()) {
      try {
        if (answer.getKey().ask(lazy) != answer.getValue()) {
          throw new AssertionError("a wrong answer for " + answer.getKey());
        }
        answered++;
      } catch (UncheckedIOException e) {
        assertVerdict((DamagedFilterException) e.getCause(), Verdict.DAMAGED);
        refused++;
      }
    }
  }

  /** A refusal with a cause is a read out of bounds, which the library took for a changed file. */
  static void assertVerdict(FilterFormatException refusal, Verdict verdict) {
    if (Verdict.of(refusal) != verdict || refusal.getCause() != null) {
      throw new AssertionError("expected the verdict " + verdict, refusal);
    }
  }
}
