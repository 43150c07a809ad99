package io.mayhap.cli.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVParser;
import org.jspecify.annotations.Nullable;

/** Finds a table's delimiter, header and key column, and moves past the lines above its data. */
final class LayoutFinder {
  private static final List<Character> DELIMITERS = List.of('\t', ',', ';');
  private static final int MOST_LINES_ABOVE_DATA = 100;
  private static final int MOST_LINES_IN_A_ROW = 20;
  private static final int LINES_SAMPLED = 50;
  private static final int LONGEST_QUOTED_HEADER = 200;
  private static final Pattern COLUMN_NUMBER = Pattern.compile("[0-9]{1,9}");

  /** A digest or id, even a spoilt one, which must not pass for a header. */
  private static final Pattern KEY_LIKE =
      Pattern.compile("(?s)[-+#]?[0-9].*|\\p{XDigit}+|.*\\p{XDigit}{8}.*");

  /** One row near the top, cut by one delimiter. It starts {@code ahead} lines down. */
  private record Row(int ahead, int lines, char delimiter, List<String> cells, String text) {
    long filled() {
      return cells.stream().filter(cell -> !cell.isBlank()).count();
    }
  }

  private final String source;
  private final TableLines lines;
  private final ListOptions.Table table;
  private final KeyForm form;
  private final List<Character> delimiters;

  LayoutFinder(String source, TableLines lines, ListOptions.Table table, KeyForm form) {
    this.source = source;
    this.lines = lines;
    this.table = table;
    this.form = form;
    Character named = table.delimiter();
    this.delimiters = named == null ? DELIMITERS : List.of(named);
  }

  TableLayout find() throws IOException {
    return COLUMN_NUMBER.matcher(table.column()).matches()
        ? byNumber(Integer.parseInt(table.column()) - 1)
        : byName();
  }

  private TableLayout byName() throws IOException {
    for (int ahead = 0; ahead < MOST_LINES_ABOVE_DATA && lines.peek(ahead) != null; ahead++) {
      Row header = headerAt(ahead);
      if (header != null) {
        return under(header.filled() == 1 ? headerBelowTitle(header) : header);
      }
    }
    throw new InputException(
        source, "no column is named \"" + table.column() + "\"" + likelyHeader());
  }

  private @Nullable Row headerAt(int ahead) throws IOException {
    Row widest = null;
    for (char delimiter : delimiters) {
      Row row = rowAt(ahead, delimiter);
      if (row != null
          && !namedColumns(row).isEmpty()
          && (widest == null || row.cells().size() > widest.cells().size())) {
        widest = row;
      }
    }
    return widest;
  }

  /** The column's name alone on a line is a title, if a wider header with that name follows. */
  private Row headerBelowTitle(Row alone) throws IOException {
    for (int ahead = alone.ahead() + 1; ahead < Math.min(lines.ready(), LINES_SAMPLED); ahead++) {
      Row header = headerAt(ahead);
      if (header != null && header.filled() > 1) {
        Row below = ahead + 1 < lines.ready() ? rowAt(ahead + 1, header.delimiter()) : null;
        if (below != null && below.cells().size() == header.cells().size()) {
          return header;
        }
      }
    }
    return alone;
  }

  private TableLayout under(Row header) throws InputException {
    List<Integer> columns = namedColumns(header);
    if (columns.size() > 1) {
      throw new InputException(
          source,
          lines.number() + header.ahead(),
          "columns %d and %d are both named \"%s\"; give a number to --column, with --header"
              .formatted(columns.get(0) + 1, columns.get(1) + 1, table.column()));
    }
    lines.advance(header.ahead() + header.lines());
    int width = header.cells().size();
    char delimiter =
        width == 1 && table.delimiter() == null ? TableLayout.NO_DELIMITER : header.delimiter();
    return new TableLayout(delimiter, columns.getFirst(), width, header.cells(), header.text());
  }

  private List<Integer> namedColumns(Row row) {
    String wanted = comparable(table.column());
    return IntStream.range(0, row.cells().size())
        .filter(i -> comparable(decoded(row.cells().get(i))).equalsIgnoreCase(wanted))
        .boxed()
        .toList();
  }

  private static String comparable(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKC).replaceAll("\\s+", " ").strip();
  }

  private String likelyHeader() throws IOException {
    Row widest = null;
    for (char delimiter : delimiters) {
      for (Row row : sample(delimiter)) {
        widest = widest == null || row.filled() > widest.filled() ? row : widest;
      }
    }
    if (widest == null) {
      return "";
    }
    String names = decoded(String.join(", ", widest.cells()));
    if (names.indexOf('\uFFFD') >= 0 || names.indexOf(0) >= 0) {
      return "; the header is not UTF-8, so name its encoding with --encoding";
    }
    return "; the header seems to be: "
        + names.substring(0, Math.min(names.length(), LONGEST_QUOTED_HEADER));
  }

  /**
   * Nothing says whether the first row is a header. Losing a key is the worse mistake, so it is one
   * only if the user says so, or if it has a word where a digest or an id belongs.
   */
  private TableLayout byNumber(int column) throws IOException {
    if (column < 0) {
      throw new InputException(source, "columns are counted from 1");
    }
    char delimiter = commonDelimiter();
    List<Row> rows = sample(delimiter);
    int width = commonWidth(rows).getKey();
    if (column >= width) {
      throw new InputException(
          source, "there is no column " + (column + 1) + ", since its rows have " + width);
    }
    Row header = null;
    int above = 0;
    for (Row row : rows) {
      boolean title = row.cells().size() == 1 && width > 1 && (column > 0 || table.header());
      if (!title && !row.text().matches("sep=.")) {
        // What seemed the header was a title, if it fills one cell of many or an empty row follows.
        boolean settled =
            header != null && (header.filled() > 1 || width == 1) && row.ahead() == above;
        if (settled || !((table.header() && header == null) || holdsNoKey(row, column))) {
          break;
        }
        header = row;
      }
      above = row.ahead() + row.lines();
    }
    lines.advance(above);
    return header == null
        ? new TableLayout(delimiter, column, width, List.of(), "")
        : new TableLayout(
            delimiter,
            column,
            Math.max(width, header.cells().size()),
            header.cells(),
            header.text());
  }

  private boolean holdsNoKey(Row row, int column) {
    String cell = column < row.cells().size() ? row.cells().get(column).strip() : "";
    boolean wordsAreKeys = form == KeyForm.TEXT || form == KeyForm.EXACT;
    return !wordsAreKeys
        && (cell.isEmpty() ? row.filled() == 1 : !KEY_LIKE.matcher(cell).matches());
  }

  /** The delimiter that cuts the most rows, and most of the rows, into one number of cells. */
  private char commonDelimiter() throws IOException {
    if (delimiters.size() == 1) {
      return delimiters.getFirst();
    }
    char best = TableLayout.NO_DELIMITER;
    int bestRows = 0;
    boolean tied = false;
    for (char delimiter : delimiters) {
      Map.Entry<Integer, Integer> common = commonWidth(sample(delimiter));
      if (common.getKey() > 1 && common.getValue() >= bestRows) {
        // Cells often hold commas or semicolons, and hardly ever tabs.
        tied = common.getValue() == bestRows && best != '\t';
        best = common.getValue() > bestRows ? delimiter : best;
        bestRows = common.getValue();
      }
    }
    if (tied) {
      throw new InputException(
          source, "both commas and semicolons could part its cells; choose with --delimiter");
    }
    return best;
  }

  /** The commonest number of cells, the larger of two that tie, and how many rows have it. */
  private static Map.Entry<Integer, Integer> commonWidth(List<Row> rows) {
    Map<Integer, Integer> counts = new HashMap<>();
    rows.forEach(row -> counts.merge(row.cells().size(), 1, Integer::sum));
    return counts.entrySet().stream()
        .max(
            Map.Entry.<Integer, Integer>comparingByValue()
                .thenComparing(Map.Entry.comparingByKey()))
        .orElse(Map.entry(1, 0));
  }

  /** The first rows that are not empty, as far as they have arrived. */
  private List<Row> sample(char delimiter) throws IOException {
    List<Row> rows = new ArrayList<>();
    for (int ahead = 0; ahead < Math.min(lines.ready(), LINES_SAMPLED); ) {
      Row row = rowAt(ahead, delimiter);
      if (row != null && row.filled() > 0) {
        rows.add(row);
      }
      ahead += row == null ? 1 : row.lines();
    }
    return rows;
  }

  /** The row that starts so far ahead, or null if that is not CSV with this delimiter. */
  private @Nullable Row rowAt(int ahead, char delimiter) throws IOException {
    var text = new StringBuilder();
    for (int count = 1; count <= MOST_LINES_IN_A_ROW; count++) {
      String line = lines.peek(ahead + count - 1);
      if (line == null) {
        return null;
      }
      text.append(line);
      try (var parser = CSVParser.parse(text.toString(), TableLayout.format(delimiter, form))) {
        List<String> cells = parser.stream().flatMap(row -> row.stream()).toList();
        return new Row(ahead, count, delimiter, cells, text.toString().replaceAll("\r?\n\\z", ""));
      } catch (UncheckedIOException notARow) {
        boolean insideQuotes = text.chars().filter(c -> c == '"').count() % 2 == 1;
        if (!insideQuotes) {
          return null;
        }
      }
    }
    return null;
  }

  private static String decoded(String bytes) {
    return new String(bytes.getBytes(ISO_8859_1), UTF_8);
  }
}
