package io.mayhap.lists.internal.lookalike;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.text.Top;
import java.util.List;
import java.util.regex.Pattern;

/** Files that are no list at all, known by how they start. */
public final class Documents {
  private static final String PARQUET = "PAR1[\0-\037]";
  private static final String JSON =
      "\\s*(?:\\{\\s*(?:\"|\\}\\s*(?:\\z|\\{))|\\[\\s*(?:[\"{]|\\[\\s*[\"\\d]|(?:-?\\d+|null)\\s*,|\\]\\s*\\z))";

  private record Kind(Pattern start, String what, Advice advice) {
    Kind(String start, String what, Advice advice) {
      this(Pattern.compile(start), what, advice);
    }
  }

  private static final List<Kind> KINDS =
      List.of(
          new Kind(
              "\211MAY\r\n\032\n",
              "a filter or store, whose keys cannot be read back",
              Advice.ONE_KEY_A_LINE),
          new Kind("SQLite format 3\0", "an SQLite database", Advice.SAVE_AS_CSV),
          new Kind(PARQUET, "a Parquet file", Advice.COLUMN),
          new Kind(
              "ORC[\0-\011\016-\037]|(?s)ORC\n[\0-\010]|Obj\1|ARROW1\0|.{8}DUCK\\W|PGDMP\1",
              "a table in a binary format", Advice.SAVE_AS_CSV),
          new Kind("%PDF-\\d|\\{\\\\rtf|\320\317\021\340", "a document", Advice.ONE_KEY_A_LINE),
          new Kind("(?s)(?:[^\0].\0\0){2}", "UTF-32 with no byte order mark", Advice.UTF_32LE),
          new Kind(
              "(?s)(?:[^\0]\0){3}|(?:[^\0].|\0[^\0\n]){1,80}?\n\0",
              "UTF-16 with no byte order mark", Advice.UTF_16LE),
          new Kind(
              "(?s)(?:\0[^\0]){3}|(?:[^\0].){1,80}?(?:\0\r)?\0\n",
              "UTF-16 with no byte order mark", Advice.UTF_16BE),
          new Kind("\\\\?\\p{XDigit}{32,}+ [^\n\0]*+\0", "parted by NUL", Advice.NO_NUL_ENDINGS),
          // Keys of raw bytes have a NUL now and then. Formats pad with runs of them.
          new Kind("(?s).*?\0\0\0", "binary data", Advice.ONE_KEY_A_LINE),
          new Kind("[^\0]*+\0", "binary data, since it holds a NUL", Advice.RAW_BYTES),
          new Kind(
              "(?i)\\s*<(?:!doctype\\s|!--|\\?xml\\s|(?:html|head|body|title|h1|error)[\\s>])",
              "an HTML or XML page",
              Advice.DOWNLOAD_AGAIN),
          new Kind(
              "(?i)\\s*(?:[45]\\d\\d:? [a-z ]{5,40}|not found|forbidden|unauthorized)\\s*\\z",
              "a server's error message",
              Advice.DOWNLOAD_AGAIN),
          new Kind(
              "(?:diff [^\n]*+\n(?:\\w[^\n]*+\n){0,4})?--- [^\n]*+\n\\+\\+\\+ |\\+\\+\\+ [^\n]*+\n\\+"
                  + "|@@ -\\d+(?:,\\d+)? \\+\\d",
              "the output of diff",
              Advice.ONE_KEY_A_LINE),
          new Kind(
              "version https://git-lfs",
              "a Git LFS pointer in place of the file",
              Advice.DOWNLOAD_AGAIN),
          new Kind(JSON, "JSON", Advice.COLUMN));

  private Documents() {}

  public static boolean isParquet(String start) {
    return start.matches("(?s)" + PARQUET + ".*");
  }

  /** In any encoding, below any comments, and from as little as a first line. */
  public static boolean isJson(String start) {
    return start
        .replace("\0", "")
        .matches(
            "(?s)[\273\277\357\376\377]*(?:\\s*(?://|#)[^\n]*\n)*+(?:"
                + JSON
                + ".*|\\s*[\\[{]\\s*|\\s*\\[\\s*-?\\d+\\s*\\]\\s*)");
  }

  /** Only a filter of hosts can take one, whatever its first rules look like. */
  public static boolean isAdblockList(Top top) {
    return !top.sample().isEmpty()
        && top.sample().getFirst().text().matches("(?i)\\[(?:adblock|ublock|adguard).*");
  }

  /** {@code start} holds the first bytes, one to a character. */
  public static void refuse(String start) throws Misfit {
    for (Kind kind : KINDS) {
      if (kind.start().matcher(start).lookingAt()) {
        throw new Misfit("this seems to be " + kind.what(), kind.advice());
      }
    }
  }
}
