package io.mayhap.bench.filters;

import io.mayhap.FilterFile;
import io.mayhap.options.Family;
import java.util.function.Supplier;

/** Everything that is timed on {@code long} keys. */
public enum Contender {
  SLIDE("`slide`", () -> Mayhap.DEFAULT),
  SLIDE_7("`slide`, 7 bits", () -> new Mayhap(Family.SLIDE, 7)),
  SLIDE_10("`slide`, 10 bits", () -> new Mayhap(Family.SLIDE, 10)),
  SLIDE_16("`slide`, 16 bits", () -> new Mayhap(Family.SLIDE, 16)),
  SLIDE_32("`slide`, 32 bits", () -> new Mayhap(Family.SLIDE, 32)),
  LINE("`line`", () -> new Mayhap(Family.LINE, 8)),
  LINE_7("`line`, 7 bits", () -> new Mayhap(Family.LINE, 7)),
  LINE_16("`line`, 16 bits", () -> new Mayhap(Family.LINE, 16)),
  LINE_32("`line`, 32 bits", () -> new Mayhap(Family.LINE, 32)),
  GBF("`gbf`", () -> new Mayhap(Family.GBF, 8)),
  RIBBON64("`ribbon64`", () -> new Mayhap(Family.RIBBON64, 8)),
  RIBBON128("`ribbon128`", () -> new Mayhap(Family.RIBBON128, 8)),
  PRIVATE_COPY(
      "`slide` by `load`",
      () -> Mayhap.DEFAULT.readBy(file -> Mayhap.subject(FilterFile.load(file)))),
  LAZY(
      "`slide` by `openLazily`",
      () -> Mayhap.DEFAULT.readBy(file -> Mayhap.subject(FilterFile.openLazily(file)))),
  RELOADING("`slide` by `ReloadingFilter`", () -> Mayhap.DEFAULT.readBy(Mayhap::reloading)),
  BUSY_JVM("`slide` in a busy JVM", () -> Mayhap.DEFAULT.readBy(BusyJvm::thenOpen)),
  LINE_IN_BUSY_JVM(
      "`line` in a busy JVM", () -> new Mayhap(Family.LINE, 8).readBy(BusyJvm::thenOpen)),
  BINARY_FUSE("binary fuse", Peers::binaryFuse),
  BINARY_FUSE_16("binary fuse, 16 bits", Peers::binaryFuse16),
  BINARY_FUSE_32("binary fuse, 32 bits", Peers::binaryFuse32),
  RANDOM_FUSE_TABLE("binary fuse on random bytes", RandomFuseTable::new),
  GOV4("GOV4", Peers::gov4),
  XOR_FUSE("XorFuse8", Peers::xorFuse),
  XOR("Xor8", Peers::xor),
  MAPPED_XOR("DataSketches Xor", Peers::mappedXor),
  BLOCKED_BLOOM("BlockedBloom", Peers::blockedBloom),
  GUAVA("Guava", Peers::guava),
  DATASKETCHES("DataSketches", Peers::dataSketches),
  PARQUET("Parquet", Peers::parquet),
  SMALL_BLOCKED_BLOOM("blocked Bloom", Peers::blockedBloomOfGbfSize),
  PLAIN_BLOOM("plain Bloom, k = 6", Peers::plainBloomOfGbfSize),
  FLOOR("the floor", () -> Mayhap.DEFAULT.readBy(Floor::over));

  private final String title;

  @SuppressWarnings("ImmutableEnumChecker") // The suppliers have no state.
  private final Supplier<Adapter> adapter;

  Contender(String title, Supplier<Adapter> adapter) {
    this.title = title;
    this.adapter = adapter;
  }

  /** Returns the name for tables, in Markdown. */
  public String title() {
    return title;
  }

  /** Returns false for what is only timed, and answers at random. */
  public boolean holdsKeys() {
    return this != FLOOR && this != RANDOM_FUSE_TABLE;
  }

  /** Returns the way to build and open this filter. */
  public Adapter adapter() {
    return adapter.get();
  }

  /** Returns whether it reads one of Mayhap's files. */
  public boolean isOurs() {
    return adapter() instanceof Mayhap;
  }
}
