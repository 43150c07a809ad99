package io.mayhap.internal.entries;

import com.dynatrace.hash4j.hashing.ByteAccess;
import io.mayhap.internal.keys.Expander;
import io.mayhap.internal.keys.KeyEncoder;
import io.mayhap.internal.keys.SpelledKey;
import io.mayhap.internal.keys.Verb;
import io.mayhap.internal.overrides.Change;
import java.util.Objects;
import java.util.UUID;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Encodes entries for an intake, from any threads. An entry that is none throws
 * IllegalArgumentException, and then the intake has had no part of it.
 */
public final class KeyFeed {
  private final KeyEncoder encoder;
  private final @Nullable Expander expander;
  private final Intake intake;

  /** Null if the entries are to be solved. */
  private final @Nullable Verb verb;

  private final LongPredicate matters;
  private final LongConsumer solve;

  private KeyFeed(KeyEncoder encoder, Intake intake, @Nullable Verb verb, LongPredicate matters) {
    this.encoder = encoder;
    this.expander = encoder.expander();
    this.intake = intake;
    this.verb = verb;
    this.matters = matters;
    this.solve = intake::solve;
  }

  public static KeyFeed toSolve(KeyEncoder encoder, Intake intake) {
    return new KeyFeed(encoder, intake, null, key -> false);
  }

  /** An entry of one key is spelled and kept only if its 64 bits matter. */
  public static KeyFeed toChange(
      KeyEncoder encoder, Intake intake, Verb verb, LongPredicate matters) {
    return new KeyFeed(encoder, intake, verb, matters);
  }

  public Intake intake() {
    return intake;
  }

  KeyFeed into(Intake other) {
    return new KeyFeed(encoder, other, verb, matters);
  }

  public void add(long key) {
    encoder.checkTakesLongs();
    if (needsSpelling(key)) {
      change(SpelledKey.ofLong(key));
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

  public void add(CharSequence key) {
    if (expander != null) {
      byte[] utf8 = KeyEncoder.utf8(key);
      addWritten(utf8, 0, utf8.length);
    } else if (needsSpelling(encoder.encode(key))) {
      change(encoder.spell(key));
    }
  }

  public void add(UUID key) {
    if (expander != null) {
      add(key.toString());
    } else if (needsSpelling(encoder.encode(key))) {
      change(encoder.spell(key.toString()));
    }
  }

  /** The caller has checked the bounds, here and below. */
  public void addWritten(byte[] utf8, int offset, int length) {
    if (expander == null) {
      if (needsSpelling(encoder.encodeWritten(utf8, offset, length))) {
        change(encoder.spellWritten(utf8, offset, length));
      }
    } else if (verb == null) {
      expander.expand(utf8, offset, length, solve);
    } else {
      expander.spell(utf8, offset, length, verb, this::change);
    }
  }

  public void add(byte[] bytes, int offset, int length) {
    if (expander != null) {
      addWritten(bytes, offset, length);
    } else if (needsSpelling(encoder.encode(bytes, offset, length))) {
      change(encoder.spell(bytes, offset, length));
    }
  }

  public <T> void add(T key, long offset, long length, ByteAccess<T> access) {
    if (expander != null) {
      addWritten(KeyEncoder.copy(key, offset, length, access), 0, (int) length);
    } else if (needsSpelling(encoder.encode(key, offset, length, access))) {
      change(encoder.spell(key, offset, length, access));
    }
  }

  public void allow(CharSequence entry) {
    if (expander != null) {
      byte[] utf8 = KeyEncoder.utf8(entry);
      Verb said =
          verb == Verb.EXCEPT
              ? Verb.EXCEPT_AS_ALLOWED
              : verb == Verb.REMOVE ? Verb.DISALLOW : Verb.ALLOW;
      expander.spell(utf8, 0, utf8.length, said, this::change);
    } else if (verb == Verb.EXCEPT) {
      add(entry);
    } else {
      throw new IllegalArgumentException(
          "a filter of " + encoder.rules().type() + " keys has no allow rules: use an except list");
    }
  }

  /** Hands a key to the solver, if that is where it goes. */
  private boolean needsSpelling(long key) {
    if (verb == null) {
      intake.solve(key);
      return false;
    }
    return matters.test(key);
  }

  private void change(SpelledKey key) {
    change(key, Objects.requireNonNull(verb));
  }

  private void change(SpelledKey key, Verb said) {
    intake.change(new Change(key, said));
  }
}
