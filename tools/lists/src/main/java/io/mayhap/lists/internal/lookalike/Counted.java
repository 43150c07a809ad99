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

  /** A house number has a capital after it. */
  private static final Pattern COUNTED_PHRASE = Pattern.compile("(?s)\\d+\\s+\\p{Ll}.*");

  /** A telephone, card or account number is one key, and so is a code such as "ISO 9001". */
  private static final Pattern ONE_KEY =
      Pattern.compile(
          "[+(0][\\d ()-]{6,}|[\\p{Upper}\\d-]{2,6}(?: [\\p{Upper}\\d-]{2,6}){2,9}|\\p{Upper}{1,4} \\d+|\\d+ \\p{Upper}{1,4}");

  @Override
  public boolean shows(Line line) {
    String text = line.text();
    return (line.isIndented() ? LEADING_COUNT : COUNTED_PHRASE).matcher(text).matches()
        || COLUMNS.matcher(text).matches();
  }

  /** Whether spaces can cut these lines without cutting a key of several words. */
  static boolean haveOneWordKeys(List<Line> lines) {
    return lines.stream()
        .map(line -> List.of(line.text().split("\\s+", -1)))
        .allMatch(
            words ->
                words.size() == 2
                    || words.stream().filter(word -> !word.matches(NUMBER)).count() <= 1);
  }

  /** In "Room 1" and "Room 2" the number is no count, since nothing else tells the lines apart. */
  @Override
  public boolean isSharedBy(List<Line> showing, List<Line> sample) {
    List<String> words =
        showing.stream().map(line -> line.text().replaceFirst("\\s+\\d+$", "")).distinct().toList();
    boolean isOneName =
        showing.size() > 1 && words.size() == 1 && !words.getFirst().matches("\\d+");
    return Lookalike.areNearlyAll(showing, sample)
        && !isOneName
        && (showing.getFirst().isIndented() || !Lookalike.areMostly(showing, ONE_KEY));
  }

  @Override
  public Misfit refusal(List<Line> showing) {
    return new Misfit(
        "this seems to be a table with spaces between its columns, such as keys with counts",
        haveOneWordKeys(showing) ? Advice.COLUMN_BY_SPACES : Advice.ONE_KEY_A_LINE);
  }
}
