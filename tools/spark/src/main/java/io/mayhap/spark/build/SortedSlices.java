package io.mayhap.spark.build;

import io.mayhap.internal.stages.KeyFindings;
import io.mayhap.internal.stages.StagedPlan;
import java.io.Serializable;
import java.math.BigInteger;
import java.util.List;

/** The sorted slices, which from here on are the build's keys. */
record SortedSlices(List<Slice> slices) implements Serializable {
  SortedSlices {
    if (slices.stream().map(Slice::reading).distinct().count() > 1) {
      throw SourceReading.changed("a repeated task read other keys than its first attempt");
    }
  }

  /** The distinct hashes, however many seats each has. */
  long keys() {
    return slices.stream().mapToLong(Slice::keys).sum();
  }

  HashTally tally() {
    HashTally all = new HashTally();
    slices.forEach(slice -> all.add(slice.tally().count(), slice.tally().sum()));
    return all;
  }

  KeyFindings findings() {
    return slices.getFirst().reading().findings();
  }

  /** The slice that a hash belongs to. */
  static int sliceOf(long hash, int slices) {
    return (int) Math.unsignedMultiplyHigh(hash, slices);
  }

  /** How many ranges begin in earlier slices. The last may run on into later ones. */
  long rangesBefore(StagedPlan plan, int slice) {
    if (slice == 0) {
      return 0;
    }
    return slice == slices.size() ? plan.ranges() : plan.rangeOf(lastHashBefore(slice)) + 1;
  }

  /** The highest hash that {@link #sliceOf} puts in an earlier slice. */
  private long lastHashBefore(int slice) {
    return BigInteger.valueOf(slice)
        .shiftLeft(Long.SIZE)
        .subtract(BigInteger.ONE)
        .divide(BigInteger.valueOf(slices.size()))
        .longValue();
  }
}
