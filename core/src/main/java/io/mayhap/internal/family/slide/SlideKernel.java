package io.mayhap.internal.family.slide;

import static io.mayhap.internal.container.LittleEndian.U64;
import static io.mayhap.internal.container.LittleEndian.U8;

import io.mayhap.internal.family.Hashes;
import io.mayhap.internal.family.Kernel;
import io.mayhap.internal.jit.ClassCopies;
import io.mayhap.internal.query.Driver;
import io.mayhap.internal.query.Drivers;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.List;
import java.util.Optional;

/**
 * The plain query, for a file that is opened lazily or has a stash. A key's place holds the offset
 * of its window, and the size of its second system if it was bumped.
 */
final class SlideKernel extends Kernel implements Drivers.Own {
  private static final ClassCopies<SlideLayout, Boolean, Driver> COPIES =
      new ClassCopies<>(MethodHandles.lookup(), SlideDriver.class, SlideDriver::new);

  private static final ClassCopies<Driver, Driver, Driver> VETOED =
      new ClassCopies<>(MethodHandles.lookup(), VetoedDriver.class, VetoedDriver::new);

  private static final int SIZE_BITS = 21;

  private final SlideLayout layout;
  private final int bits;

  SlideKernel(SlideLayout layout) {
    super(layout.container, layout.routingOffset, layout.stash());
    this.layout = layout;
    this.bits = layout.header.bits();
  }

  static long window(long place) {
    return (place >>> SIZE_BITS) * Long.BYTES;
  }

  private static long equation(long hash, long place) {
    long blocks = place & ((1 << SIZE_BITS) - 1);
    return Slide.equation(blocks == 0 ? hash : Slide.rehash(hash, blocks));
  }

  @Override
  public boolean search(long key) {
    return passesAlone(key) && (layout.veto == null || layout.veto.kernel().search(key));
  }

  /** The answer before any veto. */
  boolean passesAlone(long key) {
    return super.search(key);
  }

  @Override
  public Optional<Driver> driver(boolean canChange) {
    Optional<Driver> own = driverAlone(canChange);
    if (own.isEmpty() || layout.veto == null) {
      return own;
    }
    Driver veto = Drivers.of(layout.veto.kernel(), canChange);
    return Optional.of(
        VETOED.create(List.of(own.get().getClass(), veto.getClass()), own.get(), veto));
  }

  private Optional<Driver> driverAlone(boolean canChange) {
    int shape = bits == Byte.SIZE || bits == Short.SIZE || bits == Integer.SIZE ? bits : 0;
    // A small set takes the rare branch always, and would spoil its profile for the large ones.
    Object kind = List.of(shape, file.getClass(), canChange, layout.header.units() == 1);
    return layout.stash().count() > 0
        ? Optional.empty()
        : Optional.of(COPIES.create(kind, layout, canChange));
  }

  @Override
  public long locate(long hash) {
    long bin = Hashes.scale(hash, layout.bins);
    if (!layout.isBumped(bin)) {
      return place(layout.first + (bin >>> Slide.BLOCK_BITS) * layout.blockBytes, 0);
    }
    long entry = layout.bases.offset() + (bin >>> Slide.GROUP_BITS) * Long.BYTES;
    long base = file.get(U64, entry);
    long blocks = file.get(U64, entry + Long.BYTES) - base;
    if (blocks < Slide.WINDOW_BLOCKS) {
      return -1;
    }
    long block = base + Slide.secondBlock(Slide.rehash(hash, blocks), blocks);
    return place(layout.second + block * layout.blockBytes, blocks);
  }

  @Override
  public int touch(long hash, long place) {
    return file.get(U8, window(place));
  }

  @Override
  public int mismatch(long hash, long place) {
    int sum = (int) hash ^ Slide.sum(file, window(place), equation(hash, place), bits);
    // The sum does not depend on the mark, whose load the check of the id must not overtake.
    VarHandle.loadLoadFence();
    return sum & Slide.mask(bits);
  }

  private static long place(long window, long blocks) {
    return ((window / Long.BYTES) << SIZE_BITS) | blocks;
  }
}
