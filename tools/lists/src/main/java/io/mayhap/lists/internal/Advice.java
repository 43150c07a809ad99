package io.mayhap.lists.internal;

/**
 * Everything that a refusal may tell a user to do. A test follows each on an input that causes it,
 * since advice that builds the wrong keys is worse than none.
 */
public enum Advice {
  COLUMN("name the keys' column with %s", "--column NAME or --column 1", "withColumn"),
  COLUMN_BY_SPACES(
      "name the keys' column with %s",
      "--delimiter space --column NUMBER", "withDelimiter(' ').withColumn(number)"),
  COLUMN_BY_COLONS(
      "name the keys' column with %s",
      "--delimiter : --column NUMBER", "withDelimiter(':').withColumn(number)"),
  COLUMN_BY_EQUALS(
      "name the keys' column with %s",
      "--delimiter = --column NUMBER", "withDelimiter('=').withColumn(number)"),
  END_COLUMN(
      "name the columns of the first and last addresses with %s",
      "--column and --end-column, as in --column 1 --end-column 2", "withColumn and withEndColumn"),
  END_COLUMN_BY_SPACES(
      "name the columns of the first and last addresses with %s",
      "--delimiter space --column NUMBER --end-column NUMBER",
      "withDelimiter(' ').withColumn(number).withEndColumn(number)"),
  COLUMN_IF_TABLE("if this is a table, name the keys' column with %s", "--column", "withColumn"),
  COLUMN_FROM_HEADER("give one of those names, or a number, to %s", "--column", "withColumn"),
  MORE_COLUMNS(
      "%s",
      "give --column again for each, or go without them with --allow-partial",
      "name each with andColumn, or go without them with withPartial(true)"),
  INNER_FIELD("give the name of a field inside it to %s", "--column", "withColumn"),
  DELIMITER_IF_TABLE(
      "if this is a table, name its delimiter with %s", "--delimiter", "withDelimiter"),
  OTHER_CODEC("write it with snappy, zstd or gzip"),
  COLUMN_BY_NUMBER(
      "choose with %s", "--column NUMBER --header", "withColumn(number).withHeader(true)"),
  FIRST_CELL(
      "if the keys are the first cells, use %s",
      "--column 1 --delimiter CHAR", "withColumn(1).withDelimiter(character)"),
  WHOLE_ROW(
      "if each whole row is a key, use %s", "--delimiter none", "withDelimiter(NO_DELIMITER)"),
  DELIMITER("choose with %s", "--delimiter", "withDelimiter"),
  DIALECT(
      "say what wrote the table with %s",
      "--dialect csv, plain (as sqlite3 does), postgres or mysql",
      "withDialect and CSV, PLAIN (as sqlite3 does), POSTGRES or MYSQL"),
  QUOTE_THE_CELL("export it as CSV, with quotes around cells that hold a delimiter or line break"),
  SHORT_ROWS(
      "if rows only leave out their empty last cells, use %s", "--dialect csv", "withDialect(CSV)"),
  EXPORT_AS_TEXT("export the column again, as text"),
  EXPORT_AS_INTEGERS("export the column as integers"),
  SAVE_AS_CSV("save it as CSV, and name the keys' column with %s", "--column", "withColumn"),

  HEX("use %s", "--key-type hex, or for digests of passwords --digest", "KeyType.HEX"),
  HOST_TYPE("to read it as hosts, build with %s", "--key-type host", "KeyType.HOST"),
  HOSTS_ALONE(
      "to keep only the hosts, use %s",
      "--key-type host --allow-partial", "KeyType.HOST and withPartial(true)"),
  HOST_DIALECT(
      "say which with %s",
      "--dialect plain, or --dialect hosts if names follow an address",
      "withDialect and PLAIN, or HOSTS if names follow an address"),
  SKIP_RULES(
      "to go without the hosts of such rules, use %s", "--allow-partial", "withPartial(true)"),

  WHOLE_TEXT("if each whole line is one key, use %s", "--key-type text", "withVerbatim(true)"),
  WHOLE_BYTES("if each whole line is one key, use %s", "--key-type bytes", "withVerbatim(true)"),
  WHOLE_QUERY("if each whole line is one key, use %s", "--lines", "withVerbatim(true)"),
  TEXT_IN_ANY_CASE(
      "if each whole line is one key, use %s",
      "--key-type text --ignore-case", "KeyType.TEXT, withIgnoreCase(true) and withVerbatim(true)"),
  WHOLE_LISTS("give the update both whole lists, with %s", "--from and --to", "from() and to()"),
  RAW_BYTES(
      "if the keys are raw bytes, build with %s",
      "--key-type bytes", "KeyType.BYTES and withVerbatim(true)"),
  ONE_KEY_A_LINE("give the keys alone, one to a line"),
  NO_NUL_ENDINGS("end each line with a line break, as a checksum tool does without -z"),
  RANGE_NAME("give it as a file that is named for the five digits that its lines lack"),
  RANGE_PREFIX("put the file's name before its digits"),

  ENCODING("name its encoding, as in %s", "--encoding windows-1252", "withEncoding(charset)"),
  UTF_16LE("use %s", "--encoding UTF-16LE", "withEncoding(UTF_16LE)"),
  UTF_16BE("use %s", "--encoding UTF-16BE", "withEncoding(UTF_16BE)"),
  UTF_32LE("use %s", "--encoding UTF-32LE", "withEncoding(Charset.forName(\"UTF-32LE\"))"),
  SEPARATE_INPUTS("give each part as an input of its own"),
  ALL_UTF_16("if it is all UTF-16, use %s", "--encoding UTF-16", "withEncoding(UTF_16)"),
  SAVE_WITH_LF("save it with LF"),

  DOWNLOAD_AGAIN("download it again"),
  ALLOW_PARTIAL(
      "finish the download, or accept the part with %s", "--allow-partial", "withPartial(true)"),
  SEPARATE_ARCHIVES("if archives were joined, give each as an input of its own"),
  UNPACK("unpack it first"),
  NAME_THE_HIDDEN("give the hidden file or folder itself as the input"),
  TEMP_DIR("name a folder with room in %s", "--temp-dir", "withTempDir");

  private final String forCommandLine;
  private final String forJava;

  Advice(String sentence) {
    this(sentence, "", "");
  }

  Advice(String sentence, String option, String call) {
    this.forCommandLine = sentence.replace("%s", option);
    this.forJava = sentence.replace("%s", call);
  }

  public String forCommandLine() {
    return forCommandLine;
  }

  public String forJava() {
    return forJava;
  }
}
