package io.mayhap.internal.entries;

import io.mayhap.internal.build.Pipeline;
import io.mayhap.internal.keys.CanonicalKey;
import io.mayhap.internal.keys.KeyCodec;
import io.mayhap.internal.keys.KeyForm;
import io.mayhap.internal.keys.Verb;
import io.mayhap.internal.overrides.Change;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Takes entries from any threads to where they go: to a solver as 64 bits, or to the overrides as
 * changes. An entry that is none throws IllegalArgumentException, and no part of it goes anywhere.
 */
public final class KeyFeed {
  private final KeyCodec codec;
  private final Verb verb;
  private final LongPredicate matters;
  private final Consumer<Change> changes;
  private final Consumer<Throwable> losses;

  /** Null if the filter is solved already. */
  private final @Nullable Solver solver;

  private final BiConsumer<CanonicalKey, Verb> change;

  private record Solver(Pipeline pipeline, BooleanSupplier alsoChanges) implements LongConsumer {
    @Override
    public void accept(long key) {
      pipeline.add(key);
    }
  }

  private KeyFeed(
      KeyCodec codec,
      Verb verb,
      LongPredicate matters,
      Consumer<Change> changes,
      Consumer<Throwable> losses,
      @Nullable Solver solver) {
    this.codec = codec;
    this.verb = verb;
    this.matters = matters;
    this.changes = changes;
    this.losses = losses;
    this.solver = solver;
    this.change = (key, said) -> changes.accept(new Change(key, said));
  }

  /** Allow rules go to the log. While {@code alsoChanges} holds, so do entries of ranked keys. */
  public static KeyFeed toSolve(
      KeyCodec codec, Pipeline pipeline, Consumer<Change> log, BooleanSupplier alsoChanges) {
    Consumer<Change> changes =
        change -> {
          pipeline.checkOpen();
          log.accept(change);
        };
    Solver solver = new Solver(pipeline, alsoChanges);
    return new KeyFeed(codec, Verb.ADD, key -> false, changes, pipeline::abandon, solver);
  }

  /** An entry of one key is kept only if its 64 bits matter. */
  public static KeyFeed toChange(
      KeyCodec codec,
      Verb verb,
      LongPredicate matters,
      Consumer<Change> changes,
      Consumer<Throwable> losses) {
    return new KeyFeed(codec, verb, matters, changes, losses, null);
  }

  public void add(long key) {
    codec.checkTakesLongs();
    if (solver != null) {
      solver.accept(key);
    } else if (matters.test(key)) {
      change.accept(CanonicalKey.ofLong(key), verb);
    }
  }

  public void add(long[] keys) {
    codec.checkTakesLongs();
    if (solver != null) {
      solver.pipeline.add(keys, keys.length);
    } else {
      for (long key : keys) {
        add(key);
      }
    }
  }

  public <T> void add(KeyForm<T> form, T entry, long offset, long length) {
    if (solver != null) {
      codec.keys(form, entry, offset, length, solver);
    }
    if (givesChanges()) {
      codec.changes(form, entry, offset, length, verb, matters, change);
    }
  }

  public void allow(CharSequence entry) {
    if (codec.rules().hasShapes()) {
      Verb said =
          verb == Verb.EXCEPT
              ? Verb.EXCEPT_AS_ALLOWED
              : verb == Verb.REMOVE ? Verb.DISALLOW : Verb.ALLOW;
      codec.changes(KeyForm.STRING, entry, 0, 0, said, matters, change);
    } else if (verb == Verb.EXCEPT) {
      add(KeyForm.STRING, entry, 0, 0);
    } else {
      throw new IllegalArgumentException(
          "a filter of " + codec.rules().type() + " keys has no allow rules: use an except list");
    }
  }

  /** Takes a change that was encoded elsewhere. */
  public void change(Change encoded) {
    changes.accept(encoded);
  }

  /** Records that entries were lost. */
  public void abandon(Throwable cause) {
    losses.accept(cause);
  }

  public Batch newBatch() {
    return new Batch();
  }

  private boolean givesChanges() {
    return solver == null || solver.alsoChanges.getAsBoolean();
  }

  /** Entries that one thread has encoded, to be handed over all at once. */
  public final class Batch {
    private final LongList keys = new LongList(64);
    private final List<Change> said = new ArrayList<>();
    private final LongConsumer toKeys = this::keep;

    /** That of the latest entry, or negative if entries have none. */
    private int value = -1;

    /** For a pipeline of pairs. All of a batch's entries have values, or none has. */
    public void addPair(int value, byte[] utf8, int offset, int length) {
      this.value = value;
      add(utf8, offset, length);
    }

    public void add(byte[] utf8, int offset, int length) {
      if (solver != null) {
        codec.keys(KeyForm.UTF8, utf8, offset, length, toKeys);
      }
      if (givesChanges()) {
        codec.changes(KeyForm.UTF8, utf8, offset, length, verb, matters, this::say);
      }
    }

    public void clear() {
      keys.clear();
      said.clear();
    }

    private void keep(long key) {
      keys.add(key);
      if (value >= 0) {
        keys.add(value);
      }
    }

    private void say(CanonicalKey key, Verb word) {
      said.add(new Change(key, word));
    }

    public void handOver() {
      if (solver != null && value >= 0) {
        solver.pipeline.addPairs(keys.array(), keys.size());
      } else if (solver != null && keys.size() > 0) {
        solver.pipeline.add(keys.array(), keys.size());
      }
      said.forEach(changes);
    }
  }
}
