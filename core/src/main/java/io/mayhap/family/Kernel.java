package io.mayhap.family;

import static io.mayhap.format.container.LittleEndian.U64;

import io.mayhap.format.container.Container;
import io.mayhap.format.container.Header;
import java.lang.foreign.MemorySegment;

/** Answers queries in two steps: find the bytes that a key needs, then test them. */
public abstract class Kernel {
  /** The place of a key whose answer is in the stash. */
  public static final long STASHED = -1;

  /** So many misses overlap, and their lines still fit in the first cache. */
  private static final int STAGE_KEYS = 128;

  /** A smaller file stays in cache, where stages only add work. */
  private static final long MIN_STAGED_BYTES = 2 << 20;

  /** The whole file. One segment for all sections lets the JIT share its checks. */
  protected final MemorySegment file;

  private final long id;

  /** Always 0, which the JIT cannot know. See {@link #answer}. */
  private final int opaqueZero;

  protected Kernel(Container container) {
    this.file = container.bytes();
    this.id = container.header().id();
    this.opaqueZero = 0;
  }

  /** Where the key's bytes lie, in a form of the family's choosing. */
  protected abstract long locate(long key);

  /** Reads a byte from each cache line at a place. It stands in for a prefetch. */
  protected abstract int touch(long place);

  /** Returns 0 if the key may be a member. */
  protected abstract int mismatch(long key, long place);

  /**
   * Each family implements this as {@code answer(mismatch(key, locate(key)))}, so that a program
   * with several families pays for one virtual call and not three.
   */
  public abstract boolean mayContain(long key);

  /** Answers {@code keys[0, count)}. */
  public void mayContain(long[] keys, int count, boolean[] answers) {
    if (file.byteSize() < MIN_STAGED_BYTES) {
      for (int i = 0; i < count; i++) {
        answers[i] = mayContain(keys[i]);
      }
      return;
    }
    long[] places = new long[Math.min(STAGE_KEYS, count)];
    for (int from = 0; from < count; from += Math.min(STAGE_KEYS, count - from)) {
      stage(keys, from, Math.min(STAGE_KEYS, count - from), places, answers);
    }
  }

  private void stage(long[] keys, int from, int count, long[] places, boolean[] answers) {
    for (int i = 0; i < count; i++) {
      places[i] = locate(keys[from + i]);
    }
    int seen = 0;
    for (int i = 0; i < count; i++) {
      seen += places[i] == STASHED ? 0 : touch(places[i]);
    }
    for (int i = 0; i < count; i++) {
      int mismatch = mismatch(keys[from + i], places[i]);
      answers[from + i] = mismatch == 0;
      seen += mismatch;
    }
    answer(seen);
  }

  /**
   * Gives an answer only if the file is still the one that was verified. The id's address is made
   * to depend on the bytes just read, so that neither the JIT nor the processor can read it before
   * them, or once for a whole loop.
   */
  protected final boolean answer(int mismatch) {
    if (file.get(U64, Header.ID_OFFSET + (mismatch & opaqueZero)) != id) {
      throw new FileChanged();
    }
    return mismatch == 0;
  }

  /** The header no longer holds the id that was verified. */
  public static final class FileChanged extends RuntimeException {
    private static final long serialVersionUID = 1;
  }
}
