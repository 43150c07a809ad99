package io.mayhap.cli;

import io.mayhap.lists.results.ListException;

/**
 * Words a list's refusal with options in place of Java's methods.
 *
 * @param column the option that names this list's column
 * @param canChooseType whether the command has --key-type
 */
record Wording(String column, boolean canChooseType) {
  static final Wording USUAL = new Wording("--column", true);

  String of(ListException refusal) {
    return refusal.getMessage(this::of);
  }

  String of(ListException.Advice advice) {
    return advice.sentence().replace("%s", optionsFor(advice.name()));
  }

  private String optionsFor(String advice) {
    return switch (advice) {
      case "COLUMN" -> column + " NAME or " + column + " 1";
      case "COLUMN_BY_SPACES" -> "--delimiter space " + column + " NUMBER";
      case "COLUMN_BY_COLONS" -> "--delimiter : " + column + " NUMBER";
      case "COLUMN_BY_EQUALS" -> "--delimiter = " + column + " NUMBER";
      case "END_COLUMN" -> column + " and --end-column, as in " + column + " 1 --end-column 2";
      case "END_COLUMN_BY_SPACES" -> "--delimiter space " + column + " NUMBER --end-column NUMBER";
      case "COLUMN_IF_TABLE", "COLUMN_FROM_HEADER", "MORE_COLUMNS", "INNER_FIELD", "SAVE_AS_CSV" ->
          column;
      case "SKIP_FIELDS", "SKIP_RULES", "ALLOW_PARTIAL" -> "--allow-partial";
      case "DELIMITER_IF_TABLE", "DELIMITER" -> "--delimiter";
      case "COLUMN_BY_NUMBER" -> column + " NUMBER --header";
      case "FIRST_CELL" -> column + " 1 --delimiter CHAR";
      case "WHOLE_ROW" -> "--delimiter none";
      case "DIALECT" -> "--dialect csv, plain (as sqlite3 does), postgres or mysql";
      case "SHORT_ROWS" -> "--dialect csv";
      case "HEX" -> "--key-type hex, or for digests of passwords --digest";
      case "HOST_TYPE" -> "--key-type host";
      case "HOSTS_ALONE" -> "--key-type host --allow-partial";
      case "HOST_DIALECT" -> "--dialect plain, or --dialect hosts if names follow an address";
      case "HOST_IN_NOTE" -> "--dialect plain";
      case "EMPTY_MEMBER" -> "--min-keys 0";
      case "WHOLE_TEXT" -> canChooseType ? "--key-type text" : "--lines";
      case "WHOLE_BYTES" -> canChooseType ? "--key-type bytes" : "--lines";
      case "RAW_BYTES" -> "--key-type bytes";
      case "WHOLE_QUERY" -> "--lines";
      case "TEXT_IN_ANY_CASE" -> canChooseType ? "--key-type text --ignore-case" : "--lines";
      case "WHOLE_LISTS" -> "--from and --to";
      case "ENCODING" -> "--encoding windows-1252";
      case "UTF_16LE" -> "--encoding UTF-16LE";
      case "UTF_16BE" -> "--encoding UTF-16BE";
      case "UTF_32LE" -> "--encoding UTF-32LE";
      case "ALL_UTF_16" -> "--encoding UTF-16";
      case "TEMP_DIR" -> "--temp-dir";
      default -> "";
    };
  }
}
