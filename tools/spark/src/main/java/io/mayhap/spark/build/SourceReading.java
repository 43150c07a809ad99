package io.mayhap.spark.build;

import io.mayhap.internal.stages.KeyFindings;
import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * What was read from some of the source's partitions. Each sends its own to every slice, so slices
 * that were fed by different readings of a source disagree.
 *
 * @param keys how many there were, duplicates too
 * @param sum the sum of their {@link HashTally}
 */
record SourceReading(long keys, long sum, KeyFindings findings) implements Serializable {
  static final SourceReading NOTHING = new SourceReading(0, 0, KeyFindings.NONE);

  static IllegalStateException changed(String how) {
    return new IllegalStateException(
        how
            + ", so nothing was published:"
            + " build from a source that does not change, such as a saved table");
  }

  static SourceReading fromWords(long[] words) {
    return new SourceReading(
        words[0], words[1], KeyFindings.fromWords(Arrays.copyOfRange(words, 2, words.length)));
  }

  long[] toWords() {
    return LongStream.concat(LongStream.of(keys, sum), Arrays.stream(findings.toWords())).toArray();
  }

  SourceReading and(SourceReading other) {
    return new SourceReading(keys + other.keys, sum + other.sum, findings.and(other.findings));
  }
}
