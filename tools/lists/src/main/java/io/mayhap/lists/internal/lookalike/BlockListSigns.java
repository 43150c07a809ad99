package io.mayhap.lists.internal.lookalike;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.lists.internal.text.ByteScan;
import io.mayhap.lists.internal.text.Chunk;
import io.mayhap.lists.internal.text.HostLooks;
import io.mayhap.lists.internal.text.Top;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Watches one file for what only a block list has. One rule is enough among names and addresses,
 * and never among other words, since a list of passwords may hold anything.
 */
public final class BlockListSigns {
  /** More words than there are top-level domains, which are names with no dot. */
  private static final int MOST_OTHER_LINES = 3000;

  private static final int ENOUGH_RULES = 20;
  private static final int MOST_LINES_ABOVE_OPENING = 2;

  /** Apart, since a clean list never needs them. */
  private static final class Patterns {
    /** Lines that open a syntax of which many lines are no rules for hosts. */
    static final Pattern OPENING =
        Pattern.compile(
            "(?i)\\[(?:adblock|adguard|ublock)[ \\w.]*\\]|\\$(?:TTL\\s+\\d|ORIGIN\\s+\\S).*"
                + "|\\S+\\s+(?:\\d\\w*\\s+|IN\\s+){0,2}SOA\\s.+|zone\\s+\".+\"\\s*(?:IN\\s*)?(?:\\{.*)?");

    static final Pattern BEFORE_NOTE = Pattern.compile("[\\s#]");
  }

  private long names;
  private long rules;

  /** Such as "*.min.js", which may as well be a pattern for files. */
  private long doubtfulRules;

  private long others;

  /** Those of the others that could be adblock rules, such as "/ad[0-9]/". */
  private long patterns;

  private boolean hasAdblockRule;
  private boolean hasOpening;

  public void add(Chunk chunk) {
    byte[] bytes = chunk.bytes;
    for (int at = 0, end; at < bytes.length && !isRuledOut(); at = end + 1) {
      int plainEnd = ByteScan.skipPlain(bytes, at);
      end = ByteScan.indexOf(bytes, plainEnd, bytes.length, '\n');
      int to = end > at && bytes[end - 1] == '\r' ? end - 1 : end;
      if (at < to && !(to == plainEnd && countPlain(bytes, at, to))) {
        count(bytes, at, to);
        if (hasOpening || (rules >= ENOUGH_RULES && isBlockList())) {
          return;
        }
      }
    }
  }

  /** Counts a table's cells as lines. */
  public static BlockListSigns of(List<String> cells) {
    var signs = new BlockListSigns();
    signs.add(new Chunk((String.join("\n", cells) + "\n").getBytes(UTF_8), 1));
    return signs;
  }

  public boolean areMostlyHosts() {
    return names + rules > others;
  }

  public boolean isBlockList() {
    return hasOpening
        || (rules > 0 && rules + doubtfulRules + names >= others - (hasAdblockRule ? patterns : 0))
        || doubtfulRules > names + others;
  }

  /** Whether the lines so far are too far from names for any later one to make them hosts. */
  public boolean isRuledOut() {
    return others - names - rules > MOST_OTHER_LINES;
  }

  /** Nearly every line of a list of names, which then meets no pattern. */
  private boolean countPlain(byte[] bytes, int from, int to) {
    boolean endsWithDigit = bytes[to - 1] >= '0' && bytes[to - 1] <= '9';
    if (endsWithDigit
        && ByteScan.indexOf(bytes, from, to, '-') < to
        && HostLooks.isNumeric(bytes, from, to)
        && ByteScan.indexOf(bytes, from, to, '.') < to) {
      return false;
    }
    if (bytes[from] == '[' || bytes[to - 1] == '^') {
      return false;
    }
    countWord(
        ByteScan.indexOf(bytes, from, to, '.') < to - 1
            && ByteScan.indexOf(bytes, from + 1, to, '@') == to);
    return true;
  }

  private void countWord(boolean isName) {
    names += isName ? 1 : 0;
    others += isName ? 0 : 1;
  }

  private void count(byte[] bytes, int from, int to) {
    if (HostLooks.isNumeric(bytes, from, to)
        && ByteScan.indexOf(bytes, from, to, '/') == to
        && ByteScan.indexOf(bytes, from, to, '-') == to) {
      countWord(
          ByteScan.indexOf(bytes, from, to, '.') < to
              || ByteScan.indexOf(bytes, from, to, ':') < to);
      return;
    }
    String line = Top.line(0, bytes, from, to).text();
    if (line.isEmpty() || line.equals("server:") || HostNames.isComment(line)) {
      hasOpening |= names + others == 0 && line.startsWith("! Expires: ");
    } else if (others <= MOST_LINES_ABOVE_OPENING && Patterns.OPENING.matcher(line).matches()) {
      hasOpening = true;
    } else if (!line.contains(".")
        && !line.contains("/")
        && !line.contains("::")
        && !line.startsWith("||")) {
      countOther(line, false);
    } else if (BlockList.isRule(line)) {
      hasAdblockRule |= line.startsWith("||") || line.startsWith("@@");
      boolean isDoubtful =
          line.startsWith("*.") && !HostNames.isSurelyOne(firstWordOf(line).substring(2));
      doubtfulRules += isDoubtful ? 1 : 0;
      rules += isDoubtful ? 0 : 1;
    } else {
      String word = firstWordOf(line);
      countOther(line, HostNames.isBare(word) && !word.contains("@"));
    }
  }

  private void countOther(String line, boolean isName) {
    countWord(isName);
    boolean mayBePattern =
        "/&?-._|*".indexOf(line.charAt(0)) >= 0 || line.contains("^") || line.contains("$");
    patterns += mayBePattern && !isName ? 1 : 0;
  }

  private static String firstWordOf(String line) {
    return Patterns.BEFORE_NOTE.split(line, 2)[0];
  }
}
