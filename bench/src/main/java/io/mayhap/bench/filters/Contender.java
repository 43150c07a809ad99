package io.mayhap.bench.filters;

import io.mayhap.FilterFile;
import io.mayhap.options.Family;

/** Everything that is timed on {@code long} keys. */
public enum Contender {
  LINE("`line`"),
  LINE_7("`line`, 7 bits"),
  LINE_10("`line`, 10 bits"),
  LINE_16("`line`, 16 bits"),
  GBF("`gbf`"),
  RIBBON64("`ribbon64`"),
  RIBBON128("`ribbon128`"),
  PRIVATE_COPY("`line` by `load`"),
  LAZY("`line` by `openLazily`"),
  RELOADING("`line` by `ReloadingFilter`"),
  MIXED_USE("`line` after other families, key types and files"),
  MIXED_WITH_HEAP("the same, after filters that wrap heap arrays too"),
  BINARY_FUSE("binary fuse"),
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

  /** Returns the way to build and open this filter. */
  public Adapter adapter() {
    return switch (this) {
      case LINE -> Mayhap.LINE;
      case LINE_7 -> new Mayhap(Family.LINE, 7);
      case LINE_10 -> new Mayhap(Family.LINE, 10);
      case LINE_16 -> new Mayhap(Family.LINE, 16);
      case GBF -> new Mayhap(Family.GBF, 8);
      case RIBBON64 -> new Mayhap(Family.RIBBON64, 8);
      case RIBBON128 -> new Mayhap(Family.RIBBON128, 8);
      case PRIVATE_COPY -> Mayhap.LINE.readBy(file -> Mayhap.subject(FilterFile.load(file)));
      case LAZY -> Mayhap.LINE.readBy(file -> Mayhap.subject(FilterFile.openLazily(file)));
      case RELOADING -> Mayhap.LINE.readBy(Mayhap::reloading);
      case MIXED_USE -> Mayhap.LINE.readBy(file -> MixedUse.thenOpen(file, false));
      case MIXED_WITH_HEAP -> Mayhap.LINE.readBy(file -> MixedUse.thenOpen(file, true));
      case BINARY_FUSE -> Peers.binaryFuse();
      case XOR_FUSE -> Peers.xorFuse();
      case XOR -> Peers.xor();
      case BLOCKED_BLOOM -> Peers.blockedBloom();
      case GUAVA -> Peers.guava();
      case DATASKETCHES -> Peers.dataSketches();
      case PARQUET -> Peers.parquet();
      case SMALL_BLOCKED_BLOOM -> Peers.blockedBloomOfGbfSize();
      case PLAIN_BLOOM -> Peers.plainBloomOfGbfSize();
      case FLOOR -> Mayhap.LINE.readBy(Floor::over);
    };
  }
}
