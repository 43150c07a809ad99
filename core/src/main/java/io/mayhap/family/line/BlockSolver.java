package io.mayhap.family.line;

import static io.mayhap.family.line.Line.UNKNOWNS;
import static io.mayhap.family.line.Line.pick;

import java.util.Arrays;

/**
 * Solves one block for as many of the next keys as it can hold.
 *
 * <p>Plain elimination waits on a load and a mispredicted branch at every step. This does less, in
 * straight loops. The first keys are sparse enough to <em>peel</em>: each gets an unknown that no
 * later-peeled key picks. That leaves at most 32 free unknowns, so each other key becomes one word,
 * its coefficients below its fingerprint, and only those few words need elimination.
 */
final class BlockSolver {
  /** Five picks a key peel up to about 0.7 keys an unknown. */
  private static final int SPARSE_KEYS = 42;

  /** A dependent key may agree with the block, so a few more than 64 are tried. */
  private static final int MAX_KEYS = UNKNOWNS + 2;

  private static final int MAX_FREE = Integer.SIZE;

  private final int fingerprintMask;
  private final long[] equations = new long[MAX_KEYS];
  private final int[] fingerprints = new int[MAX_KEYS];
  private final long[] rows = new long[SPARSE_KEYS];
  private final int[] peeledKeys = new int[SPARSE_KEYS + 1];
  private final long[] ownUnknowns = new long[SPARSE_KEYS + 1];
  private final int[] denseKeys = new int[MAX_KEYS];
  private final long[] dense = new long[MAX_KEYS];
  private final int[] freeUnknowns = new int[MAX_FREE];

  /** Each unknown as a sum of the free ones (low half) and a constant (high half). */
  private final long[] terms = new long[UNKNOWNS];

  private final int[] values = new int[UNKNOWNS];
  private int peeled;
  private int denseCount;

  BlockSolver(int bits) {
    this.fingerprintMask = -1 >>> (Integer.SIZE - bits);
  }

  /** The unknowns that the last call found. */
  int[] values() {
    return values;
  }

  /** Returns an end such that the block holds the keys from {@code from} up to it. */
  int solve(long[] hashes, int from) {
    int count = Math.min(MAX_KEYS, hashes.length - from);
    for (int key = 0; key < count; key++) {
      equations[key] = Line.equation(hashes[from + key]);
      fingerprints[key] = Line.fingerprint(hashes[from + key]) & fingerprintMask;
    }
    int sparse = Math.min(SPARSE_KEYS, count);
    denseCount = 0;
    for (long unpeeled = peel(sparse); unpeeled != 0; unpeeled &= unpeeled - 1) {
      denseKeys[denseCount++] = Long.numberOfTrailingZeros(unpeeled);
    }
    for (int key = sparse; key < count; key++) {
      denseKeys[denseCount++] = key;
    }
    substitutePeeled();
    int consistent = eliminate();
    assign(consistent);
    return from + (consistent == denseCount ? count : denseKeys[consistent]);
  }

  /** Peels the first keys in rounds. Returns, as bits, those that had to be set aside. */
  private long peel(int count) {
    long once = 0;
    long twice = 0;
    for (int key = 0; key < count; key++) {
      long e = equations[key];
      long row =
          (1L << pick(e, 0))
              ^ (1L << pick(e, 1))
              ^ (1L << pick(e, 2))
              ^ (1L << pick(e, 3))
              ^ (1L << pick(e, 4));
      rows[key] = row;
      twice |= once & row;
      once |= row;
    }
    long left = (1L << count) - 1;
    long setAside = 0;
    int done = 0;
    while (left != 0) {
      long single = once & ~twice;
      if (single == 0) {
        setAside |= Long.highestOneBit(left);
        left &= ~setAside;
      }
      once = 0;
      twice = 0;
      for (long rest = left; rest != 0; rest &= rest - 1) {
        int key = Long.numberOfTrailingZeros(rest);
        long own = rows[key] & single;
        long peels = (own | -own) >> 63;
        peeledKeys[done] = key;
        ownUnknowns[done] = own & -own;
        done -= (int) peels;
        left ^= rest & -rest & peels;
        long kept = rows[key] & ~peels;
        twice |= once & kept;
        once |= kept;
      }
    }
    peeled = done;
    return setAside;
  }

  /** Writes the dense keys in terms of the free unknowns. Any past the 32nd stay 0. */
  private void substitutePeeled() {
    long free = -1;
    for (int i = 0; i < peeled; i++) {
      free ^= ownUnknowns[i];
    }
    Arrays.fill(terms, 0);
    for (int i = 0; free != 0 && i < MAX_FREE; i++, free &= free - 1) {
      freeUnknowns[i] = Long.numberOfTrailingZeros(free);
      terms[freeUnknowns[i]] = 1L << i;
    }
    for (int i = peeled - 1; i >= 0; i--) {
      terms[Long.numberOfTrailingZeros(ownUnknowns[i])] = inFreeTerms(peeledKeys[i]);
    }
    for (int i = 0; i < denseCount; i++) {
      dense[i] = inFreeTerms(denseKeys[i]);
    }
  }

  private long inFreeTerms(int key) {
    long e = equations[key];
    return ((long) fingerprints[key] << MAX_FREE)
        ^ terms[(int) pick(e, 0)]
        ^ terms[(int) pick(e, 1)]
        ^ terms[(int) pick(e, 2)]
        ^ terms[(int) pick(e, 3)]
        ^ terms[(int) pick(e, 4)];
  }

  /** Gauss-Jordan elimination in key order. Returns how many rows precede a contradiction. */
  private int eliminate() {
    long[] dense = this.dense;
    int count = denseCount;
    for (int i = 0; i < count; i++) {
      long row = dense[i];
      if ((int) row != 0) {
        int toSign = Long.SIZE - 1 - Long.numberOfTrailingZeros(row);
        for (int j = 0; j < count; j++) {
          dense[j] ^= row & ((dense[j] << toSign) >> 63);
        }
        dense[i] = row;
      } else if (row != 0) {
        return i;
      }
    }
    return count;
  }

  private void assign(int consistent) {
    Arrays.fill(values, 0);
    for (int i = 0; i < consistent; i++) {
      if (dense[i] != 0) {
        values[freeUnknowns[Long.numberOfTrailingZeros(dense[i])]] = (int) (dense[i] >>> MAX_FREE);
      }
    }
    for (int i = peeled - 1; i >= 0; i--) {
      long e = equations[peeledKeys[i]];
      values[Long.numberOfTrailingZeros(ownUnknowns[i])] =
          fingerprints[peeledKeys[i]]
              ^ values[(int) pick(e, 0)]
              ^ values[(int) pick(e, 1)]
              ^ values[(int) pick(e, 2)]
              ^ values[(int) pick(e, 3)]
              ^ values[(int) pick(e, 4)];
    }
  }
}
