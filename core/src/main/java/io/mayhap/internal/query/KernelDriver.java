package io.mayhap.internal.query;

import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.family.Sieve;
import io.mayhap.internal.jit.StashIndex;
import java.util.Arrays;

/** Takes single keys and batches through a kernel. Each class of kernel gets a copy of this one. */
final class KernelDriver implements Driver {
  /** So many misses overlap, and their lines still fit in the first cache. */
  private static final int STAGE_KEYS = 256;

  /** A smaller file stays in cache, where stages only add work, unless they spare a branch. */
  private static final long MIN_STAGED_BYTES = 2 << 20;

  private final Kernel kernel;
  private final boolean canChange;
  private final long[] stashIndex;

  KernelDriver(Drivers.Asked asked, long[] stashIndex) {
    this.kernel = asked.kernel();
    this.canChange = asked.canChange();
    this.stashIndex = stashIndex;
  }

  @Override
  public boolean mayContain(long key) {
    long hash = kernel.hash(key);
    long place = kernel.locate(hash);
    int mismatch = orStash(hash, place, place < 0 ? 0 : kernel.mismatch(hash, place));
    if (canChange) {
      kernel.checkUnchanged(mismatch);
    }
    return mismatch == 0;
  }

  @Override
  public void mayContain(long[] keys, int count, boolean[] answers) {
    if (kernel.fileBytes() < MIN_STAGED_BYTES && !(kernel instanceof Sieve)) {
      loop(keys, count, answers);
      return;
    }
    long[] hashes = new long[Math.min(STAGE_KEYS, count)];
    long[] places = new long[hashes.length];
    int[] survivors = new int[kernel instanceof Sieve ? hashes.length : 0];
    for (int from = 0, size; from < count; from += size) {
      size = Math.min(STAGE_KEYS, count - from);
      hashAll(keys, from, size, hashes);
      locateAll(hashes, size, places);
      // The bytes that were touched are used, or the JIT would drop the loads.
      int read = touchAll(hashes, places, size);
      if (kernel instanceof Sieve sieve) {
        Arrays.fill(answers, from, from + size, false);
        int left = sift(sieve, hashes, places, size, survivors);
        read |= left | touchRest(sieve, places, survivors, left);
        read |= testSurvivors(hashes, places, survivors, left, answers, from);
      } else {
        read |= testAll(hashes, places, size, answers, from);
      }
      kernel.checkUnchanged(read);
    }
  }

  private void loop(long[] keys, int count, boolean[] answers) {
    int read = 0;
    for (int i = 0; i < count; i++) {
      long hash = kernel.hash(keys[i]);
      long place = kernel.locate(hash);
      int mismatch = orStash(hash, place, place < 0 ? 0 : kernel.mismatch(hash, place));
      answers[i] = mismatch == 0;
      read |= mismatch;
    }
    kernel.checkUnchanged(read);
  }

  private void hashAll(long[] keys, int from, int count, long[] hashes) {
    for (int i = 0; i < count; i++) {
      hashes[i] = kernel.hash(keys[from + i]);
    }
  }

  /** The loops that miss the cache do nothing else: the shorter they are, the more overlap. */
  private void locateAll(long[] hashes, int count, long[] places) {
    for (int i = 0; i < count; i++) {
      places[i] = kernel.locate(hashes[i]);
    }
  }

  private int touchAll(long[] hashes, long[] places, int count) {
    int read = 0;
    for (int i = 0; i < count; i++) {
      if (places[i] >= 0) {
        read |= kernel.touch(hashes[i], places[i]);
      }
    }
    return read;
  }

  private int testAll(long[] hashes, long[] places, int count, boolean[] answers, int from) {
    int read = 0;
    for (int i = 0; i < count; i++) {
      long hash = hashes[i];
      long place = places[i];
      int mismatch = orStash(hash, place, place < 0 ? 0 : kernel.mismatch(hash, place));
      answers[from + i] = mismatch == 0;
      read |= mismatch;
    }
    return read;
  }

  /** Lists the keys that pass the first test, with no branch on it, and returns their number. */
  private int sift(Sieve sieve, long[] hashes, long[] places, int count, int[] survivors) {
    int left = 0;
    for (int i = 0; i < count; i++) {
      survivors[left] = i;
      int mismatch = places[i] < 0 ? 0 : sieve.firstMismatch(hashes[i], places[i]);
      left += Integer.numberOfLeadingZeros(mismatch) / Integer.SIZE;
    }
    return left;
  }

  private int touchRest(Sieve sieve, long[] places, int[] survivors, int count) {
    int read = 0;
    for (int i = 0; i < count; i++) {
      long place = places[survivors[i]];
      if (place >= 0) {
        read |= sieve.touchRest(place);
      }
    }
    return read;
  }

  private int testSurvivors(
      long[] hashes, long[] places, int[] survivors, int count, boolean[] answers, int from) {
    int read = 0;
    for (int i = 0; i < count; i++) {
      int key = survivors[i];
      long hash = hashes[key];
      long place = places[key];
      int mismatch = orStash(hash, place, place < 0 ? 0 : kernel.mismatch(hash, place));
      answers[from + key] = mismatch == 0;
      read |= mismatch;
    }
    return read;
  }

  /**
   * The branch is in here, because the JIT inlines no call that is rare. Each caller asks the
   * kernel itself: with that call in here too, a batch of {@code ribbon64} takes four times as
   * long.
   */
  private int orStash(long hash, long place, int mismatch) {
    if (place >= 0) {
      return mismatch;
    }
    long[] index = stashIndex;
    long first = index[(int) hash & (index.length - 1)] ^ hash;
    long second = index[(int) (hash >>> StashIndex.SECOND_SLOT_SHIFT) & (index.length - 1)] ^ hash;
    // The shift changes no answer, but makes it wait for the bytes that gave the place.
    return (int) (((first | -first) & (second | -second)) >>> 63) << (int) place;
  }
}
