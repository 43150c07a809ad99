package io.mayhap.lists.internal.lookalike;

import io.mayhap.lists.internal.text.Top.Line;
import java.util.List;
import java.util.regex.Pattern;

/** Knows a host name, an address or an e-mail address by its looks. */
public final class HostNames {
  static final String HOST = "[\\p{L}\\p{N}_][\\p{L}\\p{N}_.-]*\\.\\p{L}[\\p{L}\\p{N}-]+\\.?";
  static final String ADDRESS =
      "(?:\\d{1,3}(?:\\.\\d{1,3}){3}|\\p{XDigit}*:[\\p{XDigit}:]*:[\\w.%]*)";
  private static final String NAME = "(?:(?:[\\p{L}\\p{N}_.+'-]+@)?" + HOST + "|" + ADDRESS + ")";

  private static final Pattern BARE = Pattern.compile(NAME);

  /** Apart, since a clean list never needs it. */
  private static final class More {
    static final Pattern BESIDE =
        Pattern.compile("(?s)%1$s[\\s,;|#^].*|(?:[-*]\\s+|[\"']|.*<)%1$s[\"'>,]*".formatted(NAME));
  }

  private HostNames() {}

  /** Whether most lines are names, be they bare or not. */
  public static boolean areMostOf(List<Line> sample) {
    long names =
        sample.stream()
            .map(Line::text)
            .filter(text -> text.indexOf('.') >= 0 || text.indexOf(':') >= 0)
            .filter(text -> isBare(text) || hasSomethingBeside(text))
            .count();
    return 2 * names > sample.size();
  }

  public static boolean hasSomethingBeside(String line) {
    boolean isComment = line.startsWith("#") || line.startsWith("!") || line.startsWith(";");
    return !isComment && (More.BESIDE.matcher(line).matches() || BlockList.isRule(line));
  }

  static boolean isBare(String text) {
    return BARE.matcher(text).matches();
  }
}
