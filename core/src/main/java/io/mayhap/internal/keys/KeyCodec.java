package io.mayhap.internal.keys;

import com.dynatrace.hash4j.hashing.ByteAccess;
import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * All that a key type does: it turns an entry into keys, and a query into probes. It never asks a
 * filter. What cannot be a key throws IllegalArgumentException before any key is given, and no
 * message quotes it, since it may be a secret. Safe for any number of threads.
 */
public abstract sealed class KeyCodec permits SingleKeyCodec, HostCodec {
  static final ByteAccess<byte[]> ARRAYS = ByteAccess.forByteArray();
  static final Hasher64 XXH3 = Hashing.xxh3_64();

  KeyCodec() {}

  /** A codec for the queries of a filter that holds these shapes. */
  public static KeyCodec of(KeyRules rules, Shapes shapes) {
    return create(rules, shapes, false);
  }

  /** A codec for entries. The first hex key sets the length of all, and keys add their shapes. */
  public static KeyCodec forBuilding(KeyRules rules, Shapes shapes) {
    return create(rules, shapes, true);
  }

  private static KeyCodec create(KeyRules rules, Shapes shapes, boolean learns) {
    return switch (rules.type()) {
      case TEXT -> new TextCodec(rules.ignoreCase());
      case BYTES -> new BytesCodec();
      case HEX ->
          rules.digest() == null
              ? new HexCodec(rules, learns)
              : new PasswordCodec(rules, rules.digest());
      case U64 -> new U64Codec();
      case HOST -> new HostCodec(shapes);
    };
  }

  public abstract KeyRules rules();

  /** Those that it was made with, and those of the entries whose keys it has given. */
  public Shapes shapes() {
    return Shapes.NONE;
  }

  /** Throws unless a {@code long} is a key here, in which case it is its own 64 bits. */
  public void checkTakesLongs() {
    throw new IllegalArgumentException(
        "a long is not a key of a " + rules().type() + " filter: give a string or bytes");
  }

  /** Gives an entry's keys, for a solver. */
  public abstract <T> void keys(
      KeyForm<T> form, T entry, long offset, long length, LongConsumer keys);

  /**
   * Gives an entry's keys for the overrides, each with what is said of it. An entry of one key is
   * left out unless its 64 bits matter.
   */
  public abstract <T> void changes(
      KeyForm<T> form,
      T entry,
      long offset,
      long length,
      Verb verb,
      LongPredicate matters,
      BiConsumer<CanonicalKey, Verb> keys);

  /** Adds a query's probes to an empty buffer. */
  public abstract <T> void probe(KeyForm<T> form, T query, long offset, long length, Probes out);

  /** A query's probes of every shape, with their canonical forms. */
  public final <T> Probes exactly(KeyForm<T> form, T query, long offset, long length) {
    Probes probes = Probes.exact();
    probe(form, query, offset, length, probes);
    return probes;
  }

  /** This codec, if a query is the same one key as that entry, so that it needs no buffer. */
  public @Nullable SingleKeyCodec direct() {
    return null;
  }

  /** The query that a key from {@link #changes} stands for. It has no probe if there are many. */
  public abstract Probes queryOf(CanonicalKey key);

  /** Whether the family's sections hold this very key, given their answers for 64 bits. */
  public abstract boolean isListed(CanonicalKey key, LongPredicate passes);

  /** Whether an except list overrules every query that a key stands for, where keys are ranked. */
  public boolean isExempt(CanonicalKey key, Overrides overrides) {
    return false;
  }

  /** The other key that is as close to a query as this one, if there is one. */
  public @Nullable CanonicalKey twin(CanonicalKey level) {
    return null;
  }

  /** A key as a list would write it, for a message about a key that is no secret. */
  public abstract String show(CanonicalKey key);
}
