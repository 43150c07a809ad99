package io.mayhap.internal.build;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thread's means to sort partitions and drop their duplicates. A partition too large for its
 * arrays, as crafted or repeated keys make, is sorted in runs, which are merged.
 */
public final class PartitionSorter {
  private final SpillPool pool;
  private final int words;
  private final int @Nullable [] newValues;
  private final long[] hashes;
  private final long[] scratch;

  /**
   * @param words 1 for hashes, and 2 for pairs
   * @param newValues what each value is replaced by, if any is
   */
  public PartitionSorter(
      SpillPool pool, long largestPartition, int words, int @Nullable [] newValues) {
    this.pool = pool;
    this.words = words;
    this.newValues = newValues;
    this.hashes = new long[capacity(pool, largestPartition)];
    this.scratch = new long[hashes.length];
  }

  /** The memory that a sorter takes. */
  static long bytes(SpillPool pool, long largestPartition) {
    return 2L * Long.BYTES * capacity(pool, largestPartition);
  }

  private static int capacity(SpillPool pool, long largestPartition) {
    return Math.clamp(largestPartition, 2, pool.budget().sortKeys() & -2);
  }

  /** Uses a partition up, and returns its distinct hashes in order. */
  public SpillBuffer sort(SpillBuffer partition) throws IOException {
    if (partition.isInMemory() && partition.hashes() <= hashes.length) {
      // Its arrays are still in cache, and new ones would double what the collector copies.
      int count = partition.readAndKeep().read(hashes);
      partition.overwrite(hashes, sortDistinct(count));
      return partition;
    }
    Deque<SpillBuffer> runs = new ArrayDeque<>();
    SpillBuffer.Reader reader = partition.drain();
    for (int count; (count = reader.read(hashes)) > 0; ) {
      SpillBuffer run = new SpillBuffer(pool);
      run.append(hashes, sortDistinct(count));
      // Merging runs of like size keeps both their number and the passes logarithmic.
      while (!runs.isEmpty() && runs.getFirst().size() < 2 * run.size()) {
        run = merge(runs.pop(), run);
      }
      runs.push(run);
    }
    SpillBuffer sorted = runs.isEmpty() ? partition : runs.pop();
    while (!runs.isEmpty()) {
      sorted = merge(runs.pop(), sorted);
    }
    return sorted;
  }

  /** How many distinct hashes a sorted partition has. */
  public static long countHashes(SpillBuffer sorted, int words) throws IOException {
    if (words == 1) {
      return sorted.hashes();
    }
    HashCursor cursor = new HashCursor(List.of(sorted.readAndKeep()).iterator(), sorted.hashes());
    long count = 0;
    for (long last = cursor.hasNext() ? ~cursor.window[0] : 0;
        cursor.hasNext();
        cursor.position = cursor.limit) {
      for (int i = 0; i < cursor.limit; i += 2) {
        count += cursor.window[i] == last ? 0 : 1;
        last = cursor.window[i];
      }
    }
    return count;
  }

  private int sortDistinct(int count) {
    if (words == 1) {
      return HashSort.sortDistinct(hashes, count, scratch);
    }
    for (int i = 1; newValues != null && i < count; i += 2) {
      hashes[i] = newValues[(int) hashes[i]];
    }
    return PairSort.sortDistinct(hashes, count, scratch);
  }

  private SpillBuffer merge(SpillBuffer first, SpillBuffer second) throws IOException {
    HashCursor left = HashCursor.draining(first);
    HashCursor right = HashCursor.draining(second);
    SpillBuffer merged = new SpillBuffer(pool);
    while (left.hasNext() && right.hasNext()) {
      merged.append(scratch, words == 1 ? mergeWindows(left, right) : mergePairs(left, right));
    }
    for (HashCursor rest : List.of(left, right)) {
      while (rest.hasNext()) {
        int count = Math.min(scratch.length, rest.limit - rest.position);
        System.arraycopy(rest.window, rest.position, scratch, 0, count);
        rest.position += count;
        merged.append(scratch, count);
      }
    }
    return merged;
  }

  /** Merges into the scratch array until it is full or a window ends. */
  private int mergeWindows(HashCursor left, HashCursor right) {
    int i = left.position;
    int j = right.position;
    int count = 0;
    while (i < left.limit && j < right.limit && count < scratch.length) {
      long a = left.window[i] + Long.MIN_VALUE;
      long b = right.window[j] + Long.MIN_VALUE;
      scratch[count++] = Math.min(a, b) - Long.MIN_VALUE;
      i += a <= b ? 1 : 0;
      j += b <= a ? 1 : 0;
    }
    left.position = i;
    right.position = j;
    return count;
  }

  private int mergePairs(HashCursor left, HashCursor right) {
    int count = 0;
    for (;
        left.position < left.limit && right.position < right.limit && count < scratch.length;
        count += 2) {
      int i = left.position;
      int j = right.position;
      int order =
          PairSort.compare(
              left.window[i], left.window[i + 1], right.window[j], right.window[j + 1]);
      System.arraycopy(
          order <= 0 ? left.window : right.window, order <= 0 ? i : j, scratch, count, 2);
      left.position += order <= 0 ? 2 : 0;
      right.position += order >= 0 ? 2 : 0;
    }
    return count;
  }
}
