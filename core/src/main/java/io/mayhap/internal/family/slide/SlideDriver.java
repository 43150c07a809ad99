package io.mayhap.internal.family.slide;

import static io.mayhap.internal.container.LittleEndian.U64;
import static io.mayhap.internal.container.LittleEndian.U8;
import static io.mayhap.internal.family.slide.Slide.pick;

import io.mayhap.internal.container.FileHeader;
import io.mayhap.internal.container.Mixer;
import io.mayhap.internal.family.Hashes;
import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.jit.WindowReads;
import io.mayhap.internal.query.Driver;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;

/**
 * The fast query. Each width, class of segment and need for the id's check gets a copy of this
 * class, in which the JIT sees one case of each branch and one class of segment, whatever else the
 * program does. So all reads are made here, and the rare path calls nothing.
 */
final class SlideDriver implements Driver {
  /** So many misses overlap, and their lines still fit in the first cache. */
  private static final int STAGE_KEYS = 256;

  /** A smaller file stays in cache, where stages only add work. */
  private static final long MIN_STAGED_BYTES = 2 << 20;

  /** A wider window has more cache lines than a key reads, so touching them all would be waste. */
  private static final int MAX_TOUCHED_BITS = 16;

  private final Kernel plain;
  private final MemorySegment file;
  private final boolean canChange;
  private final long id;
  private final long routingOffset;
  private final long bins;
  private final long first;
  private final long second;
  private final long marks;
  private final long bases;
  private final long blockBytes;
  private final int bits;
  private final int mask;

  /** The JIT keeps a field in a register, but rebuilds a constant in four instructions. */
  private final long firstMixer;

  private final long secondMixer;
  private final long multiplier;
  private final long allPicks;

  /** As a constant, it would cost an addition that waits for the unknowns. */
  private final long idOffset;

  /** Always 0, which the JIT cannot know. It makes a sum depend on a mark without changing it. */
  private final int zero;

  SlideDriver(SlideLayout layout, Boolean canChange) {
    this.plain = layout.kernel();
    this.file = layout.container.bytes();
    this.canChange = canChange;
    this.id = layout.container.header().id();
    this.routingOffset = layout.routingOffset;
    this.bins = layout.bins;
    this.first = layout.first;
    this.second = layout.second;
    this.marks = layout.marks;
    this.bases = layout.bases.offset();
    this.blockBytes = layout.blockBytes;
    this.bits = layout.header.bits();
    this.mask = Slide.mask(bits);
    this.firstMixer = Mixer.FIRST;
    this.secondMixer = Mixer.SECOND;
    this.multiplier = Hashes.FIRST_MULTIPLIER;
    this.idOffset = FileHeader.ID_OFFSET;
    this.zero = 0;
    this.allPicks = Slide.ALL_PICKS;
  }

  @Override
  public boolean mayContain(long key) {
    return ask(key, canChange);
  }

  @Override
  public void mayContain(long[] keys, int count, boolean[] answers) {
    if (file.byteSize() < MIN_STAGED_BYTES) {
      for (int i = 0; i < count; i++) {
        answers[i] = ask(keys[i], false);
      }
    } else {
      askInStages(keys, count, answers);
    }
    VarHandle.loadLoadFence();
    checkUnchanged(typed(file), 0);
  }

  /** With no branch on an answer, the next key's reads need not wait for it. */
  @Override
  public boolean mayContainAny(long[] keys, int count) {
    boolean any = false;
    for (int i = 0; i < count; i++) {
      any |= ask(keys[i], false);
    }
    VarHandle.loadLoadFence();
    checkUnchanged(typed(file), 0);
    return any;
  }

  private boolean ask(long key, boolean checks) {
    MemorySegment file = this.file;
    long hash = hash(key);
    long bin = Math.unsignedMultiplyHigh(hash, bins);
    int mark = file.get(U8, marks + (bin >>> Slide.BUCKET_BITS)) & 0xff;
    long window = window(bin);
    long picker = hash;
    if (Slide.pairOf(bin) < mark) {
      long entry = bases + (bin >>> Slide.GROUP_BITS) * Long.BYTES;
      long base = (long) WindowReads.WORD_PAIR.get(file, entry, 0L);
      long blocks = (long) WindowReads.WORD_PAIR.get(file, entry, 1L) - base;
      if (blocks < Slide.WINDOW_BLOCKS) {
        return plain.search(key);
      }
      // Slide.rehash and Slide.secondBlock, which the JIT would not inline on so rare a path.
      picker = (hash + blocks) * Hashes.SECOND_MULTIPLIER;
      picker = (picker ^ (picker >>> Integer.SIZE)) * Hashes.SECOND_MULTIPLIER;
      window =
          second
              + (base + (((picker >>> Integer.SIZE) * (blocks - 1)) >>> Integer.SIZE)) * blockBytes;
    }
    // Only the sum and what follows it wait for the miss, so all else is joined in before.
    int sum =
        sum(file, window, picker * multiplier, checks ? (int) hash ^ (mark & zero) : (int) hash);
    if (checks) {
      checkUnchanged(file, sum);
    }
    return isZero(sum);
  }

  /** A constant mask makes this one instruction with the test. */
  private boolean isZero(int sum) {
    return bits == Byte.SIZE ? (sum & 0xff) == 0 : (sum & mask) == 0;
  }

  private long window(long bin) {
    return first
        + (bits == Byte.SIZE ? bin & -Slide.UNKNOWNS : (bin >>> Slide.BLOCK_BITS) * blockBytes);
  }

  /** Any call on a segment tells the JIT its class, which a read through a handle does not. */
  private static MemorySegment typed(MemorySegment segment) {
    long unused = segment.byteSize();
    return segment;
  }

  private long hash(long key) {
    return Mixer.scatter(key + routingOffset, firstMixer, secondMixer);
  }

  /**
   * The id must be read after all that gave the answer, and a fence would stall the queries behind
   * it. The file holds the id twice, so a bit of what was read picks one, and the load has to wait.
   */
  private void checkUnchanged(MemorySegment file, int read) {
    if ((long) WindowReads.WORD_PAIR.get(file, idOffset, (long) (read & 1)) != id) {
      throw new Kernel.FileChanged();
    }
  }

  /**
   * Each sum is a loop, which the JIT unrolls. Written out, the five reads would each keep their
   * own checks once the program has used a confined arena, and the query would be too large to
   * inline.
   */
  private int sum(MemorySegment file, long window, long equation, int fingerprint) {
    if (bits == Byte.SIZE) {
      return sumOfBytes(file, window, equation, fingerprint);
    } else if (bits == Short.SIZE) {
      return sumOfChars(file, window, equation, fingerprint);
    } else if (bits == Integer.SIZE) {
      return sumOfInts(file, window, equation, fingerprint);
    }
    return sumOfFields(file, window, equation, fingerprint);
  }

  private static int sumOfBytes(MemorySegment file, long window, long equation, int fingerprint) {
    int sum = fingerprint;
    for (int i = 0; i < Slide.PICKS; i++) {
      sum ^= (byte) WindowReads.BYTE.get(file, window, pick(equation, i));
    }
    return sum;
  }

  private static int sumOfChars(MemorySegment file, long window, long equation, int fingerprint) {
    int sum = fingerprint;
    for (int i = 0; i < Slide.PICKS; i++) {
      sum ^= (char) WindowReads.CHAR.get(file, window, pick(equation, i));
    }
    return sum;
  }

  private static int sumOfInts(MemorySegment file, long window, long equation, int fingerprint) {
    int sum = fingerprint;
    for (int i = 0; i < Slide.PICKS; i++) {
      sum ^= (int) WindowReads.INT.get(file, window, pick(equation, i));
    }
    return sum;
  }

  private int sumOfFields(MemorySegment file, long window, long equation, int fingerprint) {
    long offsets = (equation & allPicks) * bits;
    int sum = fingerprint;
    for (int i = 0; i < Slide.PICKS; i++) {
      sum ^= field(file, window, offsets, i);
    }
    return sum;
  }

  private static int field(MemorySegment file, long window, long offsets, int index) {
    int shift = Slide.FIRST_PICK + index * Slide.PICK_SPACING;
    long offset = (offsets >>> (shift + 3)) & ((1 << (Slide.PICK_SPACING - 3)) - 1);
    return (int) (file.get(U64, window + offset) >>> ((offsets >>> shift) & 7));
  }

  private void askInStages(long[] keys, int count, boolean[] answers) {
    long[] hashes = new long[Math.min(STAGE_KEYS, count)];
    long[] windows = new long[hashes.length];
    int[] bumped = new int[hashes.length];
    for (int from = 0, size; from < count; from += size) {
      size = Math.min(STAGE_KEYS, count - from);
      int bumps = locateAll(keys, from, size, hashes, windows, bumped);
      if (bits <= MAX_TOUCHED_BITS) {
        // The bytes that were touched are used, or the JIT would drop the loads.
        checkUnchanged(typed(file), touchAll(windows, size));
      }
      testAll(hashes, windows, size, answers, from);
      for (int i = 0; i < bumps; i++) {
        answers[bumped[i]] = ask(keys[bumped[i]], false);
      }
    }
  }

  /** As if no key were bumped, with no branch. Lists those that are, and returns their number. */
  private int locateAll(
      long[] keys, int from, int count, long[] hashes, long[] windows, int[] bumped) {
    MemorySegment file = this.file;
    int bumps = 0;
    for (int i = 0; i < count; i++) {
      long hash = hash(keys[from + i]);
      long bin = Math.unsignedMultiplyHigh(hash, bins);
      hashes[i] = hash;
      windows[i] = window(bin);
      bumped[bumps] = from + i;
      int mark = file.get(U8, marks + (bin >>> Slide.BUCKET_BITS)) & 0xff;
      bumps += (Slide.pairOf(bin) - mark) >>> (Integer.SIZE - 1);
    }
    return bumps;
  }

  /** The loop that misses the cache does nothing else: the shorter it is, the more overlap. */
  private int touchAll(long[] windows, int count) {
    MemorySegment file = this.file;
    long last = Slide.WINDOW_BLOCKS * blockBytes - 1;
    int read = 0;
    for (int i = 0; i < count; i++) {
      long window = windows[i];
      read ^= file.get(U8, window) ^ file.get(U8, window + last);
      if (bits > Byte.SIZE) {
        read ^= file.get(U8, window + last / 3) ^ file.get(U8, window + last - last / 3);
      }
    }
    return read;
  }

  private void testAll(long[] hashes, long[] windows, int count, boolean[] answers, int from) {
    MemorySegment file = typed(this.file);
    for (int i = 0; i < count; i++) {
      answers[from + i] = isZero(sum(file, windows[i], hashes[i] * multiplier, (int) hashes[i]));
    }
  }
}
