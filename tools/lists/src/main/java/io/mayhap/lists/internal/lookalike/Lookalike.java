package io.mayhap.lists.internal.lookalike;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.text.Top.Line;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A structure that most lines of a list of keys would not share. The particular come before the
 * general, since their advice is better.
 */
@SuppressWarnings("ImmutableEnumChecker") // The predicates keep no state.
public enum Lookalike {
  MASKS(
      line -> Arrays.stream(line.split("[\\s,;|\"]+")).skip(1).anyMatch(Looks::isNetmask),
      "a table of networks and their masks",
      Advice.MASK_AFTER_SLASH),
  RANGES(line -> hasRange(line, "\\s*[\t,;|]\\s*"), "a table of ranges", Advice.END_COLUMN),
  RULES(line -> Looks.of(line) == Looks.RULE, "a block list", Advice.ONE_KEY_A_LINE),
  SPACED_RANGES(line -> hasRange(line, " +"), "a table of ranges", Advice.END_COLUMN_BY_SPACES),
  // A plus starts a telephone number.
  BULLETS(
      "(?!\\+ [\\d ()-]+$)(?:[^\\p{L}\\p{N}\\s|│]{1,4}|\\d+[.)])\\s+\\S.*",
      "a bulleted or numbered list"),
  QUOTES(matching("\"[^\"]*\""), "a table of one quoted column", Advice.COLUMN),
  SPREADSHEET_IDS(matching("=\".*\"|-?\\d+\\.0"), "a spreadsheet's column of ids", Advice.COLUMN),
  DOMAINS(
      "[.@][\\p{L}\\p{N}_.-]+\\.\\p{L}[\\p{L}\\p{N}-]+",
      "a list of domains with a mark before each"),
  APOSTROPHES("'.*',?|`.*`,?", "a list of quoted keys"),
  // Windows writes a UUID in braces.
  BRACKETS(
      "(?:<.*>|\\[.*\\]|\\{(?![\\p{XDigit}-]{36}\\}).*\\}),?|\\(.*\\)[,;]?",
      "a list of keys in brackets") {
    @Override
    boolean isSharedBy(List<Line> showing, List<Line> sample) {
      char first = showing.getFirst().text().charAt(0);
      return 2 * count(showing, text -> text.charAt(0) == first) > sample.size();
    }
  },
  TABS('\t'),
  PIPES('|'),
  BOXES('│'),
  COMMAS(','),
  SEMICOLONS(';'),
  NOTES(
      ".*\\S\\s+(?:#\\s*+\\D|#\\s|//|--\\s).*"
          + "|\\S+\\s+(?:[^\\p{L}\\p{N}\\s&]{1,3}\\s+(?!(?<=- )\\p{Lu})\\S.*|\\([^()]*\\)|\\[.*\\])",
      "a list of keys with notes after them"),
  // A house number has a capital after it.
  COUNTS(
      matching(
          "N\\s+\\S+|.*\\S\\s+N|.*\\S  +\\S.*|\\p{XDigit}{32,} .+|\\d+\\s+\\p{Ll}.*"
              .replace("N", Patterns.NUMBER)),
      "a table with spaces between its columns, such as keys with counts",
      Advice.COLUMN_BY_SPACES) {
    @Override
    public boolean shows(Line line) {
      return super.shows(line) || (line.isIndented() && line.text().matches("(?s)\\d+\\s.+"));
    }

    // In "Room 1" and "Room 2" the number is no count, since nothing else tells them apart.
    @Override
    boolean isSharedBy(List<Line> showing, List<Line> sample) {
      List<String> words =
          showing.stream()
              .map(line -> line.text().replaceFirst("\\s+\\d+$", ""))
              .distinct()
              .toList();
      boolean isOneName =
          showing.size() > 1 && words.size() == 1 && !words.getFirst().matches("\\d+");
      return areNearlyAll(showing, sample)
          && !isOneName
          && (showing.getFirst().isIndented()
              || 2 * count(showing, Patterns.SPACED_KEY) <= showing.size());
    }
  },
  COLONS(":", Advice.COLUMN_BY_COLONS),
  EQUALS("=", Advice.COLUMN_BY_EQUALS),
  OTHER_SIGNS("[~^\\x01-\\x08\\x1c-\\x1f]", Advice.ONE_KEY_A_LINE),
  NAME_AND_MORE(
      Lookalike::hasMoreThanAHost,
      "a list with more beside each name or address",
      Advice.COLUMN_BY_SPACES) {
    @Override
    boolean isSharedBy(List<Line> showing, List<Line> sample) {
      return areNearlyAll(showing, sample);
    }
  };

  /** A lookalike, and the lines that show it. */
  public record Finding(Lookalike lookalike, List<Line> showing) {
    /** What the input seems to be, and how to read that. */
    public Misfit refusal() {
      boolean wouldCutKeys =
          lookalike.advice == Advice.COLUMN_BY_SPACES && count(showing, Lookalike::hasPhrase) > 0;
      return new Misfit(
          "this seems to be " + lookalike.what,
          wouldCutKeys ? Advice.ONE_KEY_A_LINE : lookalike.advice);
    }
  }

  private static final class Patterns {
    static final String NUMBER = "\\d[\\d,.]*+%?";

    /** A telephone, card or account number, or a code such as "ISO 9001". */
    static final Predicate<String> SPACED_KEY =
        matching(
            "[+(0][\\d ()-]{6,}|[\\p{Upper}\\d-]{2,6}(?: [\\p{Upper}\\d-]{2,6}){2,9}"
                + "|\\p{Upper}{1,4} \\d+|\\d+ \\p{Upper}{1,4}");

    static final Predicate<String> KEY_WITH_SIGNS =
        matching(
            String.join(
                "|",
                // A URL or path.
                "[\\w+.-]+://.*|(?:\\w:)?[/\\\\].*|[\\w.-]+/[^:=]*\\?.*",
                // A time, an IPv6 or MAC address, a qualified name.
                "(?:[\\d./-]+[T ])?\\d\\d?:\\d\\d(?::\\d\\d[\\d.]*)?(?:Z| ?[+-][\\d:]+| [AP]M)?",
                "\\[?(?:[\\p{XDigit}:]*::|(?:\\p{XDigit}++:){5})[\\w:.%/\\]]*|\\p{L}\\w*::[\\w:]+",
                // A sentence, Base64, a password's hash.
                "(?:[^:=\\s]++\\s++){3}.*|[^:=]+=+|\\$.*"));

    static final Predicate<String> SURNAME_FIRST =
        matching(
            "[\\p{Lu}\\p{Lo}][\\p{L}\\p{M}'’-]*[,;] [\\p{L}\\p{M}'’ -]+(?:\\.(?: ?\\p{L}\\.)*)?");

    /** A lone number or address after a delimiter, or a word with no space before it. */
    static final Pattern FIELD =
        Pattern.compile("[,;](?:\\p{L}| [^\\s,;\\d@]*+[\\d@][^\\s,;]*+(?:[,;]|$))");
  }

  private final Predicate<String> test;
  private final String what;
  private final Advice advice;

  /** A sign that cuts fields, although many real keys hold it too. */
  private final @Nullable Pattern sign;

  Lookalike(String pattern, String what) {
    this(matching(pattern), what, Advice.ONE_KEY_A_LINE);
  }

  Lookalike(char delimiter) {
    this(
        line -> line.indexOf(delimiter) >= 0 && !isPunctuation(line, delimiter),
        "a table",
        Advice.COLUMN);
  }

  Lookalike(Predicate<String> test, String what, Advice advice) {
    this.test = test;
    this.what = what;
    this.advice = advice;
    this.sign = null;
  }

  Lookalike(String sign, Advice advice) {
    this.sign = Pattern.compile(sign);
    this.test = this.sign.asPredicate();
    this.what = "cut into fields";
    this.advice = advice;
  }

  /**
   * Whether the commas or semicolons in some text are punctuation: each has a space after it, and
   * they stand in a sentence or in a person's name.
   */
  public static boolean isPunctuation(String text, char delimiter) {
    if (delimiter != ',' && delimiter != ';') {
      return false;
    }
    int first = text.indexOf(delimiter);
    int bracket = text.lastIndexOf('(', first);
    if (!text.startsWith(" ", first + 1) || text.lastIndexOf(' ', first) < 0) {
      return Patterns.SURNAME_FIRST.test(text);
    }
    return (bracket >= 0 && text.indexOf(')', bracket) > first)
        || !Patterns.FIELD.matcher(text).find();
  }

  public boolean shows(Line line) {
    return test.test(line.text());
  }

  public boolean areRanges() {
    return this == MASKS || this == RANGES || this == SPACED_RANGES;
  }

  public boolean isTable() {
    return compareTo(TABS) >= 0 && compareTo(SEMICOLONS) <= 0;
  }

  /** Whether the lines that show it, which are most of the sample, are enough to refuse it. */
  boolean isSharedBy(List<Line> showing, List<Line> sample) {
    if (sign == null) {
      return true;
    }
    // One of a few words before them all, as in "user:7" or "urn:isbn:1", is a part of each key.
    List<String[]> pairs = showing.stream().map(line -> sign.split(line.text(), 2)).toList();
    boolean isNamespace =
        pairs.size() > 1
            && pairs.stream().map(pair -> pair[0]).distinct().count()
                <= Math.max(1, pairs.size() / 10)
            && pairs.getFirst()[0].matches(".*\\p{L}.*")
            && !isHostOrEmail(pairs.getFirst()[1]);
    return areNearlyAll(showing, sample)
        && !isNamespace
        && 2 * count(showing, Patterns.KEY_WITH_SIGNS) <= showing.size();
  }

  /** Apart, so that a list of bare words never compiles a pattern. */
  public static final class Search {
    private Search() {}

    public static @Nullable Finding in(List<Line> sample) {
      List<Line> suspects = sample.stream().filter(line -> !isBareWord(line.text())).toList();
      if (2 * suspects.size() <= sample.size()) {
        return null;
      }
      for (Lookalike lookalike : values()) {
        List<Line> showing = suspects.stream().filter(lookalike::shows).toList();
        if (2 * showing.size() > sample.size() && lookalike.isSharedBy(showing, sample)) {
          return new Finding(lookalike, showing);
        }
      }
      return null;
    }

    /**
     * The table or block list that some lines further down show to be joined to a list of words. It
     * is never a stretch of a sorted list with one start.
     */
    public static @Nullable Lookalike joinedIn(List<Line> sample) {
      Finding found = in(sample);
      return found != null
              && (found.lookalike().isTable() || found.lookalike().compareTo(RULES) <= 0)
              && 10
                      * found.showing().stream()
                          .map(line -> line.text().split("[\t,;]|(?<=[^|@])\\|", 2)[0])
                          .distinct()
                          .count()
                  >= 9L * sample.size()
          ? found.lookalike()
          : null;
    }

    private static boolean isBareWord(String line) {
      for (int at = 0; at < line.length(); at++) {
        char c = line.charAt(at);
        if (!Character.isLetterOrDigit(c) && (at == 0 || "._@-".indexOf(c) < 0)) {
          return false;
        }
      }
      return !line.endsWith(".0") && !(line.contains("-") && Looks.of(line) == Looks.RULE);
    }
  }

  /** The stricter share, for a structure that real keys have now and then. A header may lack it. */
  private static boolean areNearlyAll(List<Line> showing, List<Line> sample) {
    int others = sample.size() - (showing.getFirst().equals(sample.getFirst()) ? 0 : 1);
    return 10 * showing.size() >= 9 * others;
  }

  private static long count(List<Line> lines, Predicate<String> test) {
    return lines.stream().map(Line::text).filter(test).count();
  }

  private static boolean hasRange(String line, String between) {
    List<Boolean> areAddresses =
        Arrays.stream(line.replace("\"", "").split(between, -1)).map(Looks::isAddress).toList();
    return Collections.indexOfSubList(areAddresses, List.of(true, true)) >= 0;
  }

  private static boolean hasMoreThanAHost(String line) {
    String[] words = line.split("\\s+", -1);
    return words.length > 1
        && (words[0].contains("://") || Arrays.stream(words).anyMatch(Lookalike::isHostOrEmail));
  }

  private static boolean isHostOrEmail(String word) {
    Looks looks = Looks.of(word);
    return looks == Looks.HOST || looks == Looks.EMAIL;
  }

  /** Whether spaces would cut a key of several words. */
  private static boolean hasPhrase(String line) {
    String[] words = line.split("\\s+", -1);
    return words.length > 2
        && Arrays.stream(words).filter(word -> !word.matches(Patterns.NUMBER)).count() > 1;
  }

  private static Predicate<String> matching(String pattern) {
    return Pattern.compile(pattern, Pattern.DOTALL).asMatchPredicate();
  }
}
