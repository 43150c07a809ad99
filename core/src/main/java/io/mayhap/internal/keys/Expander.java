package io.mayhap.internal.keys;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;

/**
 * Turns an entry that can stand for several keys into those keys. Each method takes the entry as
 * UTF-8, and throws IllegalArgumentException for a bad one before it has given any key.
 */
public interface Expander {
  /** Gives the keys for a build's solver. */
  void expand(byte[] utf8, int offset, int length, LongConsumer keys);

  /** Gives the keys for the overrides, each with what is said of it. */
  void spell(byte[] utf8, int offset, int length, Verb verb, BiConsumer<SpelledKey, Verb> keys);

  /**
   * The keys of the query that a key from {@link #spell} stands for, or none if it stands for many.
   */
  List<SpelledKey> queryOf(SpelledKey key);
}
