package io.mayhap.spark.build;

import java.io.Serializable;

/**
 * What was read from some of the source's partitions. Each sends its own to every slice, so slices
 * that were fed by different readings of a source disagree.
 *
 * @param keys how many there were, duplicates too
 * @param sum the sum of their {@link Tally}
 * @param keyLength the bytes in each hex key, or 0
 */
record SourceReading(long keys, long sum, int keyLength) implements Serializable {
  static final SourceReading NOTHING = new SourceReading(0, 0, 0);

  static SourceReading fromWords(long[] words) {
    return new SourceReading(words[0], words[1], (int) words[2]);
  }

  long[] toWords() {
    return new long[] {keys, sum, keyLength};
  }

  SourceReading and(SourceReading other) {
    if (keyLength != other.keyLength && keyLength != 0 && other.keyLength != 0) {
      throw new IllegalArgumentException(
          "some keys have %s hex digits and others %s, but a filter's keys have one length"
              .formatted(
                  2 * Math.min(keyLength, other.keyLength),
                  2 * Math.max(keyLength, other.keyLength)));
    }
    return new SourceReading(
        keys + other.keys, sum + other.sum, Math.max(keyLength, other.keyLength));
  }
}
