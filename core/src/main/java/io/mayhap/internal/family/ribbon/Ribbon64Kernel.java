package io.mayhap.internal.family.ribbon;

import static io.mayhap.internal.family.ribbon.Ribbon.NARROW;

import io.mayhap.internal.container.Mixer;
import io.mayhap.internal.jit.Reads;
import java.util.Optional;

/** A key is a member when its row is orthogonal to every column of its window. */
final class Ribbon64Kernel extends RibbonKernel {
  /** They are measured on NEON alone. Where the JIT lacks one of their steps, they would crawl. */
  private static final boolean USES_VECTORS =
      "aarch64".equals(System.getProperty("os.arch")) && readVectorModule();

  /** Java 21 throws when a vector is loaded from any array but one of bytes. */
  private static final boolean VECTORS_READ_THE_HEAP = Runtime.version().feature() >= 22;

  Ribbon64Kernel(RibbonLayout layout) {
    super(layout);
  }

  /**
   * Returns whether the JVM has the Vector API, and if so lets this module use it. A {@code
   * requires static} would make javac warn of an incubating module in users' modules for Java 21.
   */
  private static boolean readVectorModule() {
    Optional<Module> vectors = ModuleLayer.boot().findModule("jdk.incubator.vector");
    vectors.ifPresent(module -> Ribbon64Kernel.class.getModule().addReads(module));
    return vectors.isPresent();
  }

  @Override
  public long locate(long route) {
    return place(shard(route), rowHash(route) * shards, NARROW);
  }

  @Override
  public int touch(long route, long start) {
    return touchWindow(start, NARROW);
  }

  @Override
  long rowHash(long route) {
    return Mixer.fold(route);
  }

  @Override
  int result(long hash) {
    return 0;
  }

  @Override
  int parities(long hash, long start, long firstColumn) {
    if (!USES_VECTORS || !(VECTORS_READ_THE_HEAP || file.isNative())) {
      return super.parities(hash, start, firstColumn);
    }
    return VectorParities.of(
        Reads.typed(file),
        wordOf(start, firstColumn),
        firstRow(hash, start),
        wordOf(start + NARROW - 1, firstColumn),
        secondRow(hash, start));
  }

  @Override
  long product(long hash, long start, long firstColumn, long column) {
    return (Reads.u64(file, wordOf(start, firstColumn), column) & firstRow(hash, start))
        ^ (Reads.u64(file, wordOf(start + NARROW - 1, firstColumn), column)
            & secondRow(hash, start));
  }

  /** The row is shifted once to meet the two blocks, rather than each column to meet the row. */
  private static long firstRow(long hash, long start) {
    return Ribbon.narrowRow(hash) << start;
  }

  private static long secondRow(long hash, long start) {
    return Ribbon.narrowRow(hash) >>> 1 >>> ~start;
  }

  /** The offset of the word of a column that holds a slot. */
  private long wordOf(long slot, long column) {
    return blockOf(slot, NARROW) + column * Long.BYTES;
  }
}
