package io.mayhap.internal.family.slide;

import static io.mayhap.internal.container.LittleEndian.U64;
import static io.mayhap.internal.container.LittleEndian.U8;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.container.Container;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.StoredFilter;
import io.mayhap.internal.family.Hashes;
import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.family.Layout;
import io.mayhap.internal.family.Plan.Column;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.VarHandle;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Leads from a key that passes a shared part to its seats. The key's picks give its code from a
 * second set of unknowns. A code is a seat, or else a place in its group's list of sets of seats.
 */
public final class SeatCodes {
  /** The sections, in the file's order. */
  public static final List<Column> COLUMNS =
      List.of(
          Column.joined(FileSection.WIDTHS),
          Column.totals(FileSection.STARTS),
          Column.joined(FileSection.CODES),
          Column.joined(FileSection.STASHED));

  private final SlideLayout layout;
  private final Container container;
  private final MemorySegment file;
  private final Kernel kernel;
  private final long units;
  private final int seats;
  private final int entryBits;
  private final long widths;
  private final long starts;
  private final long codes;
  private final long codeBytes;
  private final long stashed;

  /** Checks the names and lengths of the sections, without reading their bytes. */
  public SeatCodes(Layout filter, List<FileSection> sections, int seats)
      throws DamagedFilterException {
    this.container = filter.container;
    if (!(filter instanceof SlideLayout slide)) {
      throw container.damaged("family of a shared part", "slide", filter.header.family());
    }
    var unused =
        new StoredFilter(container, slide.header, sections)
            .sectionsNamed(COLUMNS.stream().map(Column::name).toList());
    container.checkLength(sections.get(0), slide.bases.ranges());
    container.checkLength(sections.get(1), (slide.bases.ranges() + 1) * Long.BYTES);
    container.checkLength(sections.get(3), slide.stash().count() * Long.BYTES);
    this.layout = slide;
    this.file = container.bytes();
    this.kernel = slide.kernel();
    this.units = slide.header.units();
    this.seats = seats;
    this.entryBits = entryBits(seats);
    this.widths = sections.get(0).offset();
    this.starts = sections.get(1).offset();
    this.codes = sections.get(2).offset();
    this.codeBytes = sections.get(2).length();
    this.stashed = sections.get(3).offset();
  }

  /** The bits of an entry in a list: a seat, above one bit that says "more". */
  public static int entryBits(int seats) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(seats - 1) + 1;
  }

  /** The blocks of codes for the keys that a group does not bump. */
  static int firstBlocks(long units, long group) {
    return units == 1 ? 0 : FirstSystem.blocks(units, group) + 1;
  }

  public int seats() {
    return seats;
  }

  /** Checks the rules, where the checksums hold and the filter's own rules were checked. */
  public void validate() throws DamagedFilterException {
    long groups = layout.bases.ranges();
    container.checkRange("first entry of section starts", start(0), 0, 0);
    container.checkRange("last entry of section starts", start(groups), codeBytes, codeBytes);
    for (long group = 0; group < groups; group++) {
      check(group);
    }
  }

  /** Verifies and checks what {@link #code} and {@link #anySeat} read for a key that passes. */
  public void require(long key) throws DamagedFilterException {
    long hash = kernel.hash(key);
    long bin = Hashes.scale(hash, layout.bins);
    long group = bin >>> Slide.GROUP_BITS;
    layout.bases.require(container, group);
    container.verifier().require(widths + group, 1);
    container.verifier().require(starts + group * Long.BYTES, 2 * Long.BYTES);
    check(group);
    long block = block(hash, bin, layout.isBumped(bin));
    if (block < 0) {
      container.verifier().require(stashEntry(hash), Long.BYTES);
    } else {
      long blockBytes = Slide.blockBytes(width(group));
      container
          .verifier()
          .require(codes + start(group) + block * blockBytes, Slide.WINDOW_BLOCKS * blockBytes);
    }
  }

  /** The code of a key that passes. One from 0 up to the number of seats is its only seat. */
  public long code(long key) {
    long hash = kernel.hash(key);
    long bin = Hashes.scale(hash, layout.bins);
    long group = bin >>> Slide.GROUP_BITS;
    int mark = layout.mark(bin >>> Slide.BUCKET_BITS);
    boolean isBumped = Slide.pairOf(bin) < mark;
    long block = block(hash, bin, isBumped);
    if (block < 0) {
      return stashedCode(hash);
    }
    int width = width(group);
    long picker = isBumped ? Slide.rehash(hash, secondBlocks(group)) : hash;
    long window = codes + start(group) + block * Slide.blockBytes(width);
    int sum = Slide.sum(file, window, Slide.equation(picker), width);
    kernel.checkUnchanged(sum ^ mark);
    return Integer.toUnsignedLong(sum) & ((1L << width) - 1);
  }

  /** Offers the seats of a key that has this code, in rising order, until one is taken. */
  public boolean anySeat(long key, long code, IntPredicate takes) throws DamagedFilterException {
    if (code >= 0 && code < seats) {
      return takes.test((int) code);
    }
    long group = Hashes.scale(kernel.hash(key), layout.bins) >>> Slide.GROUP_BITS;
    long list = start(group) + blocksBytes(group);
    long entries = (start(group + 1) - list) * Byte.SIZE / entryBits;
    boolean isTaken =
        (code < 0 || code - seats >= entries)
            ? takes.test((int) Long.remainderUnsigned(code, seats))
            : walk(codes + list, code - seats, entries, takes);
    VarHandle.loadLoadFence();
    kernel.checkUnchanged(0);
    return isTaken;
  }

  /** A false positive starts anywhere. Seats must rise, which bounds its walk. */
  private boolean walk(long list, long first, long entries, IntPredicate takes)
      throws DamagedFilterException {
    int last = -1;
    for (long bit = first * entryBits; bit < entries * entryBits; bit += entryBits) {
      long at = list + (bit >>> 3);
      container.verifier().require(at, ((bit & 7) + entryBits + 7) >>> 3);
      int entry = (int) (file.get(U64, at) >>> (bit & 7)) & Slide.mask(entryBits);
      // An entry has room for less than twice the seats, so this is the remainder.
      int seat = (entry >>> 1) - (entry >>> 1 < seats ? 0 : seats);
      if (seat <= last) {
        return false;
      } else if (takes.test(seat)) {
        return true;
      } else if ((entry & 1) == 0) {
        return false;
      }
      last = seat;
    }
    return false;
  }

  /** Where a key's window starts among its group's blocks, or -1 if the stash answers it. */
  private long block(long hash, long bin, boolean isBumped) {
    if (!isBumped) {
      return (bin >>> Slide.BLOCK_BITS) & (Slide.GROUP_BLOCKS - 1);
    }
    long group = bin >>> Slide.GROUP_BITS;
    long blocks = secondBlocks(group);
    return blocks < Slide.WINDOW_BLOCKS
        ? -1
        : firstBlocks(units, group) + Slide.secondBlock(Slide.rehash(hash, blocks), blocks);
  }

  private long stashedCode(long hash) {
    long code = file.get(U64, stashEntry(hash));
    VarHandle.loadLoadFence();
    kernel.checkUnchanged(0);
    return code;
  }

  private long stashEntry(long hash) {
    long index = layout.stash().indexOf(file, hash);
    if (index < 0) {
      // The key has just passed by being there.
      throw new Kernel.FileChanged();
    }
    return stashed + index * Long.BYTES;
  }

  private void check(long group) throws DamagedFilterException {
    container.checkRange("entry of section widths", width(group), 0, Integer.SIZE);
    container.checkRange("entry of section starts", start(group), 0, codeBytes);
    container.checkRange(
        "entry of section starts", start(group + 1), start(group) + blocksBytes(group), codeBytes);
  }

  private long blocksBytes(long group) {
    return (firstBlocks(units, group) + secondBlocks(group)) * Slide.blockBytes(width(group));
  }

  private long secondBlocks(long group) {
    long entry = layout.bases.offset() + group * Long.BYTES;
    return file.get(U64, entry + Long.BYTES) - file.get(U64, entry);
  }

  private int width(long group) {
    return Byte.toUnsignedInt(file.get(U8, widths + group));
  }

  private long start(long group) {
    return file.get(U64, starts + group * Long.BYTES);
  }
}
