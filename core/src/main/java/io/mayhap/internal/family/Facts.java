package io.mayhap.internal.family;

import io.mayhap.internal.container.Container;
import io.mayhap.internal.container.MappedCopy;
import io.mayhap.internal.family.Layout.Fact;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/** The wording that the families' descriptions and dumps share. */
public final class Facts {
  private static final int BYTES_A_LINE = 16;

  private Facts() {}

  /** How many units and blocks there are, and how full the blocks are. */
  public static List<Fact> of(
      Container container, String units, long blocks, int blockUnknowns, Stash stash) {
    long placed = container.header().keys() - stash.count();
    double keysABlock = blocks == 0 ? 0 : (double) placed / blocks;
    String fill =
        String.format(
            Locale.ROOT,
            "%.1f keys in %d unknowns (%.1f%%)",
            keysABlock,
            blockUnknowns,
            100 * keysABlock / blockUnknowns);
    return List.of(
        new Fact(units, Long.toString(container.header().units())),
        new Fact("blocks", Long.toString(blocks)),
        new Fact("mean block fill", fill),
        stash.describe());
  }

  /** A heading, then the bytes in hex with their offsets. */
  public static List<String> hex(Container container, String heading, long offset, int length) {
    byte[] bytes = MappedCopy.of(container.bytes(), offset, length);
    List<String> lines = new ArrayList<>(List.of(heading));
    for (int at = 0; at < length; at += BYTES_A_LINE) {
      int end = Math.min(length, at + BYTES_A_LINE);
      String digits = HexFormat.ofDelimiter(" ").formatHex(bytes, at, end);
      lines.add("  %010x  %s".formatted(offset + at, digits));
    }
    return lines;
  }
}
