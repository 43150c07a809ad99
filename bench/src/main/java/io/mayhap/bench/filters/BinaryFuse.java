package io.mayhap.bench.filters;

import io.mayhap.internal.container.Mixer;
import java.util.function.Function;

/**
 * The three-wise binary fuse filter of Graf and Lemire (2022). A key has one slot in each of three
 * consecutive segments, and the three XOR to its fingerprint. Each width has a subclass.
 */
public abstract class BinaryFuse {
  private static final int ARITY = 3;
  private static final int MAX_SEGMENT_BITS = 18;
  private static final int MAX_SEEDS = 100;

  private final long seed;
  private final int slots;
  private final int segmentLength;
  private final int segmentMask;
  private final long firstSlots;

  /** Fields stay in registers, where the JIT would rebuild constants, as in Mayhap's kernels. */
  private final long firstMultiplier;

  private final long secondMultiplier;

  /** The paper's size for so many keys. */
  record Shape(long seed, int segmentLength, int slots) {
    static Shape of(int keys, int attempt) {
      double log = Math.log(Math.max(keys, 2));
      int segmentLength = 1 << Math.min((int) (log / Math.log(3.33) + 2.25), MAX_SEGMENT_BITS);
      double slotsPerKey = Math.max(1.125, 0.875 + 0.25 * Math.log(1e6) / log);
      int segments = Math.max(ARITY, (int) Math.ceil(keys * slotsPerKey / segmentLength));
      return new Shape(Mixer.mix(attempt), segmentLength, segments * segmentLength);
    }
  }

  BinaryFuse(Shape shape) {
    this.seed = shape.seed();
    this.slots = shape.slots();
    this.segmentLength = shape.segmentLength();
    this.segmentMask = segmentLength - 1;
    this.firstSlots = slots - (ARITY - 1L) * segmentLength;
    this.firstMultiplier = Mixer.FIRST;
    this.secondMultiplier = Mixer.SECOND;
  }

  /** Builds the filter of these keys, which must be distinct. */
  static <F extends BinaryFuse> F build(long[] keys, Function<Shape, F> empty) {
    for (int attempt = 1; attempt <= MAX_SEEDS; attempt++) {
      F filter = empty.apply(Shape.of(keys.length, attempt));
      BinaryFuse fuse = filter;
      long[] hashes = fuse.hashesBySegment(keys);
      int[] owned = new int[fuse.slots + 1];
      if (fuse.peel(hashes, owned)) {
        for (int i = hashes.length - 1; i >= 0; i--) {
          fuse.assign(owned[i], hashes[i]);
        }
        return filter;
      }
    }
    throw new IllegalArgumentException("no seed fits these keys: are they distinct?");
  }

  /** Sets a slot, which is still 0, so that this hash passes. */
  abstract void assign(int slot, long hash);

  final Shape shape() {
    return new Shape(seed, segmentLength, slots);
  }

  final long hash(long key) {
    return Mixer.fold(Mixer.scatter(key + seed, firstMultiplier, secondMultiplier));
  }

  static int fingerprint(long hash) {
    return (int) (hash ^ (hash >>> 32));
  }

  final int first(long hash) {
    return (int) Math.unsignedMultiplyHigh(hash, firstSlots);
  }

  final int second(int first, long hash) {
    return (first + segmentLength) ^ ((int) (hash >>> MAX_SEGMENT_BITS) & segmentMask);
  }

  final int third(int first, long hash) {
    return (first + 2 * segmentLength) ^ ((int) hash & segmentMask);
  }

  /** Orders the hashes by their top bits, and so by segment: the later passes stay in cache. */
  private long[] hashesBySegment(long[] keys) {
    int shift = Long.numberOfLeadingZeros(firstSlots / segmentLength);
    int[] starts = new int[(1 << (Long.SIZE - shift)) + 1];
    for (long key : keys) {
      starts[(int) (Mixer.mix(key + seed) >>> shift) + 1]++;
    }
    for (int i = 1; i < starts.length; i++) {
      starts[i] += starts[i - 1];
    }
    long[] hashes = new long[keys.length];
    for (long key : keys) {
      long hash = Mixer.mix(key + seed);
      hashes[starts[(int) (hash >>> shift)]++] = hash;
    }
    return hashes;
  }

  /**
   * Removes keys that are alone in a slot until none is left, and says whether all went. Leaves
   * {@code hashes} in the order of removal, with each one's slot at the same index of {@code
   * queue}. The queue is first in, first out, and grows without a branch, so that misses overlap.
   */
  private boolean peel(long[] hashes, int[] queue) {
    byte[] counts = new byte[slots];
    long[] xors = new long[slots];
    for (long hash : hashes) {
      int first = first(hash);
      int second = second(first, hash);
      int third = third(first, hash);
      counts[first]++;
      counts[second]++;
      counts[third]++;
      xors[first] ^= hash;
      xors[second] ^= hash;
      xors[third] ^= hash;
    }
    int peeled = 0;
    int tail = 0;
    for (int end = segmentLength; end <= slots; end += segmentLength) {
      int head = tail;
      for (int slot = end - segmentLength; slot < end; slot++) {
        queue[tail] = slot;
        tail += isReady(counts[slot], slot, end);
      }
      while (head < tail) {
        int slot = queue[head++];
        if (counts[slot] != 1) {
          continue;
        }
        long hash = xors[slot];
        hashes[peeled] = hash;
        queue[peeled++] = slot;
        int first = first(hash);
        int second = second(first, hash);
        int third = third(first, hash);
        xors[first] ^= hash;
        xors[second] ^= hash;
        xors[third] ^= hash;
        queue[tail] = first;
        tail += isReady(--counts[first], first, end);
        queue[tail] = second;
        tail += isReady(--counts[second], second, end);
        queue[tail] = third;
        tail += isReady(--counts[third], third, end);
      }
    }
    return peeled == hashes.length;
  }

  /** Returns 1 if the slot holds one key and the scan, now at {@code end}, will not meet it. */
  private static int isReady(byte count, int slot, int end) {
    return ((((count & 0xff) ^ 1) - 1) & (slot - end)) >>> 31;
  }
}
