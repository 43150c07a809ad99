package io.mayhap.internal.entries;

import com.dynatrace.hash4j.hashing.ByteAccess;
import io.mayhap.internal.keys.KeyEncoder;
import io.mayhap.internal.keys.KeyForm;
import io.mayhap.internal.keys.SpelledKey;
import io.mayhap.internal.keys.Verb;
import io.mayhap.internal.overrides.Change;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Encodes entries for an intake, from any threads. An entry that is none throws
 * IllegalArgumentException, and then the intake has had no part of it.
 */
public final class KeyFeed {
  private final KeyEncoder encoder;
  private final Intake intake;

  /** Null if the entries are to be solved. */
  private final @Nullable Verb verb;

  private final LongPredicate matters;
  private final BooleanSupplier alsoChanges;
  private final LongConsumer solve;
  private final BiConsumer<SpelledKey, Verb> change;

  private KeyFeed(
      KeyEncoder encoder,
      Intake intake,
      @Nullable Verb verb,
      LongPredicate matters,
      BooleanSupplier alsoChanges) {
    this.encoder = encoder;
    this.intake = intake;
    this.verb = verb;
    this.matters = matters;
    this.solve = intake::solve;
    this.alsoChanges = alsoChanges;
    this.change = (key, said) -> intake.change(new Change(key, said));
  }

  public static KeyFeed toSolve(KeyEncoder encoder, Intake intake) {
    return toSolve(encoder, intake, () -> false);
  }

  /** While {@code alsoChanges} holds, an entry of ranked keys is also given as an addition. */
  public static KeyFeed toSolve(KeyEncoder encoder, Intake intake, BooleanSupplier alsoChanges) {
    return new KeyFeed(encoder, intake, null, key -> false, alsoChanges);
  }

  /** An entry of one key is kept only if its 64 bits matter. */
  public static KeyFeed toChange(
      KeyEncoder encoder, Intake intake, Verb verb, LongPredicate matters) {
    return new KeyFeed(encoder, intake, verb, matters, () -> false);
  }

  public Intake intake() {
    return intake;
  }

  KeyFeed into(Intake other) {
    return new KeyFeed(encoder, other, verb, matters, alsoChanges);
  }

  public void add(long key) {
    encoder.checkTakesLongs();
    if (verb == null) {
      intake.solve(key);
    } else if (matters.test(key)) {
      change.accept(SpelledKey.ofLong(key), verb);
    }
  }

  public void add(long[] keys) {
    encoder.checkTakesLongs();
    if (verb == null) {
      intake.solve(keys, keys.length);
    } else {
      for (long key : keys) {
        add(key);
      }
    }
  }

  public <T> void add(KeyForm<T> form, T entry, long offset, long length) {
    if (verb != null) {
      encoder.changes(form, entry, offset, length, verb, matters, change);
      return;
    }
    encoder.keys(form, entry, offset, length, solve);
    if (alsoChanges.getAsBoolean()) {
      encoder.changes(form, entry, offset, length, Verb.ADD, matters, change);
    }
  }

  public void allow(CharSequence entry) {
    if (encoder.rules().hasShapes()) {
      Verb said =
          verb == Verb.EXCEPT
              ? Verb.EXCEPT_AS_ALLOWED
              : verb == Verb.REMOVE ? Verb.DISALLOW : Verb.ALLOW;
      encoder.changes(KeyForm.STRING, entry, 0, 0, said, matters, change);
    } else if (verb == Verb.EXCEPT) {
      add(KeyForm.STRING, entry, 0, 0);
    } else {
      throw new IllegalArgumentException(
          "a filter of " + encoder.rules().type() + " keys has no allow rules: use an except list");
    }
  }

  public void add(CharSequence key) {
    add(KeyForm.STRING, key, 0, 0);
  }

  public void add(UUID key) {
    add(KeyForm.UUID, key, 0, 0);
  }

  public <T> void add(T key, long offset, long length, ByteAccess<T> access) {
    add(KeyForm.of(access), key, offset, length);
  }

  public void addWritten(byte[] utf8, int offset, int length) {
    add(KeyForm.UTF8, utf8, offset, length);
  }

  public void add(byte[] bytes, int offset, int length) {
    add(KeyForm.BYTES, bytes, offset, length);
  }
}
