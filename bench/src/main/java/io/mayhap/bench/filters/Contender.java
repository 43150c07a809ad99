package io.mayhap.bench.filters;

import io.mayhap.FilterFile;
import io.mayhap.options.Family;

/** Everything that is timed on {@code long} keys. */
public enum Contender {
  SLIDE("`slide`"),
  SLIDE_7("`slide`, 7 bits"),
  SLIDE_16("`slide`, 16 bits"),
  SLIDE_32("`slide`, 32 bits"),
  LINE("`line`"),
  LINE_7("`line`, 7 bits"),
  LINE_16("`line`, 16 bits"),
  LINE_32("`line`, 32 bits"),
  GBF("`gbf`"),
  RIBBON64("`ribbon64`"),
  RIBBON128("`ribbon128`"),
  PRIVATE_COPY("`slide` by `load`"),
  LAZY("`slide` by `openLazily`"),
  RELOADING("`slide` by `ReloadingFilter`"),
  BUSY_JVM("`slide` in a busy JVM"),
  LINE_IN_BUSY_JVM("`line` in a busy JVM"),
  BINARY_FUSE("binary fuse"),
  BINARY_FUSE_16("binary fuse, 16 bits"),
  BINARY_FUSE_32("binary fuse, 32 bits"),
  RANDOM_FUSE_TABLE("binary fuse on random bytes"),
  GOV4("GOV4"),
  XOR_FUSE("XorFuse8"),
  XOR("Xor8"),
  BLOCKED_BLOOM("BlockedBloom"),
  GUAVA("Guava"),
  DATASKETCHES("DataSketches"),
  PARQUET("Parquet"),
  SMALL_BLOCKED_BLOOM("blocked Bloom"),
  PLAIN_BLOOM("plain Bloom, k = 6"),
  FLOOR("the floor");

  private final String title;

  Contender(String title) {
    this.title = title;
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
    return switch (this) {
      case SLIDE -> Mayhap.DEFAULT;
      case SLIDE_7 -> new Mayhap(Family.SLIDE, 7);
      case SLIDE_16 -> new Mayhap(Family.SLIDE, 16);
      case SLIDE_32 -> new Mayhap(Family.SLIDE, 32);
      case LINE -> new Mayhap(Family.LINE, 8);
      case LINE_7 -> new Mayhap(Family.LINE, 7);
      case LINE_16 -> new Mayhap(Family.LINE, 16);
      case LINE_32 -> new Mayhap(Family.LINE, 32);
      case GBF -> new Mayhap(Family.GBF, 8);
      case RIBBON64 -> new Mayhap(Family.RIBBON64, 8);
      case RIBBON128 -> new Mayhap(Family.RIBBON128, 8);
      case PRIVATE_COPY -> Mayhap.DEFAULT.readBy(file -> Mayhap.subject(FilterFile.load(file)));
      case LAZY -> Mayhap.DEFAULT.readBy(file -> Mayhap.subject(FilterFile.openLazily(file)));
      case RELOADING -> Mayhap.DEFAULT.readBy(Mayhap::reloading);
      case BUSY_JVM -> Mayhap.DEFAULT.readBy(BusyJvm::thenOpen);
      case LINE_IN_BUSY_JVM -> new Mayhap(Family.LINE, 8).readBy(BusyJvm::thenOpen);
      case BINARY_FUSE_16 -> Peers.binaryFuse16();
      case BINARY_FUSE_32 -> Peers.binaryFuse32();
      case RANDOM_FUSE_TABLE -> new RandomFuseTable();
      case GOV4 -> Peers.gov4();
      case BINARY_FUSE -> Peers.binaryFuse();
      case XOR_FUSE -> Peers.xorFuse();
      case XOR -> Peers.xor();
      case BLOCKED_BLOOM -> Peers.blockedBloom();
      case GUAVA -> Peers.guava();
      case DATASKETCHES -> Peers.dataSketches();
      case PARQUET -> Peers.parquet();
      case SMALL_BLOCKED_BLOOM -> Peers.blockedBloomOfGbfSize();
      case PLAIN_BLOOM -> Peers.plainBloomOfGbfSize();
      case FLOOR -> Mayhap.DEFAULT.readBy(Floor::over);
    };
  }
}
