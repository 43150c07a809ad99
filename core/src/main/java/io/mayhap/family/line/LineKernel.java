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

/**
 * A key's place is the number of its block. Each shape of payload has a class of its own, so that
 * the JIT compiles none of the others into it.
 */
abstract sealed class LineKernel extends Kernel {
  final long payload;
  final long multiplier;
  private final long bins;
  private final long directory;
  private final long bases;

  private LineKernel(LineLayout layout) {
    super(layout.container, layout.routingOffset, layout.stash);
    this.payload = layout.payload;
    this.multiplier = Hashes.FIRST_MULTIPLIER;
    this.bins = layout.buckets * BINS;
    this.directory = layout.directory;
    this.bases = layout.bases.offset();
  }

  static LineKernel of(LineLayout layout) {
    return layout.bits < Byte.SIZE
        ? new TailOnly(layout)
        : layout.bits == Byte.SIZE ? new OnePlane(layout) : new Wide(layout);
  }

  @Override
  public final long locate(long hash) {
    long bin = Hashes.scale(hash, bins);
    long entry = file.get(U16, directory + (bin >>> BIN_BITS) * Character.BYTES);
    if (entry == Line.STASHED_ENTRY) {
      return STASHED;
    }
    long base = file.get(U64, bases + (bin >>> (BIN_BITS + GROUP_BITS)) * Long.BYTES);
    // Shifting last shows the JIT that the block is not negative, and so not STASHED.
    return (base * BINS + entry + (bin & (BINS - 1))) >>> BIN_BITS;
  }

  @Override
  protected int touch(long block) {
    return file.get(U8, payload + block * UNKNOWNS);
  }

  final int planeSum(long offset, long equation) {
    return (byte) CacheLine.BYTE.get(file, offset, pick(equation, 0))
        ^ (byte) CacheLine.BYTE.get(file, offset, pick(equation, 1))
        ^ (byte) CacheLine.BYTE.get(file, offset, pick(equation, 2))
        ^ (byte) CacheLine.BYTE.get(file, offset, pick(equation, 3))
        ^ (byte) CacheLine.BYTE.get(file, offset, pick(equation, 4));
  }

  /** Only the sum's lowest {@code width} bits have meaning. */
  final int tailSum(long offset, long equation, long width) {
    long first = offset * Byte.SIZE;
    return field(first + pick(equation, 0) * width)
        ^ field(first + pick(equation, 1) * width)
        ^ field(first + pick(equation, 2) * width)
        ^ field(first + pick(equation, 3) * width)
        ^ field(first + pick(equation, 4) * width);
  }

  private int field(long bit) {
    return file.get(U16, bit >>> 3) >>> (bit & 7);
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
      return (planeSum(payload + block * UNKNOWNS, equation) ^ Line.firstByte(equation)) & 0xff;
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
      long offset = payload + block * blockBytes;
      return file.get(U8, offset) + file.get(U8, offset + blockBytes - 1);
    }

    @Override
    public boolean mayContain(long key) {
      return query(key);
    }

    @Override
    protected int mismatch(long hash, long block) {
      long equation = hash * multiplier;
      int sum = tailSum(payload + block * blockBytes, equation, bits);
      return (sum ^ Line.firstByte(equation)) & ((1 << bits) - 1);
    }
  }

  /** More than eight bits. All but 1 in 256 absent keys stop after the first plane. */
  private static final class Wide extends LineKernel {
    private final int bits;
    private final long planeBytes;

    Wide(LineLayout layout) {
      super(layout);
      this.bits = layout.bits;
      this.planeBytes = layout.blocks() * UNKNOWNS;
    }

    @Override
    public boolean mayContain(long key) {
      return query(key);
    }

    @Override
    protected int mismatch(long hash, long block) {
      long equation = hash * multiplier;
      int mismatch = planeSum(payload + block * UNKNOWNS, equation) ^ Line.firstByte(equation);
      if ((mismatch & 0xff) != 0) {
        return mismatch;
      }
      int wanted = Line.fingerprint(hash);
      int sum = wanted & 0xff;
      long section = payload + planeBytes;
      for (int done = Byte.SIZE; done < bits; done += Byte.SIZE, section += planeBytes) {
        int next =
            bits - done >= Byte.SIZE
                ? planeSum(section + block * UNKNOWNS, equation)
                : tailSum(section + block * Line.tailBytes(bits), equation, bits - done);
        sum |= (next & 0xff) << done;
      }
      return (sum ^ wanted) << -bits;
    }
  }
}
