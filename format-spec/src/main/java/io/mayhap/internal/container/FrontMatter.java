package io.mayhap.internal.container;

import io.mayhap.format.DamagedFilterException;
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
  /** Refuses a field outside {@code min} to {@code max}, both included. */
  public void checkRange(String field, long value, long min, long max)
      throws DamagedFilterException {
    HeaderLayout.checkRange(field, value, min, max, source);
  }
}
