package io.mayhap.lists.internal.lookalike;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.text.Top.Line;
import java.util.List;
import java.util.regex.Pattern;

/** Lines with a count before or after the key, or with columns that spaces line up. */
final class Counted implements Lookalike {
  private static final String NUMBER = "\\d[\\d,.]*+%?";
  private static final Pattern COLUMNS =
      Pattern.compile(
          "(?s)" + NUMBER + "\\s+\\S+|.*\\S\\s+" + NUMBER + "|.*\\S  +\\S.*|\\p{XDigit}{32,} .+");
  private static final Pattern LEADING_COUNT = Pattern.compile("(?s)\\d+\\s.+");

  /** A telephone, card or account number is one key. */
  private static final Pattern DIGIT_GROUPS =
      Pattern.compile("[+(][\\d ()-]+|\\S+(?: [\\p{Upper}\\d-]+){2,9}");

  @Override
  public boolean shows(Line line) {
    String text = line.text();
    return (line.isIndented() && LEADING_COUNT.matcher(text).matches())
        || (COLUMNS.matcher(text).matches() && !DIGIT_GROUPS.matcher(text).matches());
  }

  /** In "Room 1" and "Room 2" the number is no count, since nothing else tells the lines apart. */
  @Override
  public boolean isSharedBy(List<Line> showing, List<Line> sample) {
    List<String> words =
        showing.stream().map(line -> line.text().replaceFirst("\\s+\\d+$", "")).distinct().toList();
    boolean isOneName =
        showing.size() > 1 && words.size() == 1 && !words.getFirst().matches("\\d+");
    return Lookalike.areNearlyAll(showing, sample) && !isOneName;
  }

  @Override
  public Misfit refusal() {
    return new Misfit(
        "this seems to be a table with spaces between its columns, such as keys with counts",
        Advice.COLUMN_BY_SPACES);
  }
}
