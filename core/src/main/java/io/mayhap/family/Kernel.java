package io.mayhap.family;

import io.mayhap.format.container.Container;
import io.mayhap.format.container.Header;
import io.mayhap.format.container.Mixer;
import java.lang.foreign.MemorySegment;

/** Answers queries in two steps: find the bytes that a key's hash needs, then test them. */
public abstract class Kernel {
  /** The place of a hash whose answer is in the stash. No other place is negative. */
  public static final long STASHED = -1;

  /** So many misses overlap, and their lines still fit in the first cache. */
  private static final int STAGE_KEYS = 128;

  /** A smaller file stays in cache, where stages only add work. */
  private static final long MIN_STAGED_BYTES = 2 << 20;

  /** The whole file. */
  protected final MemorySegment file;

  protected final long routingOffset;

  /** The JIT keeps a field in a register, but rebuilds a constant in four instructions. */
  private final long firstMultiplier;

  private final long secondMultiplier;
  private final Stash stash;
  private final long id;

  private final MemorySegment header;

  /** Fields, so that the JIT cannot know them. See {@link #answer}. */
  private final long zero;

  private final int impossible;

  private long[] stashIndex = {};

  protected Kernel(Container container, long routingOffset, Stash stash) {
    this.file = container.bytes();
    this.routingOffset = routingOffset;
    this.firstMultiplier = Mixer.FIRST;
    this.secondMultiplier = Mixer.SECOND;
    this.stash = stash;
    this.id = container.header().id();
    this.header = file.asSlice(Header.ID_OFFSET);
    this.zero = 0;
    this.impossible = -1;
  }

  /** Where the bytes for a routing hash lie, in a form of the family's choosing. */
  public abstract long locate(long hash);

  /** Reads a byte from each cache line at a place. It stands in for a prefetch. */
  protected abstract int touch(long place);

  /** The same for what {@link #locate} reads, where that can outgrow the cache. */
  protected int touchDirectory(long hash) {
    return 0;
  }

  /** Returns 0 if the hash may be a member's, and else a positive number. */
  protected abstract int mismatch(long hash, long place);

  /** A key's routing hash. */
  public final long hash(long key) {
    return mix(key + routingOffset);
  }

  protected final long mix(long value) {
    return Mixer.mix(value, firstMultiplier, secondMultiplier);
  }

  /**
   * Indexes a verified stash, before the kernel is shared. Until that has succeeded, only {@link
   * #search} can answer.
   */
  public final boolean indexStash() {
    if (stash.count() <= StashIndex.MAX_HASHES) {
      stashIndex = StashIndex.of(stash.hashes(file));
    }
    return stashIndex.length > 0;
  }

  /** Answers as {@link #mayContain} does, but searches the stash where it lies. */
  public final boolean search(long key) {
    long hash = hash(key);
    long place = locate(hash);
    return answer(hash, place >= 0 ? mismatch(hash, place) : stash.holds(file, hash) ? 0 : 1);
  }

  /**
   * Each class implements this as {@link #query}. The JIT then knows the class from the start, and
   * a program with several pays for one virtual call, not two.
   */
  public abstract boolean mayContain(long key);

  protected final boolean query(long key) {
    long hash = hash(key);
    return answer(hash, test(hash, locate(hash)));
  }

  /** Answers {@code keys[0, count)}. */
  public final void mayContain(long[] keys, int count, boolean[] answers) {
    if (file.byteSize() < MIN_STAGED_BYTES) {
      loop(keys, count, answers);
      return;
    }
    long[] hashes = new long[Math.min(STAGE_KEYS, count)];
    long[] places = new long[hashes.length];
    for (int from = 0, size; from < count; from += size) {
      size = Math.min(STAGE_KEYS, count - from);
      // The bytes that were touched are used, or the JIT would drop the loads.
      int seen = hashAll(keys, from, size, hashes);
      locateAll(hashes, size, places);
      seen |= touchAll(places, size);
      answer(from, (seen & 0xff) | testAll(hashes, places, size, answers, from));
    }
  }

  private void loop(long[] keys, int count, boolean[] answers) {
    int seen = 0;
    for (int i = 0; i < count; i++) {
      long hash = hash(keys[i]);
      int mismatch = test(hash, locate(hash));
      answers[i] = mismatch == 0;
      seen |= mismatch;
    }
    answer(count, seen);
  }

  private int hashAll(long[] keys, int from, int count, long[] hashes) {
    for (int i = 0; i < count; i++) {
      hashes[i] = hash(keys[from + i]);
    }
    int seen = 0;
    for (int i = 0; i < count; i++) {
      seen |= touchDirectory(hashes[i]);
    }
    return seen;
  }

  private void locateAll(long[] hashes, int count, long[] places) {
    for (int i = 0; i < count; i++) {
      places[i] = locate(hashes[i]);
    }
  }

  private int touchAll(long[] places, int count) {
    int seen = 0;
    for (int i = 0; i < count; i++) {
      seen |= places[i] < 0 ? 0 : touch(places[i]);
    }
    return seen;
  }

  private int testAll(long[] hashes, long[] places, int count, boolean[] answers, int from) {
    int seen = 0;
    for (int i = 0; i < count; i++) {
      int mismatch = test(hashes[i], places[i]);
      answers[from + i] = mismatch == 0;
      seen |= mismatch;
    }
    return seen;
  }

  /** The index is read right here, because the JIT inlines no call that is rare. */
  private int test(long hash, long place) {
    if (place >= 0) {
      return mismatch(hash, place);
    }
    long[] index = stashIndex;
    long first = index[(int) hash & (index.length - 1)] ^ hash;
    long second = index[(int) (hash >>> StashIndex.SECOND_SLOT_SHIFT) & (index.length - 1)] ^ hash;
    return (int) (((first | -first) & (second | -second)) >>> 63);
  }

  /**
   * Gives an answer only if the file is still the one that was verified. The id must be read for
   * each answer, and after the payload. A volatile read would ensure that, but makes the JIT read
   * every field again. So its address depends on the hash, and it lies behind a test of the
   * payload.
   */
  private boolean answer(long hash, int mismatch) {
    if (mismatch == impossible || (long) CacheLine.WORD.get(header, 0L, hash & (zero & 1)) != id) {
      throw new FileChanged();
    }
    return mismatch == 0;
  }

  /** The header no longer holds the id that was verified. */
  public static final class FileChanged extends RuntimeException {
    private static final long serialVersionUID = 1;
  }
}
