package io.mayhap.internal.family.line;

import static io.mayhap.internal.family.line.Line.PICK_BITS;
import static io.mayhap.internal.family.line.Line.UNKNOWNS;
import static io.mayhap.internal.family.line.Line.pick;

import java.util.Arrays;

/**
 * Solves one block for as many of the next keys as it can hold.
 *
 * <p>Plain elimination waits on a load and a mispredicted branch at every step. This works in
 * straight loops instead. A key that picks an unknown which no key before it has is
 * <em>sparse</em>: it can always be satisfied through that unknown. The others are <em>dense</em>.
 * Written in terms of the unknowns that no sparse key owns, each fits in one word together with 16
 * bits of its fingerprint, and only those words need elimination, in a loop with no branch.
 */
final class BlockSolver {
  private static final int MAX_KEYS = UNKNOWNS + 2;

  /** Longer fingerprints are solved in two passes. */
  private static final int PASS_BITS = 16;

  /** About 37 unknowns are free. Any past this number stay 0. */
  private static final int MAX_FREE = Long.SIZE - PASS_BITS;

  private static final long PICKS = -1L << Integer.SIZE;
  private static final int LAST_PICK_SHIFT = Long.SIZE - Line.PICKS * PICK_BITS;

  private final int bits;
  private final int triedKeys;

  /** The keys of each kind: their picks in the high half, and their fingerprints in the low. */
  private final long[] sparse = new long[MAX_KEYS];

  private final long[] dense = new long[MAX_KEYS];
  private final long[] ownUnknowns = new long[MAX_KEYS];
  private final int[] denseKeys = new int[MAX_KEYS];
  private final long[] rows = new long[MAX_KEYS];
  private final int[] freeUnknowns = new int[MAX_FREE];
  private final long[] terms = new long[UNKNOWNS];
  private final int[] values = new int[UNKNOWNS];
  private int sparseCount;
  private int denseCount;
  private long owned;

  BlockSolver(int bits) {
    this.bits = bits;
    // A dependent key may agree with a short fingerprint, so then more than 64 are worth trying.
    this.triedKeys = bits < 4 ? MAX_KEYS : UNKNOWNS;
  }

  /** The unknowns that the last call found. The next overwrites them. */
  int[] values() {
    return values;
  }

  /** Returns an end such that the block holds the keys from {@code from} up to it. */
  int solve(long[] hashes, int from) {
    int count = Math.min(triedKeys, hashes.length - from);
    classify(hashes, from, count);
    Arrays.fill(values, 0);
    int consistent = denseCount;
    for (int shift = 0; shift < bits; shift += PASS_BITS) {
      substitute(shift);
      consistent = eliminate(consistent);
      for (int i = 0; i < consistent; i++) {
        if (rows[i] != 0) {
          int unknown = freeUnknowns[Long.numberOfTrailingZeros(rows[i])];
          values[unknown] |= (int) (rows[i] >>> MAX_FREE) << shift;
        }
      }
    }
    satisfySparse();
    return from + (consistent == denseCount ? count : denseKeys[consistent]);
  }

  private void classify(long[] hashes, int from, int count) {
    long fingerprintMask = (1L << bits) - 1;
    long seen = 0;
    long pivots = 0;
    int sparseKeys = 0;
    for (int key = 0; key < count; key++) {
      long hash = hashes[from + key];
      long e = Line.equation(hash);
      long row =
          (1L << pick(e, 0))
              ^ (1L << pick(e, 1))
              ^ (1L << pick(e, 2))
              ^ (1L << pick(e, 3))
              ^ (1L << pick(e, 4));
      long own = Long.lowestOneBit(row & ~seen);
      seen |= row;
      pivots |= own;
      long fingerprint = bits > Byte.SIZE ? Line.fingerprint(hash) : Line.firstByte(e);
      long word = (e & PICKS) | (fingerprint & fingerprintMask);
      // The key is written to both lists and kept in one, which spares a branch.
      sparse[sparseKeys] = word;
      ownUnknowns[sparseKeys] = own;
      dense[key - sparseKeys] = word;
      denseKeys[key - sparseKeys] = key;
      sparseKeys += (int) (-own >>> 63);
    }
    owned = pivots;
    sparseCount = sparseKeys;
    denseCount = count - sparseKeys;
  }

  /** Writes each dense key as a row: its free unknowns, and above them what they must sum to. */
  private void substitute(int shift) {
    long[] terms = this.terms;
    Arrays.fill(terms, 0);
    long free = ~owned;
    for (int i = 0; free != 0 && i < MAX_FREE; i++, free &= free - 1) {
      freeUnknowns[i] = Long.numberOfTrailingZeros(free);
      terms[freeUnknowns[i]] = 1L << i;
    }
    for (int i = 0; i < sparseCount; i++) {
      terms[Long.numberOfTrailingZeros(ownUnknowns[i])] = row(terms, sparse[i], shift);
    }
    for (int i = 0; i < denseCount; i++) {
      rows[i] = row(terms, dense[i], shift);
    }
  }

  private static long row(long[] terms, long key, int shift) {
    int n = terms.length;
    return ((key >>> shift << MAX_FREE) ^ terms[index(key, 0, n)])
        ^ (terms[index(key, 1, n)] ^ terms[index(key, 2, n)])
        ^ (terms[index(key, 3, n)] ^ terms[index(key, 4, n)]);
  }

  /** A pick, counted from the last. Masked by the length of its array, it needs no bounds check. */
  private static int index(long key, int pick, int length) {
    return ((int) (key >>> LAST_PICK_SHIFT) >>> (pick * PICK_BITS)) & (length - 1);
  }

  /** Gauss-Jordan elimination in key order. Returns how many rows precede a contradiction. */
  private int eliminate(int count) {
    long[] rows = this.rows;
    int i = 0;
    // Three pivots a sweep, which stay in registers, save most of its loads and stores.
    for (; i + 3 <= count; i += 3) {
      long a = rows[i];
      long b = reduce(rows[i + 1], a, toSign(a));
      long c = reduce(reduce(rows[i + 2], a, toSign(a)), b, toSign(b));
      if (isEmpty(a) || isEmpty(b) || isEmpty(c)) {
        break;
      }
      sweep(rows, count, a, b, c);
      b = reduce(b, c, toSign(c));
      rows[i] = reduce(reduce(a, c, toSign(c)), b, toSign(b));
      rows[i + 1] = b;
      rows[i + 2] = c;
    }
    for (; i < count; i++) {
      long row = rows[i];
      if (!isEmpty(row)) {
        sweep(rows, count, row, 0, 0);
        rows[i] = row;
      } else if (row != 0) {
        return i;
      }
    }
    return count;
  }

  private static void sweep(long[] rows, int count, long a, long b, long c) {
    int aShift = toSign(a);
    int bShift = toSign(b);
    int cShift = toSign(c);
    for (int j = 0; j < count; j++) {
      rows[j] = reduce(reduce(reduce(rows[j], a, aShift), b, bShift), c, cShift);
    }
  }

  /** Whether a row has no unknown left. */
  private static boolean isEmpty(long row) {
    return row << PASS_BITS == 0;
  }

  /** The shift that brings a row's pivot, its lowest bit, to the sign. */
  private static int toSign(long row) {
    return Long.SIZE - 1 - Long.numberOfTrailingZeros(row);
  }

  private static long reduce(long row, long pivotRow, int toSign) {
    return row ^ (pivotRow & ((row << toSign) >> 63));
  }

  private void satisfySparse() {
    int[] all = values;
    int n = all.length;
    for (int i = 0; i < sparseCount; i++) {
      long key = sparse[i];
      all[Long.numberOfTrailingZeros(ownUnknowns[i]) & (n - 1)] =
          ((int) key ^ all[index(key, 0, n)])
              ^ (all[index(key, 1, n)] ^ all[index(key, 2, n)])
              ^ (all[index(key, 3, n)] ^ all[index(key, 4, n)]);
    }
  }
}
