package io.mayhap.lists.internal.lookalike;

import io.mayhap.lists.internal.text.Top.Line;
import java.util.List;
import java.util.regex.Pattern;

/** The lines of {@code diff -u} less its header, where a sign or a space stands before each key. */
public final class DiffLines {
  /** Telephone numbers and other numbers have signs of their own. */
  private static final Pattern CHANGED =
      Pattern.compile("(?s)[+-](?![\\d ()./-]*+$)\\S.*|[+-]\\d+(?:\\.\\d+){3}");

  private DiffLines() {}

  public static boolean areAllOf(List<Line> sample) {
    return sample.stream()
            .allMatch(line -> line.isIndented() || line.text().matches("(?s)(?:[+-]|@@ |\\\\ ).*"))
        && sample.stream()
            .anyMatch(line -> !line.isIndented() && CHANGED.matcher(line.text()).matches());
  }
}
