package io.mayhap.cli.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Things that are given in place of a list, and would build a filter that lacks the keys that one
 * can see in them. These rules only ever refuse; none changes how anything is read.
 *
 * @param tabular whether the rule is about the shape of lines, which --column or a key type
 *     explains
 */
record Lookalike(Predicate<Sample> test, boolean tabular, String what, String advice) {
  private static final int SAMPLE_BYTES = 1 << 14;
  private static final int SAMPLE_LINES = 200;
  private static final String EXTRACT = "take the keys out, one to a line";
  private static final String DOWNLOAD = "see whether the download failed";
  private static final String AS_DIGESTS =
      "use --key-type hex, or for digests of passwords --digest sha1 (or ntlm, md5, sha256)";
  private static final String AS_TABLE = "name the keys' column with --column NAME or --column 1";

  private static final List<Lookalike> RULES =
      List.of(
          document("SQLite format 3\0", "an SQLite database", "export the keys with sqlite3"),
          document("7z\274\257|Rar!\032", "a 7z or RAR archive", "pipe in what it holds"),
          document("%PDF-\\d|\\{\\\\rtf|\320\317\021\340", "a document", "save it as text or CSV"),
          document("(?:[^\0]\0){3}", "UTF-16 with no byte order mark", "use --encoding UTF-16LE"),
          document("(?:\0[^\0]){3}", "UTF-16 with no byte order mark", "use --encoding UTF-16BE"),
          document("[^\0]*+\0", "binary data, since it holds a NUL", EXTRACT),
          document(
              "(?i)\\s*<(?:!doctype\\s|!--|\\?xml\\s|(?:html|head|body|title|h1|error)[\\s>])",
              "an HTML or XML page",
              DOWNLOAD),
          document(
              "(?i)\\s*(?:[45]\\d\\d:? [a-z ]{5,40}|not found|forbidden|unauthorized)\\s*\\z",
              "a server's error message",
              DOWNLOAD),
          document("version https://git-lfs", "a Git LFS pointer", "run git lfs pull"),
          document(
              "\\s*(?:\\{\\s*(?:\"|\\}\\s*\\z)|\\[\\s*(?:[\"{]|\\[\\s*[\"\\d]|-?\\d+\\s*,|\\]\\s*\\z))",
              "JSON",
              EXTRACT + ", with jq -r"),
          lines("\\p{XDigit}{27,}:\\d+", 1, "DIGEST:count lines", AS_DIGESTS),
          lines(
              "\\\\?\\p{XDigit}{32,} [ *].+|[\\w-]+ ?\\(.*\\) ?= \\p{XDigit}{32,}",
              1,
              "the output of a checksum tool",
              "use --key-type hex"),
          lines(
              "(?:\\d{1,3}(?:\\.\\d{1,3}){3}|\\p{XDigit}*::[\\w%]*)\\s+\\w.*",
              1, "a hosts file", EXTRACT + ", with awk '!/^#/ { print $2 }'"),
          document("\\s*\\[Adblock", "an adblock list", EXTRACT),
          lines("(?:@@)?\\|\\|.+|\\S+#[@?]?#.+", 1, "an adblock list", EXTRACT),
          lines("(?:address|server|local)=/.+|local-zone: .+", 1, "a DNS server's rules", EXTRACT),
          new Lookalike(
              sample -> sample.fileName().endsWith(".csv") || sample.fileName().endsWith(".tsv"),
              true,
              "a table",
              AS_TABLE),
          lines("[^\t]++\t.+|\".*\"|[^,;]*+[,;](?! ).*", 2, "a table", AS_TABLE));

  /** The top of an input. {@code lines} leaves out blank lines and comments. */
  record Sample(String fileName, String text, List<String> lines) {}

  /** A rule that knows its kind by how the text starts. */
  private static Lookalike document(String start, String what, String advice) {
    Pattern pattern = Pattern.compile(start);
    return new Lookalike(sample -> pattern.matcher(sample.text()).lookingAt(), false, what, advice);
  }

  /** A rule that more than half of the lines must meet, and no fewer than {@code fewest}. */
  private static Lookalike lines(String line, int fewest, String what, String advice) {
    Predicate<String> meets = Pattern.compile(line, Pattern.DOTALL).asMatchPredicate();
    Predicate<Sample> test =
        sample -> {
          long count = sample.lines().stream().filter(meets).count();
          return count >= fewest && 2 * count > sample.lines().size();
        };
    return new Lookalike(test, true, what, advice);
  }

  /** Refuses an input that starts with {@code first}, if it is evidently not the list asked for. */
  static void refuse(Source source, byte[] first, ListOptions options) throws InputException {
    String text = new String(first, 0, Math.min(first.length, SAMPLE_BYTES), ISO_8859_1);
    boolean textLines = options.form() == KeyForm.TEXT && options.table() == null;
    List<String> lines =
        text.lines()
            .map(String::strip)
            .filter(line -> !line.isEmpty() && !line.startsWith("#") && !line.startsWith("!"))
            .limit(textLines ? SAMPLE_LINES : 0)
            .toList();
    var sample = new Sample(source.plainName(), text, lines);
    for (Lookalike rule : RULES) {
      if ((textLines || !rule.tabular()) && rule.test().test(sample)) {
        String override =
            textLines && text.indexOf(0) < 0
                ? " (--key-type text takes each whole line as a key)"
                : "";
        throw new InputException(
            source.name(), "this seems to be " + rule.what() + "; " + rule.advice() + override);
      }
    }
  }
}
