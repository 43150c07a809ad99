package io.mayhap.vectors;

import io.mayhap.FilterFile;
import io.mayhap.InMemory;
import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.vectors.plain.PlainFilter;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.QueryAnswer;
import io.mayhap.vectors.plain.Rule;
import io.mayhap.vectors.plain.Verdict;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** Opens any bytes eagerly and lazily, and demands that both do as the plain reader does. */
final class Comparison {
  /** Why the plain reader refuses the file, or null if it is sound. */
  final Rule broken;

  /** Each is null if that way of opening refuses the file. */
  private final PlainFilter plain;

  private final FilterFile lazy;
  private final FilterFile eager;

  Comparison(byte[] file) {
    PlainFilter opened = null;
    Rule rule = null;
    try {
      opened = PlainFilter.lazily(file);
      opened.verifyAll();
    } catch (Rule.Broken e) {
      rule = e.rule;
    }
    broken = rule;
    plain = opened;
    lazy = open(InMemory::lazily, file, plain == null ? broken : null);
    eager = open(InMemory::eagerly, file, broken);
    if (lazy != null) {
      same("labels", plain.container.labels(), lazy.info().labels());
    }
  }

  /** Tests 64-bit keys, singly and as a batch. */
  void test(long... keys) {
    if (lazy == null) {
      return;
    }
    boolean[] lazyBatch = testLazily(keys);
    boolean[] eagerBatch = new boolean[keys.length];
    if (eager != null) {
      InMemory.testAll(eager, keys, eagerBatch);
    }
    boolean anyRefused = false;
    for (int i = 0; i < keys.length; i++) {
      Boolean answer = testLazily(keys[i]);
      anyRefused |= answer == null;
      if (answer != null && !isUpToTheStashSearch()) {
        same("lazy answer", plain.trace(keys[i]).maybe(), answer);
      }
      if (lazyBatch != null) {
        same("lazy batch", answer, lazyBatch[i]);
      }
      if (eager != null) {
        same("eager answer", answer, InMemory.test(eager, keys[i]));
        same("eager batch", answer, eagerBatch[i]);
      }
    }
    same("refusal of the lazy batch", anyRefused, lazyBatch == null);
  }

  /** Asks a sound file a query as a user would, singly and as a batch. */
  void ask(Query query) {
    if (eager == null) {
      return;
    }
    QueryAnswer expected = plain.answer(query);
    for (FilterFile filter : List.of(eager, lazy)) {
      same(query, expected, query.ask(filter));
      same(query, List.of(expected), Batches.ask(filter, List.of(query)));
    }
    if (query instanceof Query.Text text
        && expected != QueryAnswer.ERROR
        && eager.info().digest().isEmpty()) {
      // Most keys get the same answer, so the answers alone would hide a wrong key.
      same(query, plain.keys.of(query), List.of(InMemory.encode(eager, text.value())));
    }
  }

  /** Describes the file, and dumps one of its blocks. */
  void inspect(int choice) {
    if (lazy == null) {
      return;
    }
    Object facts = lazy.layout().facts();
    if (eager != null) {
      same("description", facts, eager.layout().facts());
    }
    if (plain.blocks() == 0) {
      return;
    }
    long block = Math.floorMod(choice, plain.blocks());
    try {
      List<String> lines = lazy.layout().dumpBlock(block);
      same("dump of a damaged file", null, broken);
      same("dump", lines, eager.layout().dumpBlock(block));
    } catch (FilterFormatException refusal) {
      checkRefusal(refusal, broken);
    }
  }

  /** Which entries of a faulty stash a lazy reader meets, and what it finds, is left open. */
  private boolean isUpToTheStashSearch() {
    return broken != null && plain.container.section("stash").length() > Long.BYTES;
  }

  private Boolean testLazily(long key) {
    try {
      return InMemory.test(lazy, key);
    } catch (UncheckedIOException e) {
      checkRefusal((DamagedFilterException) e.getCause(), broken);
      return null;
    }
  }

  private boolean[] testLazily(long[] keys) {
    try {
      boolean[] answers = new boolean[keys.length];
      InMemory.testAll(lazy, keys, answers);
      return answers;
    } catch (UncheckedIOException e) {
      checkRefusal((DamagedFilterException) e.getCause(), broken);
      return null;
    }
  }

  private interface Opening {
    FilterFile of(byte[] file) throws FilterFormatException;
  }

  private static FilterFile open(Opening opening, byte[] file, Rule expected) {
    try {
      FilterFile filter = opening.of(file);
      same("refusal", expected, null);
      return filter;
    } catch (FilterFormatException refusal) {
      checkRefusal(refusal, expected);
      return null;
    }
  }

  /** A refusal with a cause is a read out of bounds, which the library took for a changed file. */
  private static void checkRefusal(FilterFormatException refusal, Rule expected) {
    if (expected == null
        || Verdict.of(refusal) != expected.verdict()
        || refusal.getCause() != null) {
      throw new AssertionError("the plain reader says: " + expected, refusal);
    }
  }

  /** AssertJ would take most of the fuzzer's time. */
  private static void same(Object what, Object expected, Object found) {
    if (!Objects.equals(expected, found)) {
      throw new AssertionError(what + ": expected " + expected + ", found " + found);
    }
  }
}
