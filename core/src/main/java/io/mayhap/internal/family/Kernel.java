package io.mayhap.internal.family;

import io.mayhap.internal.container.Container;
import io.mayhap.internal.container.FileHeader;
import io.mayhap.internal.container.Mixer;
import io.mayhap.internal.jit.Reads;
import io.mayhap.internal.jit.StashIndex;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;

/** A family's two steps of a query: find the bytes that a key's hash needs, then test them. */
public abstract class Kernel {

  /** The whole file. */
  protected final MemorySegment file;

  protected final long routingOffset;

  /** The JIT keeps a field in a register, but rebuilds a constant in four instructions. */
  private final long firstMultiplier;

  private final long secondMultiplier;
  private final Stash stash;
  private final MemorySegment header;
  private final long id;

  /** A field, so that the JIT cannot know it. */
  private final int zero;

  protected Kernel(Container container, long routingOffset, Stash stash) {
    this.file = container.bytes();
    this.routingOffset = routingOffset;
    this.firstMultiplier = Mixer.FIRST;
    this.secondMultiplier = Mixer.SECOND;
    this.stash = stash;
    this.header = file.asSlice(FileHeader.ID_OFFSET);
    this.id = container.header().id();
    this.zero = 0;
  }

  /**
   * Where the bytes for a routing hash lie, in a form of the family's choosing. It is negative if
   * the answer is in the stash.
   */
  public abstract long locate(long hash);

  /** Reads a byte from each cache line that most keys need. It stands in for a prefetch. */
  public abstract int touch(long hash, long place);

  /** Returns 0 if the hash may be a member's. */
  public abstract int mismatch(long hash, long place);

  /** Even a stashed key's place is made from what was read, for {@link #checkUnchanged}. */
  protected static long unlessStashed(long place, boolean isStashed) {
    return isStashed ? -1 - (place >>> 1) : place;
  }

  /** A key's routing hash. */
  public final long hash(long key) {
    return scatter(key + routingOffset);
  }

  protected final long scatter(long value) {
    return Mixer.scatter(value, firstMultiplier, secondMultiplier);
  }

  /** Answers one query, and searches the stash where it lies. */
  public boolean search(long key) {
    long hash = hash(key);
    long place = locate(hash);
    if (place < 0) {
      boolean isHeld = stash.holds(file, hash);
      VarHandle.loadLoadFence();
      checkUnchanged((int) hash);
      return isHeld;
    }
    int mismatch = mismatch(hash, place);
    checkUnchanged((int) hash ^ mismatch);
    return mismatch == 0;
  }

  public final long fileBytes() {
    return file.byteSize();
  }

  /** The stash as a {@link StashIndex}. It is empty if the stash is crafted or too large. */
  public final long[] indexStash() {
    return stash.count() <= StashIndex.MAX_HASHES ? StashIndex.of(stash.hashes(file)) : new long[0];
  }

  /**
   * Throws unless the file is still the one that was verified. The id must be read for each answer,
   * and after the payload. A volatile read would ensure that, but makes the JIT read every field
   * again. So the id's address is computed from every byte behind a "no". A branch on such a byte
   * is not enough: the processor may run ahead of it.
   */
  public final void checkUnchanged(int read) {
    if (Reads.u64(header, 0L, (long) (read & (zero & 1))) != id) {
      throw new FileChanged();
    }
  }

  /** The header no longer holds the id that was verified. */
  public static final class FileChanged extends RuntimeException {
    private static final long serialVersionUID = 1;
  }
}
