package io.mayhap;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.container.MappedCopy;
import io.mayhap.internal.family.Layout;
import io.mayhap.internal.open.MappingFaults;
import io.mayhap.internal.open.ParsedFilter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * How a filter lies in its file, for people who inspect it. The wording of its facts and dumps may
 * change between releases.
 */
public final class FilterLayout {
  private static final int BYTES_A_LINE = 16;

  private final ParsedFilter filter;
  private final Layout layout;

  FilterLayout(ParsedFilter filter) {
    this.filter = filter;
    this.layout = filter.layout();
  }

  /**
   * A named range of the file.
   *
   * @param name as the format names it
   * @param offset where it starts
   * @param length its bytes
   */
  public record Section(String name, long offset, long length) {}

  /** {@return every section, in the file's order} */
  public List<Section> sections() {
    return filter.sections().stream()
        .map(section -> new Section(section.name(), section.offset(), section.length()))
        .toList();
  }

  /** {@return the family's own figures by name, in order, such as its number of blocks} */
  public Map<String, String> facts() {
    long stashed = layout.stash().count();
    long placed = layout.header.keys() - stashed;
    double keysABlock = layout.blocks() == 0 ? 0 : (double) placed / layout.blocks();
    int unknowns = layout.unknownsInBlock;
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put(layout.unitName, Long.toString(layout.header.units()));
    facts.put("blocks", Long.toString(layout.blocks()));
    facts.put(
        "mean block fill",
        String.format(
            Locale.ROOT,
            "%.1f keys in %d unknowns (%.1f%%)",
            keysABlock,
            unknowns,
            100 * keysABlock / unknowns));
    facts.put("stashed keys", Long.toString(stashed));
    return Collections.unmodifiableMap(facts);
  }

  /**
   * Verifies the whole file, which must still be open, and shows one block's bytes in hex.
   *
   * @param block counted from 0
   * @return lines of text
   * @throws FilterFormatException if the file is damaged
   * @throws IllegalArgumentException if there is no such block
   */
  public List<String> dumpBlock(long block) throws FilterFormatException {
    if (block < 0 || block >= layout.blocks()) {
      throw new IllegalArgumentException(
          "there is no block %s: the file has %s, counted from 0"
              .formatted(block, layout.blocks()));
    }
    filter.verify();
    return MappingFaults.guard(
        filter.file().name(),
        () -> layout.excerpts(block).stream().flatMap(excerpt -> dump(excerpt).stream()).toList());
  }

  private List<String> dump(Layout.Excerpt excerpt) {
    byte[] bytes = MappedCopy.of(filter.file().segment(), excerpt.offset(), excerpt.length());
    List<String> lines = new ArrayList<>(List.of(excerpt.caption()));
    for (int at = 0; at < bytes.length; at += BYTES_A_LINE) {
      int end = Math.min(bytes.length, at + BYTES_A_LINE);
      String digits = HexFormat.ofDelimiter(" ").formatHex(bytes, at, end);
      lines.add("  %010x  %s".formatted(excerpt.offset() + at, digits));
    }
    return lines;
  }
}
