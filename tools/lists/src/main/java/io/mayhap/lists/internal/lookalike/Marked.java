package io.mayhap.lists.internal.lookalike;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.text.Top.Line;
import java.util.List;
import java.util.regex.Pattern;

/** Lines that have the same marker before or around their keys. */
public enum Marked implements Lookalike {
  BULLETS("(?:[^\\p{L}\\p{N}\\s|│]{1,4}|\\d+[.)])\\s+\\S.*", "a bulleted or numbered list"),
  QUOTES("\"[^\"]*\"", "a table of one quoted column", Advice.COLUMN),
  SPREADSHEET_IDS("=\".*\"|-?\\d+\\.0", "a spreadsheet's column of ids", Advice.COLUMN),
  DOMAINS("[.@]" + HostNames.HOST, "a list of domains with a mark before each"),
  APOSTROPHES("'.*',?|`.*`,?", "a list of quoted keys"),
  ANGLES("<.*>,?", "a list of keys in brackets"),
  BRACKETS("\\[.*\\],?", "a list of keys in brackets"),
  BRACES("\\{.*\\},?", "a list of keys in brackets"),
  PARENTHESES("\\(.*\\)[,;]?", "a list of keys in brackets");

  private final Pattern pattern;
  private final String what;
  private final Advice advice;

  Marked(String pattern, String what) {
    this(pattern, what, Advice.ONE_KEY_A_LINE);
  }

  Marked(String pattern, String what, Advice advice) {
    this.pattern = Pattern.compile(pattern, Pattern.DOTALL);
    this.what = what;
    this.advice = advice;
  }

  @Override
  public boolean shows(Line line) {
    // A bracketed digest is a UUID as Windows writes it, and a plus starts a telephone number.
    return pattern.matcher(line.text()).matches()
        && !line.text().matches("\\{[\\p{XDigit}-]{36}\\}|\\+ [\\d ()-]+");
  }

  @Override
  public Misfit refusal(List<Line> showing) {
    return new Misfit("this seems to be " + what, advice);
  }
}
