package io.mayhap.vectors;

import io.mayhap.FilterFile;
import io.mayhap.InMemory;
import io.mayhap.format.FilterFormatException;
import io.mayhap.vectors.plain.PlainFilter;
import io.mayhap.vectors.plain.Query;
import io.mayhap.vectors.plain.QueryAnswer;
import io.mayhap.vectors.plain.Rule;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Demands that the eager and the lazy reader of a filter do as the plain reader does. */
final class Comparison {
  /** Why the plain reader refuses the file, or null if it is sound. */
  final Rule broken;

  /** Each is null if that way of opening refuses the file. */
  private final PlainFilter plain;

  private final FilterFile lazy;
  private final FilterFile eager;
  private final Refusals refusals;

  Comparison(Refusals refusals, PlainFilter plain, FilterFile lazy, FilterFile eager) {
    this.refusals = refusals;
    this.broken = refusals.broken();
    this.plain = plain;
    this.lazy = lazy;
    this.eager = eager;
    if (lazy != null) {
      same("labels", plain.labels, lazy.info().labels());
      same("universe", plain.universe, lazy.info().universe());
      same("added keys", plain.overrides.added, lazy.info().addedKeys());
      same("excepted keys", plain.overrides.excepted, lazy.info().exceptedKeys());
    }
  }

  /** Opens any bytes as a filter. */
  static Comparison of(byte[] file) {
    PlainFilter plain = null;
    Rule broken = null;
    try {
      plain = PlainFilter.lazily(file);
      plain.verifyAll();
    } catch (Rule.Broken e) {
      broken = e.rule;
    }
    Refusals refusals = new Refusals(broken, false);
    FilterFile lazy = refusals.open(() -> InMemory.lazily(file), plain == null);
    return new Comparison(
        refusals, plain, lazy, refusals.open(() -> InMemory.eagerly(file), broken != null));
  }

  /** Tests 64-bit keys, singly and as a batch. */
  void test(long... keys) {
    if (lazy == null) {
      return;
    }
    boolean[] lazyBatch = refusals.unlessRefused(() -> testAll(lazy, keys));
    boolean[] eagerBatch = eager == null ? null : testAll(eager, keys);
    boolean anyRefused = false;
    for (int i = 0; i < keys.length; i++) {
      long key = keys[i];
      Boolean answer = refusals.unlessRefused(() -> InMemory.test(lazy, key));
      anyRefused |= answer == null;
      if (answer != null) {
        checkLazyAnswer("lazy answer", () -> expected(key), answer);
      }
      if (lazyBatch != null) {
        same("lazy batch", answer, lazyBatch[i]);
      }
      if (eager != null) {
        same("eager answer", answer, InMemory.test(eager, key));
        same("eager batch", answer, eagerBatch[i]);
      }
    }
    same("refusal of the lazy batch", anyRefused, lazyBatch == null);
  }

  /** Asks a query as a user would: singly, encoded and as a batch. */
  void ask(Query query) {
    if (lazy == null || isRefusedAsItMayBe(query)) {
      return;
    }
    if (eager == null) {
      askDamaged(query);
      return;
    }
    QueryAnswer expected = plain.answer(query);
    for (FilterFile filter : List.of(eager, lazy)) {
      same(query, expected, query.ask(filter));
      same(query, expected, query.askEncoded(filter));
      same(query, List.of(expected), Batches.ask(filter, List.of(query)));
    }
    if (query instanceof Query.Text text
        && expected != QueryAnswer.ERROR
        && plain.hosts == null
        && eager.info().digest().isEmpty()) {
      // Most keys get the same answer, so the answers alone would hide a wrong key.
      same(query, plain.keys.of(query).getFirst().key(), InMemory.encode(eager, text.value()));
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
      // A member is verified by itself, and the fault may lie elsewhere in its store.
      same(
          "dump of a damaged filter",
          null,
          plain.part.isMember() ? Rule.brokenBy(plain::verifyRules) : broken);
      if (eager != null) {
        same("dump", lines, eager.layout().dumpBlock(block));
      }
    } catch (FilterFormatException refusal) {
      refusals.check(refusal);
    }
  }

  /** The library converts all but a few names, and {@link HostQueriesTest} holds it to that. */
  private boolean isRefusedAsItMayBe(Query query) {
    return plain.mayRefuse(query)
        && refusals.unlessRefused(() -> query.ask(lazy)) == QueryAnswer.ERROR;
  }

  /** Any other exception than a refusal fails the test, as does an answer that cannot be right. */
  private void askDamaged(Query query) {
    QueryAnswer answer = refusals.unlessRefused(() -> query.ask(lazy));
    if (answer != null) {
      checkLazyAnswer(query, () -> plain.answer(query), answer);
    }
  }

  private boolean expected(long key) {
    QueryAnswer answer = plain.answer(new Query.Int(key));
    return answer == QueryAnswer.ERROR ? plain.trace(key).maybe() : answer == QueryAnswer.MAYBE;
  }

  private <T> void checkLazyAnswer(Object what, Supplier<T> expected, T found) {
    if (!isUpToTheSearch()) {
      try {
        same(what, expected.get(), found);
      } catch (Rule.Broken e) {
        // A host's levels can be tested in any order, and the first that is listed ends it.
        same(
            what + " of a file that breaks " + e.rule,
            true,
            plain.hosts != null && found == QueryAnswer.MAYBE);
      }
    }
  }

  /**
   * Which entries of a faulty stash or table a lazy reader meets, and what it finds, is left open.
   */
  boolean isUpToTheSearch() {
    return broken != null
        && (plain.part.sections().stream()
                .anyMatch(s -> s.name().endsWith("stash") && s.length() > Long.BYTES)
            || Rule.brokenBy(plain.overrides::verifyRules) != null);
  }

  private static boolean[] testAll(FilterFile filter, long[] keys) {
    boolean[] answers = new boolean[keys.length];
    InMemory.testAll(filter, keys, answers);
    return answers;
  }

  /** AssertJ would take most of the fuzzer's time. */
  static void same(Object what, Object expected, Object found) {
    if (!Objects.equals(expected, found)) {
      throw new AssertionError(what + ": expected " + expected + ", found " + found);
    }
  }
}
