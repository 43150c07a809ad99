package io.mayhap.internal.family.line;

import static io.mayhap.internal.container.LittleEndian.U8;
import static io.mayhap.internal.family.line.Line.BINS;
import static io.mayhap.internal.family.line.Line.UNKNOWNS;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.StoredFilter;
import io.mayhap.internal.family.Hashes;
import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.family.Layout;
import io.mayhap.internal.family.Stash;
import java.util.ArrayList;
import java.util.List;

/** The sections of a {@code line} file. With their lengths right, any content is sound. */
final class LineLayout extends Layout {
  final long buckets;
  final int bits;
  final long payload;
  final long directory;

  /** The planes, then the tail. */
  private final List<FileSection> payloads;

  private final long blocks;
  private final Stash stash;
  private final LineKernel kernel;

  LineLayout(StoredFilter filter, long routingOffset) throws DamagedFilterException {
    super(filter, routingOffset, "buckets", UNKNOWNS);
    this.buckets = header.units();
    this.blocks = buckets + Line.SPARE_BLOCKS;
    this.bits = header.bits();
    List<FileSection> sections = sections(filter, LinePlan.columns(bits));
    int count = Math.ceilDiv(bits, Byte.SIZE);
    for (int i = 0; i < count; i++) {
      container.checkLength(sections.get(i), blocks * blockBytes(bits, i));
    }
    container.checkLength(sections.get(count), buckets);
    this.stash = Stash.of(container, sections.getLast());
    this.payloads = sections.subList(0, count);
    this.payload = payloads.getFirst().offset();
    this.directory = sections.get(count).offset();
    this.kernel = LineKernel.of(this);
  }

  @Override
  public Kernel kernel() {
    return kernel;
  }

  @Override
  public Stash stash() {
    return stash;
  }

  @Override
  public long blocks() {
    return blocks;
  }

  @Override
  public void require(long key) throws DamagedFilterException {
    long hash = kernel.hash(key);
    container.verifier().require(directory + Hashes.scale(hash, buckets), 1);
    long block = kernel.locate(hash);
    if (block < 0) {
      stash.require(container, hash);
      return;
    }
    for (int i = 0; i < payloads.size(); i++) {
      container.verifier().require(offset(i, block), blockBytes(bits, i));
    }
  }

  @Override
  public List<Excerpt> excerpts(long block) {
    List<Excerpt> excerpts = new ArrayList<>(List.of(Excerpt.note("block " + block)));
    long end = Math.min(buckets, block + 1);
    for (long bucket = Math.max(0, block - Line.SPARE_BLOCKS); bucket < end; bucket++) {
      int entry = Byte.toUnsignedInt(container.bytes().get(U8, directory + bucket));
      long first = Math.max(0, (block - bucket) * BINS - entry);
      long last = Math.min(BINS, (block - bucket + 1) * BINS - entry) - 1;
      if (entry <= Line.MAX_ENTRY && first <= last) {
        excerpts.add(Excerpt.note("serves bucket " + bucket + ", bins " + first + " to " + last));
      }
    }
    for (int i = 0; i < payloads.size(); i++) {
      excerpts.add(new Excerpt(payloads.get(i).name(), offset(i, block), blockBytes(bits, i)));
    }
    return excerpts;
  }

  private long offset(int section, long block) {
    return payloads.get(section).offset() + block * blockBytes(bits, section);
  }

  private static int blockBytes(int bits, int section) {
    return section < Line.planes(bits) ? UNKNOWNS : Line.tailBytes(bits);
  }
}
