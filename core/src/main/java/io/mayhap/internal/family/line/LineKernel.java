package io.mayhap.internal.family.line;

import static io.mayhap.internal.family.line.Line.BINS;
import static io.mayhap.internal.family.line.Line.BIN_BITS;
import static io.mayhap.internal.family.line.Line.PICKS;
import static io.mayhap.internal.family.line.Line.PICK_BITS;
import static io.mayhap.internal.family.line.Line.UNKNOWNS;
import static io.mayhap.internal.family.line.Line.pick;

import io.mayhap.internal.family.Hashes;
import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.family.Sieve;
import io.mayhap.internal.jit.IndexedHandles;
import io.mayhap.internal.jit.Reads;
import java.lang.foreign.MemorySegment;

/**
 * A key's place is the number of its block. Each shape of payload has a class of its own, so that
 * the JIT compiles none of the others into it.
 */
abstract sealed class LineKernel extends Kernel {
  /** A slice for each section spares a query the additions of their offsets. */
  private final MemorySegment directory;

  private final MemorySegment payload;
  final long multiplier;

  /** The planes lie end to end: block b of plane p is cache line {@code p * blocks + b}. */
  final long blocks;

  private final long bins;
  private final long tail;
  private final long tailBits;
  private final long tailBytes;
  private final int tailMask;

  private LineKernel(LineLayout layout) {
    super(layout.container, layout.routingOffset, layout.stash());
    this.payload = file.asSlice(layout.payload);
    this.multiplier = Hashes.FIRST_MULTIPLIER;
    this.blocks = layout.blocks();
    this.bins = layout.buckets * BINS;
    this.directory = file.asSlice(layout.directory);
    this.tail = Line.planes(layout.bits) * blocks * UNKNOWNS;
    this.tailBits = Line.tailBits(layout.bits);
    this.tailBytes = Line.tailBytes(layout.bits);
    this.tailMask = (1 << tailBits) - 1;
  }

  static LineKernel of(LineLayout layout) {
    if (layout.bits < 8) {
      return new TailOnly(layout);
    } else if (layout.bits == 8) {
      return new OnePlane(layout);
    } else if (layout.bits < 16) {
      return new PlaneAndTail(layout);
    }
    return layout.bits == 16 ? new TwoPlanes(layout) : new Wide(layout);
  }

  @Override
  public final long locate(long hash) {
    long bin = Hashes.scale(hash, bins);
    long entry = Reads.u8(directory, bin >>> BIN_BITS) & 0xffL;
    return unlessStashed((bin + entry) >>> BIN_BITS, entry > Line.MAX_ENTRY);
  }

  @Override
  public int touch(long hash, long block) {
    return touchPlane(block);
  }

  /** The first plane's five picks and the fingerprint, paired so that the loads wait less. */
  @Override
  public int mismatch(long hash, long block) {
    long equation = hash * multiplier;
    if (IndexedHandles.SHARE_BOUNDS_CHECKS) {
      // The JIT drops this load but keeps its bounds check, and the five then share one address.
      int unused = Reads.u8(payload, block * UNKNOWNS, 0);
    }
    int a = Reads.u8(payload, block * UNKNOWNS, pick(equation, 0)) & 0xff;
    int b = Reads.u8(payload, block * UNKNOWNS, pick(equation, 1)) & 0xff;
    int c = Reads.u8(payload, block * UNKNOWNS, pick(equation, 2)) & 0xff;
    int d = Reads.u8(payload, block * UNKNOWNS, pick(equation, 3)) & 0xff;
    int e = Reads.u8(payload, block * UNKNOWNS, pick(equation, 4)) & 0xff;
    return ((a ^ Line.firstByte(equation)) ^ b) ^ (c ^ d) ^ e;
  }

  /**
   * Tests a further plane, unless there is a mismatch so far. The JIT inlines no call on a path as
   * rare as the other can be. So the branch is in here, and all that follows it is reads of single
   * bytes, which the JDK forces inline.
   */
  final int testPlane(int mismatch, long line, long equation, int wanted) {
    MemorySegment bytes = Reads.typed(payload);
    if (mismatch != 0) {
      return mismatch;
    }
    int sum = wanted;
    for (int i = 1; i <= PICKS; i++) {
      long pick = (equation >>> (Long.SIZE - i * PICK_BITS)) & (UNKNOWNS - 1);
      sum ^= (byte) Reads.LINE_BYTE.get(bytes, line * UNKNOWNS, pick);
    }
    return sum & 0xff;
  }

  /** The same for the tail. */
  final int testTail(int mismatch, long block, long equation, int wanted) {
    MemorySegment bytes = Reads.typed(payload);
    if (mismatch != 0) {
      return mismatch;
    }
    long offset = tail + block * tailBytes;
    int sum = wanted;
    for (int i = 1; i <= PICKS; i++) {
      long bit = ((equation >>> (Long.SIZE - i * PICK_BITS)) & (UNKNOWNS - 1)) * (tailBits & 7);
      int low = (byte) Reads.LINE_BYTE.get(bytes, offset, bit >>> 3) & 0xff;
      int high = (byte) Reads.LINE_BYTE.get(bytes, offset + 1, bit >>> 3);
      sum ^= (low | (high << Byte.SIZE)) >>> (bit & 7);
    }
    return sum & tailMask;
  }

  /** Reads a byte from each of the one or two cache lines that hold a block's tail. */
  final int touchTail(long block) {
    long offset = tail + block * tailBytes;
    return Reads.u8(payload, offset) + Reads.u8(payload, offset + tailBytes - 1);
  }

  final int touchPlane(long line) {
    return Reads.u8(payload, line * UNKNOWNS);
  }

  /** Fewer than eight bits. */
  private static final class TailOnly extends LineKernel {
    TailOnly(LineLayout layout) {
      super(layout);
    }

    @Override
    public int touch(long hash, long block) {
      return touchTail(block);
    }

    @Override
    public int mismatch(long hash, long block) {
      long equation = hash * multiplier;
      return testTail(0, block, equation, Line.firstByte(equation));
    }
  }

  /** Eight bits. */
  private static final class OnePlane extends LineKernel {
    OnePlane(LineLayout layout) {
      super(layout);
    }
  }

  /** More than eight bits. All but 1 in 256 absent keys stop at the first plane. */
  private abstract static sealed class Sieving extends LineKernel implements Sieve {
    Sieving(LineLayout layout) {
      super(layout);
    }

    @Override
    public final int firstMismatch(long hash, long block) {
      return super.mismatch(hash, block);
    }
  }

  /** Nine to fifteen bits. */
  private static final class PlaneAndTail extends Sieving {
    PlaneAndTail(LineLayout layout) {
      super(layout);
    }

    @Override
    public int touchRest(long block) {
      return touchTail(block);
    }

    @Override
    public int mismatch(long hash, long block) {
      return testTail(
          super.mismatch(hash, block), block, hash * multiplier, Line.furtherBytes(hash));
    }
  }

  /** Sixteen bits. */
  private static final class TwoPlanes extends Sieving {
    TwoPlanes(LineLayout layout) {
      super(layout);
    }

    @Override
    public int touchRest(long block) {
      return touchPlane(blocks + block);
    }

    @Override
    public int mismatch(long hash, long block) {
      return testPlane(
          super.mismatch(hash, block), blocks + block, hash * multiplier, Line.furtherBytes(hash));
    }
  }

  /** More than sixteen bits. */
  private static final class Wide extends Sieving {
    private final int bits;

    Wide(LineLayout layout) {
      super(layout);
      this.bits = layout.bits;
    }

    @Override
    public int touchRest(long block) {
      return touchPlane(blocks + block)
          + (bits >= 24 ? touchPlane(2 * blocks + block) : 0)
          + (bits == 32 ? touchPlane(3 * blocks + block) : 0)
          + (bits % Byte.SIZE > 0 ? touchTail(block) : 0);
    }

    /** Written out, because a loop of unknown length keeps the JIT from tuning the caller's. */
    @Override
    public int mismatch(long hash, long block) {
      long equation = hash * multiplier;
      int wanted = Line.furtherBytes(hash);
      int mismatch = testPlane(super.mismatch(hash, block), blocks + block, equation, wanted);
      if (bits >= 24) {
        wanted >>>= Byte.SIZE;
        mismatch = testPlane(mismatch, 2 * blocks + block, equation, wanted);
      }
      if (bits == 32) {
        return testPlane(mismatch, 3 * blocks + block, equation, wanted >>> Byte.SIZE);
      }
      return bits == 24 ? mismatch : testTail(mismatch, block, equation, wanted >>> Byte.SIZE);
    }
  }
}
