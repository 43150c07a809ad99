package io.mayhap.family.line;

import static io.mayhap.family.line.Line.BINS;
import static io.mayhap.family.line.Line.BIN_BITS;
import static io.mayhap.family.line.Line.GROUP_BITS;
import static io.mayhap.family.line.Line.UNKNOWNS;
import static io.mayhap.format.container.LittleEndian.U16;

import io.mayhap.family.Bases;
import io.mayhap.family.Facts;
import io.mayhap.family.Hashes;
import io.mayhap.family.Kernel;
import io.mayhap.family.Layout;
import io.mayhap.family.Stash;
import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.container.Container;
import io.mayhap.format.container.Section;
import java.util.ArrayList;
import java.util.List;

/** The sections of a {@code line} file, and the rules that they keep. */
final class LineLayout extends Layout {
  final long buckets;
  final int bits;
  final long payload;
  final long directory;

  /** The planes, then the tail. */
  private final List<Section> payloads;

  private final LineKernel kernel;

  LineLayout(Container container, long routingOffset) throws DamagedFilterException {
    long buckets = container.header().units();
    int bits = container.header().bits();
    List<Section> sections = sections(container, LinePlan.columns(bits));
    int count = Math.ceilDiv(bits, Byte.SIZE);
    long blocks = container.count(sections.getFirst(), blockBytes(bits, 0));
    for (int i = 1; i < count; i++) {
      container.checkLength(sections.get(i), blocks * blockBytes(bits, i));
    }
    Bases bases = Bases.of(container, sections.get(count), Line.groups(buckets), blocks);
    container.checkLength(sections.get(count + 1), buckets * Character.BYTES);
    super(container, routingOffset, bases, Stash.of(container, sections.getLast()));
    this.buckets = buckets;
    this.bits = bits;
    this.payloads = sections.subList(0, count);
    this.payload = payloads.getFirst().offset();
    this.directory = sections.get(count + 1).offset();
    this.kernel = LineKernel.of(this);
  }

  @Override
  public Kernel kernel() {
    return kernel;
  }

  @Override
  protected void validateRanges() throws DamagedFilterException {
    for (long group = 0; group < bases.ranges(); group++) {
      long groupBlocks = bases.size(container, group);
      long end = Math.min(buckets, (group + 1) << GROUP_BITS);
      for (long bucket = group << GROUP_BITS; bucket < end; bucket++) {
        checkEntry(bucket, groupBlocks);
      }
    }
  }

  @Override
  public void require(long key) throws DamagedFilterException {
    long hash = kernel.hash(key);
    long bucket = Hashes.scale(hash, buckets * BINS) >>> BIN_BITS;
    bases.require(container, bucket >>> GROUP_BITS);
    container.verifier().require(directory + bucket * Character.BYTES, Character.BYTES);
    checkEntry(bucket, bases.size(container, bucket >>> GROUP_BITS));
    if (entry(bucket) == Line.STASHED_ENTRY) {
      stash.require(container, hash);
      return;
    }
    long block = kernel.locate(hash);
    for (int i = 0; i < payloads.size(); i++) {
      container.verifier().require(offset(i, block), blockBytes(bits, i));
    }
  }

  @Override
  public List<Fact> describe() {
    return Facts.of(container, "buckets", blocks(), UNKNOWNS, stash);
  }

  @Override
  public List<String> dump(long block) {
    long group = bases.rangeOf(container, block);
    long local = block - bases.first(container, group);
    List<String> lines = new ArrayList<>(List.of("block " + block + ", in group " + group));
    long end = Math.min(buckets, (group + 1) << GROUP_BITS);
    for (long bucket = group << GROUP_BITS; bucket < end; bucket++) {
      long first = Math.max(0, local * BINS - entry(bucket));
      long last = Math.min(BINS, (local + 1) * BINS - entry(bucket)) - 1;
      if (entry(bucket) != Line.STASHED_ENTRY && first <= last) {
        lines.add("serves bucket " + bucket + ", bins " + first + " to " + last);
      }
    }
    for (int i = 0; i < payloads.size(); i++) {
      lines.addAll(
          Facts.hex(container, payloads.get(i).name(), offset(i, block), blockBytes(bits, i)));
    }
    return lines;
  }

  private void checkEntry(long bucket, long groupBlocks) throws DamagedFilterException {
    int entry = entry(bucket);
    int lastBlock = (entry + BINS - 1) >>> BIN_BITS;
    if (lastBlock >= groupBlocks && entry != Line.STASHED_ENTRY) {
      throw container.damaged(
          "entry " + bucket + " of section directory",
          "one of its group's " + groupBlocks + " blocks",
          "block " + lastBlock);
    }
  }

  private int entry(long bucket) {
    return container.bytes().get(U16, directory + bucket * Character.BYTES);
  }

  private long offset(int section, long block) {
    return payloads.get(section).offset() + block * blockBytes(bits, section);
  }

  private static int blockBytes(int bits, int section) {
    return section < Line.planes(bits) ? UNKNOWNS : Line.tailBytes(bits);
  }
}
