package io.mayhap.lists.internal;

import java.text.Normalizer;

/**
 * A column of a table, or a field of JSON, as the user has named it.
 *
 * @param number counted from 1; 0 if it has a name
 */
public record Column(String name, int number) {
  public static Column of(String name) {
    if (name.isBlank()) {
      throw new IllegalArgumentException("a column needs a name or a number");
    }
    return new Column(name, 0);
  }

  public static Column of(int number) {
    if (number < 1) {
      throw new IllegalArgumentException("columns are counted from 1");
    }
    return new Column(Integer.toString(number), number);
  }

  /** In any letter case, and however its words are spaced. */
  public boolean isNamed(String written) {
    return comparable(written).equalsIgnoreCase(comparable(name));
  }

  private static String comparable(String name) {
    return String.join(
        " ", Normalizer.normalize(name, Normalizer.Form.NFKC).strip().split("\\s+", -1));
  }
}
