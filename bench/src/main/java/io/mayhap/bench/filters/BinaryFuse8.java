package io.mayhap.bench.filters;

import io.mayhap.internal.container.Mixer;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * The three-wise binary fuse filter of Graf and Lemire (2022), with 8-bit fingerprints. A key has
 * one slot in each of three consecutive segments, and the three XOR to its fingerprint.
 */
public final class BinaryFuse8 {
  private static final int ARITY = 3;
  private static final int MAX_SEGMENT_BITS = 18;
  private static final int MAX_SEEDS = 100;

  private final long seed;
  private final int segmentLength;
  private final int segmentMask;
  private final long firstSlots;
  private final byte[] slots;

  /** Fields stay in registers, where the JIT would rebuild constants, as in Mayhap's kernels. */
  private final long firstMultiplier;

  private final long secondMultiplier;

  private BinaryFuse8(long seed, int segmentLength, byte[] slots) {
    this.seed = seed;
    this.segmentLength = segmentLength;
    this.segmentMask = segmentLength - 1;
    this.firstSlots = slots.length - (ARITY - 1L) * segmentLength;
    this.slots = slots;
    this.firstMultiplier = Mixer.FIRST;
    this.secondMultiplier = Mixer.SECOND;
  }

  /** Builds the filter of these keys, which must be distinct, at the paper's size. */
  public static BinaryFuse8 of(long[] keys) {
    double log = Math.log(Math.max(keys.length, 2));
    int segmentLength = 1 << Math.min((int) (log / Math.log(3.33) + 2.25), MAX_SEGMENT_BITS);
    double slotsPerKey = Math.max(1.125, 0.875 + 0.25 * Math.log(1e6) / log);
    int segments = Math.max(ARITY, (int) Math.ceil(keys.length * slotsPerKey / segmentLength));
    byte[] slots = new byte[segments * segmentLength];
    for (int attempt = 1; attempt <= MAX_SEEDS; attempt++) {
      var filter = new BinaryFuse8(Mixer.mix(attempt), segmentLength, slots);
      long[] hashes = filter.hashesBySegment(keys);
      int[] owned = new int[slots.length + 1];
      if (filter.peel(hashes, owned)) {
        filter.assign(hashes, owned);
        return filter;
      }
    }
    throw new IllegalArgumentException("no seed fits these keys: are they distinct?");
  }

  /** Returns false only if the key is not in the set. */
  public boolean mayContain(long key) {
    return residue(Mixer.fold(Mixer.scatter(key + seed, firstMultiplier, secondMultiplier))) == 0;
  }

  /** Returns the size of the fingerprints. */
  public long bytes() {
    return slots.length;
  }

  void writeTo(OutputStream stream) throws IOException {
    var out = new DataOutputStream(stream);
    out.writeLong(seed);
    out.writeInt(segmentLength);
    out.write(slots);
  }

  static BinaryFuse8 readFrom(InputStream stream) throws IOException {
    var in = new DataInputStream(stream);
    return new BinaryFuse8(in.readLong(), in.readInt(), in.readAllBytes());
  }

  private byte residue(long hash) {
    int first = first(hash);
    int fingerprint = (int) (hash ^ (hash >>> 32));
    return (byte)
        (fingerprint ^ slots[first] ^ slots[second(first, hash)] ^ slots[third(first, hash)]);
  }

  private int first(long hash) {
    return (int) Math.unsignedMultiplyHigh(hash, firstSlots);
  }

  private int second(int first, long hash) {
    return (first + segmentLength) ^ ((int) (hash >>> MAX_SEGMENT_BITS) & segmentMask);
  }

  private int third(int first, long hash) {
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
    byte[] counts = new byte[slots.length];
    long[] xors = new long[slots.length];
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
    for (int end = segmentLength; end <= slots.length; end += segmentLength) {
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

  private void assign(long[] hashes, int[] owned) {
    for (int i = hashes.length - 1; i >= 0; i--) {
      slots[owned[i]] = residue(hashes[i]);
    }
  }
}
