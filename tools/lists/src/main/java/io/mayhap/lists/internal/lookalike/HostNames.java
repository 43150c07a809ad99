package io.mayhap.lists.internal.lookalike;

import io.mayhap.lists.internal.text.Top.Line;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Knows a host name, an address or an e-mail address by its looks. */
public final class HostNames {
  static final String HOST = "[\\p{L}\\p{N}_][\\p{L}\\p{N}_.-]*\\.\\p{L}[\\p{L}\\p{N}-]+\\.?";
  static final String ADDRESS =
      "(?:\\d{1,3}(?:\\.\\d{1,3}){3}|\\p{XDigit}*:[\\p{XDigit}:]*:[\\w.%]*)";
  private static final String NAME = "(?:(?:[\\p{L}\\p{N}_.+'-]+@)?" + HOST + "|" + ADDRESS + ")";

  private static final Pattern BARE = Pattern.compile(NAME);

  /** Files and people have dots in their names too, but hardly these endings. */
  private static final Pattern SURE =
      Pattern.compile(
          "(?i).*@.*|[\\d.]+|.*:.*|.*\\.(?:com|net|org|info|biz|edu|gov|xyz|top|example|test|io|ru|de|uk|cn|fr|br|jp|nl|it|eu|us)\\.?");

  private static final Pattern BETWEEN_WORDS =
      Pattern.compile("[\\s\\p{Z},;|#^$:=<>\"()]+|^[.@*+']+|'$");

  private HostNames() {}

  /** Whether most lines are names, be they bare or not, and enough of them surely are. */
  public static boolean areMostOf(List<Line> sample) {
    List<String> names =
        sample.stream()
            .map(Line::text)
            .filter(text -> text.indexOf('.') >= 0 || text.indexOf(':') >= 0)
            .map(text -> isBare(text) ? text : nameAmong(text))
            .filter(name -> !name.isEmpty())
            .toList();
    return 2 * names.size() > sample.size()
        && 10 * names.stream().filter(SURE.asMatchPredicate()).count() >= names.size();
  }

  /** Whether a filter of hosts would read a line that is more than a bare name. */
  public static boolean isHostEntry(String line) {
    return BlockList.isRule(line)
        || line.matches("(?:[.@]?" + HOST + "|" + ADDRESS + ")(?:\\s+[#;].*)?");
  }

  public static boolean hasSomethingBeside(String line) {
    return !line.isEmpty()
        && !isComment(line)
        && !isBare(line)
        && (!nameAmong(line).isEmpty() || BlockList.isRule(line));
  }

  static boolean isComment(String line) {
    return "#!;".indexOf(line.charAt(0)) >= 0 || line.startsWith("//");
  }

  static boolean isBare(String text) {
    return BARE.matcher(text).matches();
  }

  static boolean isSurelyOne(String word) {
    return isBare(word) && SURE.matcher(word).matches() && !word.matches("[\\d:]+");
  }

  /** A name that has more before or after it, or nothing. A URL is one key. */
  private static String nameAmong(String line) {
    String[] words = BETWEEN_WORDS.split(line, -1);
    boolean isUrl = line.indexOf('/') >= 0 && line.matches("[\\w+.-]+(?::\\d*)?/\\S*");
    return words.length < 2 || isUrl
        ? ""
        : Arrays.stream(words).filter(HostNames::isBare).findFirst().orElse("");
  }
}
