package io.mayhap.internal.family.slide;

import static io.mayhap.internal.container.LittleEndian.U64;
import static io.mayhap.internal.container.LittleEndian.U8;

import io.mayhap.internal.container.Container;
import io.mayhap.internal.container.FileHeader;
import io.mayhap.internal.container.Mixer;
import io.mayhap.internal.family.Hashes;
import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.family.Layout;
import io.mayhap.internal.family.Scan;
import io.mayhap.internal.jit.WindowReads;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * The same query as {@link SlideKernel}'s, turned round: one key and many filters. Each filter is a
 * few words of one array, which is read in order, so the only cache misses are those in the file.
 */
final class SlideScan implements Scan {
  /** So many misses overlap, and their lines still fit in the first cache. */
  private static final int STAGE_FILTERS = 128;

  /**
   * A filter's words. One of a single unit has its blocks in place of bins, and needs no others.
   */
  private static final int NUMBER_AND_BITS = 0;

  private static final int ROUTING_OFFSET = 1;
  private static final int SECOND = 2;
  private static final int BLOCKS_OR_BINS = 3;
  private static final int SMALL_WORDS = 4;
  private static final int FIRST = 4;
  private static final int MARKS = 5;
  private static final int BASES = 6;
  private static final int LARGE_WORDS = 7;

  private final Container store;
  private final MemorySegment file;
  private final Rows small = new Rows(SMALL_WORDS);
  private final Rows large = new Rows(LARGE_WORDS);

  private static final class Rows {
    final int width;
    long[] words = {};
    int count;

    Rows(int width) {
      this.width = width;
    }

    void add(long[] row) {
      if (words.length == count * width) {
        words = Arrays.copyOf(words, (count + count / 2 + 1) * width);
      }
      System.arraycopy(row, 0, words, count++ * width, width);
    }
  }

  /** What is known of each filter in a stage. A window of -1 is an empty stash. */
  private static final class Stage {
    final long[] hashes = new long[STAGE_FILTERS];
    final long[] pickers = new long[STAGE_FILTERS];
    final long[] windows = new long[STAGE_FILTERS];
  }

  SlideScan(Container store) {
    this.store = store;
    this.file = store.bytes();
  }

  @Override
  public boolean add(Layout filter, int number) {
    SlideLayout layout = (SlideLayout) filter;
    boolean isSmall = layout.header.units() == 1;
    if (layout.veto != null
        || layout.stash().count() > 0
        || (isSmall && layout.blocks() < Slide.WINDOW_BLOCKS)) {
      return false;
    }
    long[] row = {
      ((long) number << Integer.SIZE) | layout.header.bits(),
      layout.routingOffset,
      layout.second,
      isSmall ? layout.blocks() : layout.bins,
      layout.first,
      layout.marks,
      layout.bases.offset()
    };
    (isSmall ? small : large).add(row);
    return true;
  }

  @Override
  public void ask(long key, IntConsumer passing) {
    Stage stage = new Stage();
    int read = 0;
    for (int from = 0; from < small.count; from += STAGE_FILTERS) {
      int count = Math.min(STAGE_FILTERS, small.count - from);
      locateSmall(key, from, count, stage);
      read |= touch(count, stage);
      test(small, from, count, stage, passing);
    }
    for (int from = 0; from < large.count; from += STAGE_FILTERS) {
      int count = Math.min(STAGE_FILTERS, large.count - from);
      locateLarge(key, from, count, stage);
      read |= touchWithMarks(count, stage);
      bump(from, count, stage);
      test(large, from, count, stage, passing);
    }
    // The bytes that were touched are used, or the JIT would drop the loads.
    VarHandle.loadLoadFence();
    if (file.get(U64, FileHeader.ID_OFFSET + (read & 1L) * Long.BYTES) != store.header().id()) {
      throw new Kernel.FileChanged();
    }
  }

  private void locateSmall(long key, int from, int count, Stage stage) {
    long[] words = small.words;
    for (int i = 0; i < count; i++) {
      int row = (from + i) * SMALL_WORDS;
      long hash = Mixer.scatter(key + words[row + ROUTING_OFFSET]);
      long blocks = words[row + BLOCKS_OR_BINS];
      long picker = Slide.rehash(hash, blocks);
      stage.hashes[i] = hash;
      stage.pickers[i] = picker;
      stage.windows[i] =
          words[row + SECOND] + Slide.secondBlock(picker, blocks) * blockBytes(words, row);
    }
  }

  /**
   * As if no key were bumped. Until {@link #bump}, each picker is where the mark lies, and then the
   * mark.
   */
  private void locateLarge(long key, int from, int count, Stage stage) {
    long[] words = large.words;
    for (int i = 0; i < count; i++) {
      int row = (from + i) * LARGE_WORDS;
      long hash = Mixer.scatter(key + words[row + ROUTING_OFFSET]);
      long bin = Hashes.scale(hash, words[row + BLOCKS_OR_BINS]);
      stage.hashes[i] = hash;
      stage.pickers[i] = words[row + MARKS] + (bin >>> Slide.BUCKET_BITS);
      stage.windows[i] = words[row + FIRST] + (bin >>> Slide.BLOCK_BITS) * blockBytes(words, row);
    }
  }

  private void bump(int from, int count, Stage stage) {
    long[] words = large.words;
    for (int i = 0; i < count; i++) {
      int row = (from + i) * LARGE_WORDS;
      long hash = stage.hashes[i];
      long bin = Hashes.scale(hash, words[row + BLOCKS_OR_BINS]);
      long picker = hash;
      if (Slide.pairOf(bin) < stage.pickers[i]) {
        long entry = words[row + BASES] + (bin >>> Slide.GROUP_BITS) * Long.BYTES;
        long base = file.get(U64, entry);
        long blocks = file.get(U64, entry + Long.BYTES) - base;
        picker = Slide.rehash(hash, blocks);
        long window =
            words[row + SECOND]
                + (base + Slide.secondBlock(picker, blocks)) * blockBytes(words, row);
        stage.windows[i] = blocks < Slide.WINDOW_BLOCKS ? -1 : window;
      }
      stage.pickers[i] = picker;
    }
  }

  /** The loop that misses the cache does nothing else: the shorter it is, the more overlap. */
  private int touch(int count, Stage stage) {
    long[] windows = stage.windows;
    int read = 0;
    for (int i = 0; i < count; i++) {
      // A window has at least 16 bytes, and the margin after the members has 128.
      read ^= file.get(U8, windows[i]) ^ file.get(U8, windows[i] + Slide.WINDOW - 1);
    }
    return read;
  }

  private int touchWithMarks(int count, Stage stage) {
    long[] windows = stage.windows;
    long[] marks = stage.pickers;
    int read = 0;
    for (int i = 0; i < count; i++) {
      read ^= file.get(U8, windows[i]) ^ file.get(U8, windows[i] + Slide.WINDOW - 1);
      marks[i] = file.get(U8, marks[i]) & 0xff;
    }
    return read;
  }

  private void test(Rows rows, int from, int count, Stage stage, IntConsumer passing) {
    for (int i = 0; i < count; i++) {
      long numberAndBits = rows.words[(from + i) * rows.width + NUMBER_AND_BITS];
      long window = stage.windows[i];
      if (window >= 0
          && mismatch(
                  window,
                  Slide.equation(stage.pickers[i]),
                  (int) stage.hashes[i],
                  (int) numberAndBits)
              == 0) {
        passing.accept((int) (numberAndBits >>> Integer.SIZE));
      }
    }
  }

  private int mismatch(long window, long equation, int fingerprint, int bits) {
    int sum = fingerprint;
    if (bits == Byte.SIZE) {
      for (int i = 0; i < Slide.PICKS; i++) {
        sum ^= (byte) WindowReads.BYTE.get(file, window, Slide.pick(equation, i));
      }
      return sum & 0xff;
    }
    return (sum ^ Slide.sum(file, window, equation, bits)) & Slide.mask(bits);
  }

  private static long blockBytes(long[] words, int row) {
    return Slide.blockBytes((int) words[row + NUMBER_AND_BITS]);
  }
}
