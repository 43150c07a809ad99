package io.mayhap.family.line;

import static io.mayhap.family.line.Line.BINS;
import static io.mayhap.family.line.Line.BIN_BITS;
import static io.mayhap.family.line.Line.GROUP_BITS;
import static io.mayhap.family.line.Line.UNKNOWNS;
import static io.mayhap.family.line.Line.pick;
import static io.mayhap.format.container.LittleEndian.U16;
import static io.mayhap.format.container.LittleEndian.U64;
import static io.mayhap.format.container.LittleEndian.U8;

import io.mayhap.family.CacheLine;
import io.mayhap.family.Hashes;
import io.mayhap.family.Kernel;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/**
 * A key's place is the number of its block. Each shape of payload has a class of its own, so that
 * the JIT compiles none of the others into it.
 */
abstract sealed class LineKernel extends Kernel {
  private static final ValueLayout.OfShort I16 =
      ValueLayout.JAVA_SHORT_UNALIGNED.withOrder(U16.order());

  final MemorySegment payload;
  final long multiplier;
  private final long bins;

  /** A slice for each section spares a query the additions of their offsets. */
  private final MemorySegment directory;

  private final MemorySegment bases;

  private LineKernel(LineLayout layout) {
    super(layout.container, layout.routingOffset, layout.stash);
    this.payload = file.asSlice(layout.payload);
    this.multiplier = Hashes.FIRST_MULTIPLIER;
    this.bins = layout.buckets * BINS;
    this.directory = file.asSlice(layout.directory);
    this.bases = file.asSlice(layout.bases.offset());
  }

  static LineKernel of(LineLayout layout) {
    return layout.bits < Byte.SIZE
        ? new TailOnly(layout)
        : layout.bits == Byte.SIZE ? new OnePlane(layout) : new Wide(layout);
  }

  @Override
  public final long locate(long hash) {
    long bin = Hashes.scale(hash, bins);
    short entry = directory.get(I16, (bin >>> BIN_BITS) * Character.BYTES);
    if (entry == (short) Line.STASHED_ENTRY) {
      return STASHED;
    }
    long base = bases.get(U64, (bin >>> (BIN_BITS + GROUP_BITS)) * Long.BYTES);
    // Shifting last shows the JIT that the block is not negative, and so not STASHED.
    return (base * BINS + (bin & (BINS - 1)) + Short.toUnsignedLong(entry)) >>> BIN_BITS;
  }

  @Override
  protected final int touchDirectory(long hash) {
    return directory.get(U8, Hashes.scale(hash, bins / BINS * Character.BYTES));
  }

  @Override
  protected int touch(long block) {
    return payload.get(U8, block * UNKNOWNS);
  }

  /** The XOR of a plane's five picks and a byte, paired so that the loads wait less. */
  final int planeSum(long offset, long equation, int other) {
    return ((byteAt(offset, pick(equation, 0)) ^ other) ^ byteAt(offset, pick(equation, 1)))
        ^ (byteAt(offset, pick(equation, 2)) ^ byteAt(offset, pick(equation, 3)))
        ^ byteAt(offset, pick(equation, 4));
  }

  /** Only the sum's lowest {@code width} bits have meaning. */
  final int tailSum(long offset, long equation, long width) {
    return field(offset, pick(equation, 0) * width)
        ^ field(offset, pick(equation, 1) * width)
        ^ field(offset, pick(equation, 2) * width)
        ^ field(offset, pick(equation, 3) * width)
        ^ field(offset, pick(equation, 4) * width);
  }

  /** Two bytes share the block's bounds check, where one 16-bit load would need its own. */
  private int field(long offset, long bit) {
    return (byteAt(offset, bit >>> 3) | (byteAt(offset + 1, bit >>> 3) << Byte.SIZE)) >>> (bit & 7);
  }

  private int byteAt(long offset, long index) {
    return Byte.toUnsignedInt((byte) CacheLine.BYTE.get(payload, offset, index));
  }

  /** Eight bits. */
  private static final class OnePlane extends LineKernel {
    OnePlane(LineLayout layout) {
      super(layout);
    }

    @Override
    public boolean mayContain(long key) {
      return query(key);
    }

    @Override
    protected int mismatch(long hash, long block) {
      long equation = hash * multiplier;
      return planeSum(block * UNKNOWNS, equation, Line.firstByte(equation));
    }
  }

  /** Fewer than eight bits. */
  private static final class TailOnly extends LineKernel {
    private final int bits;
    private final long blockBytes;

    TailOnly(LineLayout layout) {
      super(layout);
      this.bits = layout.bits;
      this.blockBytes = Line.tailBytes(bits);
    }

    @Override
    protected int touch(long block) {
      long offset = block * blockBytes;
      return payload.get(U8, offset) + payload.get(U8, offset + blockBytes - 1);
    }

    @Override
    public boolean mayContain(long key) {
      return query(key);
    }

    @Override
    protected int mismatch(long hash, long block) {
      long equation = hash * multiplier;
      int sum = tailSum(block * blockBytes, equation, bits & 7);
      return (sum ^ Line.firstByte(equation)) & ((1 << bits) - 1);
    }
  }

  /** More than eight bits. All but 1 in 256 absent keys stop after the first plane. */
  private static final class Wide extends LineKernel {
    private final int bits;
    private final long planeBytes;
    private final long tail;

    Wide(LineLayout layout) {
      super(layout);
      this.bits = layout.bits;
      this.planeBytes = layout.blocks() * UNKNOWNS;
      this.tail = Line.planes(bits) * planeBytes;
    }

    @Override
    public boolean mayContain(long key) {
      return query(key);
    }

    @Override
    protected int mismatch(long hash, long block) {
      long equation = hash * multiplier;
      int mismatch = planeSum(block * UNKNOWNS, equation, Line.firstByte(equation));
      if (mismatch != 0) {
        return mismatch;
      }
      // Written out, because a loop here would keep the JIT from tuning the caller's.
      int wanted = Line.fingerprint(hash);
      long offset = block * UNKNOWNS;
      if (bits >= 16) {
        mismatch |= planeSum(offset + planeBytes, equation, (wanted >>> 8) & 0xff);
      }
      if (bits >= 24) {
        mismatch |= planeSum(offset + 2 * planeBytes, equation, (wanted >>> 16) & 0xff);
      }
      if (bits == 32) {
        mismatch |= planeSum(offset + 3 * planeBytes, equation, wanted >>> 24);
      }
      int width = bits & 7;
      if (width > 0) {
        int sum = tailSum(tail + block * Line.tailBytes(bits), equation, width);
        mismatch |= (sum ^ (wanted >>> (bits - width))) & ((1 << width) - 1);
      }
      return mismatch;
    }
  }
}
