package io.mayhap.lists.internal.table;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.options.Dialect;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A table whose dialect was not named is read as CSV, but a database's export looks much like it.
 * This stops at a row where the two differ, or gives both keys where they differ only by quotes.
 */
final class DialectRule {
  private final TableShape layout;
  private final @Nullable Dialect named;
  private final boolean isText;
  private final boolean isCsvLike;
  private final boolean isSpaced;
  private final boolean quotesEveryKey;

  /** Whether the table has shown that its quotes enclose cells. */
  private boolean isQuoting;

  /** Whether its first rows have a backslash that no export would write. */
  private final boolean hasBareBackslashes;

  DialectRule(TableShape layout, @Nullable Dialect named, boolean isText, boolean isNamedCsv) {
    char delimiter = layout.syntax().delimiter();
    this.layout = layout;
    this.named = named;
    this.isText = isText;
    this.isCsvLike = delimiter == ',' || delimiter == ';' || (isNamedCsv && layout.width() == 1);
    Row header = layout.header();
    this.isSpaced = header != null && header.text().contains(delimiter + " ");
    this.quotesEveryKey =
        layout.sample().stream()
            .filter(row -> !row.value(layout.column()).isEmpty())
            .allMatch(row -> row.cells().get(layout.column()).isQuoted());
    this.isQuoting =
        (header != null && header.cells().stream().anyMatch(Row.Cell::isQuoted))
            || layout.sample().stream().anyMatch(this::showsQuoting);
    this.hasBareBackslashes =
        layout.sample().stream()
            .map(row -> row.value(layout.column()))
            .anyMatch(key -> key.indexOf('\\') >= 0 && !Escapes.couldBeIn(key));
  }

  void check(Row row) throws Misfit {
    if (named != null || layout.syntax() instanceof Grid) {
      return;
    }
    isQuoting = isQuoting || (row.text().indexOf('"') >= 0 && showsQuoting(row));
    if (row.lines() > 1 && row.cells().stream().anyMatch(this::swallowsRows)) {
      throw new Misfit(
          "a quote here closes only in a later line, and those lines may be rows of their own",
          Advice.DIALECT);
    }
    if (row.lines() == 1
        && row.width() < layout.width()
        && plainWidth(row.text()) == layout.width()) {
      throw new Misfit(
          "this row lacks cells, unless its quotes are ordinary characters", Advice.DIALECT);
    }
    String key = row.value(layout.column());
    if (mayBeEscaped(key) && !(isCsvLike && Escapes.areAllControls(key))) {
      throw new Misfit(
          "the backslashes in " + Misfit.quote(TableLines.decoded(key)) + " may be escapes",
          Advice.DIALECT);
    }
  }

  /**
   * The other reading of a key that has quotes around it, or of one such as {@code C:\new}, which
   * in CSV is too likely a path to be refused.
   */
  String otherKey(Row row) {
    if (!isText || layout.column() >= row.width()) {
      return "";
    }
    Row.Cell cell = row.cells().get(layout.column());
    if (named == Dialect.MYSQL
        && cell.raw().matches("(?s)\".+\"")
        && cell.value().startsWith("\"")
        && layout.syntax().delimiter() == '\t') {
      return cell.value().substring(1, cell.value().length() - 1);
    }
    if (named == Dialect.MYSQL && cell.isQuoted() && !quotesEveryKey) {
      return Escapes.decode(cell.raw(), named);
    }
    if (named == null && layout.syntax() instanceof Delimited && mayBeEscaped(cell.value())) {
      return Escapes.decode(cell.raw(), Dialect.POSTGRES);
    }
    boolean isOpen = named == null && !isCsvLike && !isQuoting;
    return isOpen && cell.isQuoted() ? cell.raw() : "";
  }

  private boolean mayBeEscaped(String key) {
    return isText && !hasBareBackslashes && Escapes.couldBeIn(key);
  }

  private long plainWidth(String line) {
    return 1 + line.chars().filter(c -> c == layout.syntax().delimiter()).count();
  }

  /** Only a writer of CSV doubles a quote, or puts quotes around a delimiter. */
  private boolean showsQuoting(Row row) {
    char delimiter = layout.syntax().delimiter();
    char guarded = delimiter == ListSettings.NO_DELIMITER ? ',' : delimiter;
    return row.lines() == 1
        && row.width() == layout.width()
        && row.cells().stream()
            .filter(Row.Cell::isQuoted)
            .anyMatch(cell -> cell.value().indexOf(guarded) >= 0 || cell.value().contains("\""));
  }

  /**
   * Whether a cell that spans lines has the delimiters that it would have taken from other rows. A
   * comma in an address or a sentence is none of those, since a space follows it.
   */
  private boolean swallowsRows(Row.Cell cell) {
    String text = cell.value();
    char delimiter = layout.syntax().delimiter();
    long cuts =
        IntStream.range(0, text.length())
            .filter(at -> text.charAt(at) == delimiter)
            .filter(
                at ->
                    !isCsvLike
                        || isSpaced
                        || (at + 1 < text.length() && text.charAt(at + 1) > ' ')
                        || at == text.length() - 1)
            .count();
    // A backslash before the break is how MySQL writes one.
    return text.indexOf('\n') >= 0
        && (cuts >= Math.min(isCsvLike ? Integer.MAX_VALUE : 1, layout.width() - 1)
            || (!isQuoting && text.contains("\\\n")));
  }
}
