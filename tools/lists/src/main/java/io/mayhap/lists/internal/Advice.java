package io.mayhap.lists.internal;

import io.mayhap.lists.results.ListException;

/**
 * Everything that a refusal may tell a user to do. A test follows each on an input that causes it,
 * since advice that builds the wrong keys is worse than none.
 */
public enum Advice {
  COLUMN("name the keys' column with %s", "withColumn"),
  COLUMN_BY_SPACES("name the keys' column with %s", "withDelimiter(' ').withColumn(number)"),
  COLUMN_BY_COLONS("name the keys' column with %s", "withDelimiter(':').withColumn(number)"),
  COLUMN_BY_EQUALS("name the keys' column with %s", "withDelimiter('=').withColumn(number)"),
  END_COLUMN(
      "name the columns of the first and last addresses with %s", "withColumn and withEndColumn"),
  END_COLUMN_BY_SPACES(
      "name the columns of the first and last addresses with %s",
      "withDelimiter(' ').withColumn(number).withEndColumn(number)"),
  COLUMN_IF_TABLE("if this is a table, name the keys' column with %s", "withColumn"),
  COLUMN_FROM_HEADER("give one of those names, or a number, to %s", "withColumn"),
  HEADER_FIRST("if that row is the header, delete the lines above it"),
  MORE_COLUMNS("name each of them too, with %s", "andColumn"),
  SKIP_FIELDS("or go without them, with %s", "withPartial(true)"),
  INNER_FIELD("give the name of a field inside it to %s", "withColumn"),
  DELIMITER_IF_TABLE("if this is a table, name its delimiter with %s", "withDelimiter"),
  MASK_AFTER_SLASH("write each range in one word, as in 192.0.2.0/255.255.255.0"),
  EMPTY_MEMBER("if a member may be empty, use %s", "FilterOptions.withMinKeys(0)"),
  ONE_FOLDER("give one folder that holds both"),
  OTHER_CODEC("write it with snappy, zstd or gzip"),
  COLUMN_BY_NUMBER("choose with %s", "withColumn(number).withHeader(true)"),
  FIRST_CELL("if the keys are the first cells, use %s", "withColumn(1).withDelimiter(character)"),
  WHOLE_ROW("if each whole row is a key, use %s", "withDelimiter(NO_DELIMITER)"),
  DELIMITER("choose with %s", "withDelimiter"),
  DIALECT(
      "say what wrote the table with %s",
      "withDialect and CSV, PLAIN (as sqlite3 does), POSTGRES or MYSQL"),
  QUOTE_THE_CELL("export it as CSV, with quotes around cells that hold a delimiter or line break"),
  SHORT_ROWS("if rows only leave out their empty last cells, use %s", "withDialect(CSV)"),
  EXPORT_AS_TEXT("export the column again, as text"),
  EXPORT_AS_INTEGERS("export the column as integers"),
  SAVE_AS_CSV("save it as CSV, and name the keys' column with %s", "withColumn"),

  HEX("use %s", "KeyType.HEX"),
  HOST_TYPE("to read it as hosts, build with %s", "KeyType.HOST"),
  HOSTS_ALONE("to keep only the hosts, use %s", "KeyType.HOST and withPartial(true)"),
  HOST_DIALECT("say which with %s", "withDialect and PLAIN, or HOSTS if names follow an address"),
  HOST_IN_NOTE("if it is a note, use %s", "withDialect(PLAIN)"),
  SKIP_RULES("to go without the hosts of such rules, use %s", "withPartial(true)"),

  WHOLE_TEXT("if each whole line is one key, use %s", "withVerbatim(true)"),
  WHOLE_BYTES("if each whole line is one key, use %s", "withVerbatim(true)"),
  WHOLE_QUERY("if each whole line is one key, use %s", "withVerbatim(true)"),
  TEXT_IN_ANY_CASE(
      "if each whole line is one key, use %s",
      "KeyType.TEXT, withIgnoreCase(true) and withVerbatim(true)"),
  WHOLE_LISTS("give the update both whole lists, with %s", "from() and to()"),
  RAW_BYTES("if the keys are raw bytes, build with %s", "KeyType.BYTES and withVerbatim(true)"),
  ONE_KEY_A_LINE("give the keys alone, one to a line"),
  NO_NUL_ENDINGS("end each line with a line break, as a checksum tool does without -z"),
  RANGE_NAME("give it as a file that is named for the five digits that its lines lack"),
  RANGE_PREFIX("put the file's name before its digits"),

  ENCODING("name its encoding, as in %s", "withEncoding(charset)"),
  UTF_16LE("use %s", "withEncoding(UTF_16LE)"),
  UTF_16BE("use %s", "withEncoding(UTF_16BE)"),
  UTF_32LE("use %s", "withEncoding(Charset.forName(\"UTF-32LE\"))"),
  SEPARATE_INPUTS("give each part as an input of its own"),
  ALL_UTF_16("if it is all UTF-16, use %s", "withEncoding(UTF_16)"),
  SAVE_WITH_LF("save it with LF"),

  DOWNLOAD_AGAIN("download it again"),
  ALLOW_PARTIAL("finish the download, or accept the part with %s", "withPartial(true)"),
  SEPARATE_ARCHIVES("if archives were joined, give each as an input of its own"),
  UNPACK("unpack it first"),
  NAME_THE_HIDDEN("give the hidden file or folder itself as the input"),
  TEMP_DIR("name a folder with room in %s", "withTempDir");

  private final String sentence;
  private final String calls;

  Advice(String sentence) {
    this(sentence, "");
  }

  Advice(String sentence, String calls) {
    this.sentence = sentence;
    this.calls = calls;
  }

  public ListException.Advice told() {
    return new ListException.Advice(name(), sentence, calls);
  }
}
