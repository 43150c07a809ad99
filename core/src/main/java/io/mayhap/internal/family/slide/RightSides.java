package io.mayhap.internal.family.slide;

import org.jspecify.annotations.Nullable;

/**
 * What each key's picks must add up to: some low bits of its hash, XOR a value.
 *
 * @param count how many of the hashes are keys
 * @param values one for each hash, or null if all are 0
 * @param mustBeFree whether an equation that the others imply is bumped even if it holds. Which
 *     keys are bumped then depends on the hashes alone, so other sides can share the marks.
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record RightSides(
    long[] hashes, int count, int mask, int @Nullable [] values, int bits, boolean mustBeFree) {
  static RightSides fingerprints(long[] hashes, int count, int @Nullable [] flips, int bits) {
    return new RightSides(hashes, count, Slide.mask(bits), flips, bits, false);
  }

  int of(int key) {
    return ((int) hashes[key] & mask) ^ (values == null ? 0 : values[key]);
  }
}
