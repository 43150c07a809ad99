package io.mayhap.family.line;

import static io.mayhap.family.line.Line.BINS;
import static io.mayhap.family.line.Line.BIN_BITS;
import static io.mayhap.family.line.Line.GROUP_BITS;
import static io.mayhap.family.line.Line.UNKNOWNS;
import static io.mayhap.family.line.Line.pick;
import static io.mayhap.format.container.LittleEndian.U16;
import static io.mayhap.format.container.LittleEndian.U64;
import static io.mayhap.format.container.LittleEndian.U8;

import io.mayhap.family.Hashes;
import io.mayhap.family.Kernel;
import io.mayhap.family.Stash;
import io.mayhap.format.container.Mixer;
import java.lang.foreign.MemorySegment;

/** A key's place is the number of its block. */
final class LineKernel extends Kernel {
  private final long routingOffset;
  private final long bins;
  private final long directory;
  private final long bases;
  private final long payload;
  private final long planeBytes;
  private final int bits;
  private final Stash stash;

  LineKernel(LineLayout layout) {
    super(layout.container);
    this.routingOffset = layout.routingOffset;
    this.bins = layout.buckets * BINS;
    this.directory = layout.directory;
    this.bases = layout.bases.offset();
    this.payload = layout.payload;
    this.planeBytes = layout.blocks() * UNKNOWNS;
    this.bits = layout.bits;
    this.stash = layout.stash;
  }

  @Override
  public boolean mayContain(long key) {
    return answer(mismatch(key, locate(key)));
  }

  @Override
  protected long locate(long key) {
    long bin = Hashes.scale(Mixer.mix(key + routingOffset), bins);
    long entry = file.get(U16, directory + (bin >>> BIN_BITS) * Character.BYTES);
    long base = file.get(U64, bases + (bin >>> (BIN_BITS + GROUP_BITS)) * Long.BYTES);
    return entry == Line.STASHED_ENTRY
        ? STASHED
        : base + ((entry + (bin & (BINS - 1))) >>> BIN_BITS);
  }

  @Override
  protected int touch(long block) {
    return file.get(U8, payload + block * (bits < Byte.SIZE ? Line.tailBytes(bits) : UNKNOWNS));
  }

  @Override
  protected int mismatch(long key, long block) {
    long hash = Mixer.mix(key + routingOffset);
    if (block == STASHED) {
      return stash.mismatch(file, hash);
    }
    long equation = Line.equation(hash);
    if (bits == Byte.SIZE) {
      return (planeSum(payload + block * UNKNOWNS, equation) ^ Line.firstByte(equation)) & 0xff;
    }
    int wanted = Line.fingerprint(hash);
    long section = payload;
    for (int plane = Line.planes(bits); plane > 0; plane--) {
      int mismatch = (planeSum(section + block * UNKNOWNS, equation) ^ wanted) & 0xff;
      if (mismatch != 0) {
        return mismatch;
      }
      wanted >>>= Byte.SIZE;
      section += planeBytes;
    }
    int width = Line.tailBits(bits);
    return width == 0
        ? 0
        : (tailSum(section + block * Line.tailBytes(bits), equation, width) ^ wanted)
            & ((1 << width) - 1);
  }

  private int planeSum(long offset, long equation) {
    // One slice of a constant size lets the JIT drop the five bounds checks.
    MemorySegment block = file.asSlice(offset, UNKNOWNS);
    return block.get(U8, pick(equation, 0))
        ^ block.get(U8, pick(equation, 1))
        ^ block.get(U8, pick(equation, 2))
        ^ block.get(U8, pick(equation, 3))
        ^ block.get(U8, pick(equation, 4));
  }

  private int tailSum(long offset, long equation, int width) {
    MemorySegment block = file.asSlice(offset, UNKNOWNS + 1);
    return field(block, pick(equation, 0) * width)
        ^ field(block, pick(equation, 1) * width)
        ^ field(block, pick(equation, 2) * width)
        ^ field(block, pick(equation, 3) * width)
        ^ field(block, pick(equation, 4) * width);
  }

  private static int field(MemorySegment block, int bit) {
    return block.get(U16, (bit >>> 3) & (UNKNOWNS - 1)) >>> (bit & 7);
  }
}
