package io.mayhap.internal.container;

import io.mayhap.format.DamagedFilterException;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Map;

/**
 * All that a file says of itself ahead of its filter, verified.
 *
 * @param source names the file in messages
 * @param sections those between the labels and the optional ones
 */
public record FrontMatter(
    String source,
    FileHeader file,
    FilterHeader filter,
    Map<String, String> labels,
    List<FileSection> sections) {
  /** Gives verified copies of short sections at the front. */
  interface Reader {
    byte[] read(FileSection section) throws DamagedFilterException;
  }

  /** Reads the labels, which are the first of all the sections, and any universe after them. */
  static FrontMatter read(
      String source,
      FileHeader file,
      FilterHeader filter,
      List<FileSection> all,
      List<FileSection> required,
      Reader reader)
      throws DamagedFilterException {
    Map<String, String> labels = Labels.decode(reader.read(Labels.section(all, source)), source);
    FileSection next = required.isEmpty() ? all.getFirst() : required.getFirst();
    if (!next.name().equals(FileSection.UNIVERSE)) {
      return new FrontMatter(source, file, filter, labels, required);
    }
    HeaderLayout.checkRange(
        "length of section universe", next.length(), Long.BYTES, Long.BYTES, source);
    long universe = MemorySegment.ofArray(reader.read(next)).get(LittleEndian.U64, 0);
    return new FrontMatter(source, file, filter.withUniverse(universe), labels, required);
  }

  /** Refuses a field outside {@code min} to {@code max}, both included. */
  public void checkRange(String field, long value, long min, long max)
      throws DamagedFilterException {
    HeaderLayout.checkRange(field, value, min, max, source);
  }
}
