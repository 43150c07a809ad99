package io.mayhap.lists.internal.lookalike;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.text.Top.Line;
import java.util.List;
import java.util.regex.Pattern;

/** Lines that one of the usual delimiters cuts into cells. */
public enum Separated implements Lookalike {
  TABS("\t"),
  PIPES("|"),
  BOXES("│"),
  COMMAS(","),
  SEMICOLONS(";");

  private static final Pattern SURNAME_FIRST =
      Pattern.compile(
          "[\\p{Lu}\\p{Lo}][\\p{L}\\p{M}'’-]*[,;] [\\p{L}\\p{M}'’ -]+(?:\\.(?: ?\\p{L}\\.)*)?");

  /** A lone number or address after a delimiter, or a word with no space before it. */
  private static final Pattern FIELD =
      Pattern.compile("[,;](?:\\p{L}| [^\\s,;\\d@]*+[\\d@][^\\s,;]*+(?:[,;]|$))");

  private final String delimiter;

  Separated(String delimiter) {
    this.delimiter = delimiter;
  }

  /**
   * Whether the commas or semicolons in some text are punctuation: each has a space after it, and
   * they stand in a sentence or in a person's name.
   */
  public static boolean isPunctuation(String text, String delimiter) {
    if (!delimiter.equals(",") && !delimiter.equals(";")) {
      return false;
    }
    int first = text.indexOf(delimiter);
    int bracket = text.lastIndexOf('(', first);
    if (!text.startsWith(" ", first + 1) || text.lastIndexOf(' ', first) < 0) {
      return SURNAME_FIRST.matcher(text).matches();
    }
    return (bracket >= 0 && text.indexOf(')', bracket) > first) || !FIELD.matcher(text).find();
  }

  @Override
  public boolean shows(Line line) {
    return line.text().contains(delimiter) && !isPunctuation(line.text(), delimiter);
  }

  @Override
  public Misfit refusal(List<Line> showing) {
    return new Misfit("this seems to be a table", Advice.COLUMN);
  }
}
