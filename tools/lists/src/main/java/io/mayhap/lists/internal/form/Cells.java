package io.mayhap.lists.internal.form;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import java.util.regex.Pattern;

/** A table's cells, with what spreadsheets and data frames do to an id. */
public final class Cells implements Form {
  /** What the cells hold. */
  public enum Content {
    /** Text, which may also be meant just as it is written. */
    TEXT,
    /** The same, where the user has said that no cell is a mistake. */
    VERBATIM_TEXT,
    /** Digests or integers, which a formula or a fraction can never be. */
    TYPED
  }

  private static final Pattern ROUNDED = Pattern.compile("-?\\d([.,]\\d+)?[eE]\\+\\d\\d");
  private static final Pattern WHOLE_FLOAT = Pattern.compile("-?\\d+\\.00?");

  private static final Pattern TEXT_MARKED = Pattern.compile("'\\d+");

  /** A double keeps so many digits of any integer. */
  private static final int EXACT_DIGITS = 15;

  private final Form each;
  private final Content content;

  public Cells(Form each, Content content) {
    this.each = each;
    this.content = content;
  }

  public static boolean isRounded(String key) {
    return ROUNDED.matcher(key).matches();
  }

  public static Misfit rounded(String key) {
    return new Misfit(key + " is a key that a spreadsheet has rounded", Advice.EXPORT_AS_TEXT);
  }

  @Override
  public void read(Written cell, Keys keys) throws Misfit {
    byte[] bytes = cell.strip().bytes;
    int start = cell.start;
    int end = cell.end;
    if (end - start > 2
        && bytes[start] == '='
        && bytes[start + 1] == '"'
        && bytes[end - 1] == '"') {
      readBoth(cell, start + 2, end - 1, keys);
    } else if (end - start > 1
        && bytes[start] == '\''
        && TEXT_MARKED.matcher(cell.text()).matches()) {
      readBoth(cell, start + 1, end, keys);
    } else if (end - start > 2
        && bytes[end - 1] == '0'
        && (bytes[end - 2] == '.' || bytes[end - 3] == '.')
        && WHOLE_FLOAT.matcher(cell.text()).matches()) {
      int point = start + cell.text().indexOf('.');
      if (point - start > EXACT_DIGITS && content != Content.VERBATIM_TEXT) {
        throw new Misfit(
            cell.text() + " is a floating-point number, which may have lost digits",
            Advice.EXPORT_AS_INTEGERS);
      }
      readBoth(cell, start, point, keys);
    } else if (content != Content.VERBATIM_TEXT
        && end - start > 4
        && bytes[end - 3] == '+'
        && isRounded(cell.text())) {
      throw rounded(cell.text());
    } else {
      each.read(cell, keys);
    }
  }

  private void readBoth(Written cell, int idStart, int idEnd, Keys keys) throws Misfit {
    Written id = new Written().set(cell.bytes, idStart, idEnd, false);
    if (content != Content.TYPED) {
      each.read(cell, keys);
    }
    each.read(id, keys);
  }
}
