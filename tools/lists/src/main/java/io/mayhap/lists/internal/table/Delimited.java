package io.mayhap.lists.internal.table;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.table.Row.Cell;
import io.mayhap.lists.internal.text.Chunker;
import io.mayhap.lists.options.Dialect;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Cells with one character between them, in any dialect. Spaces as the delimiter count once,
 * however many there are. A CSV library cannot do this job: the layout is found by cutting the same
 * lines in several ways without taking them, and each cell is needed as it was written too.
 *
 * @param exact whether spaces at a cell's ends belong to it
 */
record Delimited(char delimiter, Dialect dialect, boolean exact) implements Syntax {
  private static final Pattern ROW_COUNT = Pattern.compile("\\(\\d+ rows?\\)");

  /** MySQL encloses cells only on request, and people request it along with commas. */
  boolean hasQuotes() {
    return dialect == Dialect.CSV
        || (dialect == Dialect.MYSQL
            && delimiter != '\t'
            && delimiter != ListSettings.NO_DELIMITER);
  }

  boolean hasEscapes() {
    return dialect == Dialect.POSTGRES || dialect == Dialect.MYSQL;
  }

  @Override
  public boolean isFrame(String line) {
    return (dialect == Dialect.POSTGRES && line.equals("\\."))
        || (delimiter != ListSettings.NO_DELIMITER && line.endsWith(")") && isRowCount(line));
  }

  static boolean isRowCount(String line) {
    return ROW_COUNT.matcher(line).matches();
  }

  @Override
  public Row cut(TableLines lines, int ahead, int mostLines) throws IOException {
    var cutting = new Cutting(this, lines, ahead, mostLines);
    List<Cell> cells = new ArrayList<>();
    try {
      do {
        cells.add(cutting.cell());
      } while (cutting.passDelimiter());
      return new Row(cutting.taken, cutting.text(), cells, null);
    } catch (Misfit e) {
      return new Row(1, lines.text(ahead), cells, e);
    }
  }

  /** A walk along one row, which takes more lines as quotes and backslashes ask for them. */
  private static final class Cutting {
    private final Delimited syntax;
    private final TableLines lines;
    private final int ahead;
    private final int mostLines;
    private final StringBuilder text = new StringBuilder();
    private int taken;
    private int at;
    private int end;

    Cutting(Delimited syntax, TableLines lines, int ahead, int mostLines) throws IOException {
      this.syntax = syntax;
      this.lines = lines;
      this.ahead = ahead;
      this.mostLines = mostLines;
      takeLine();
    }

    String text() {
      return text.substring(0, end);
    }

    Cell cell() throws IOException, Misfit {
      if (!syntax.exact || syntax.delimiter == ' ') {
        skipSpaces();
      }
      int start = at;
      if (syntax.hasQuotes() && at < end && text.charAt(at) == '"') {
        try {
          return quoted(start);
        } catch (Misfit e) {
          if (!syntax.hasEscapes()) {
            throw e;
          }
          // MySQL was not asked to enclose cells, so the quote is an ordinary character.
          at = start;
        }
      }
      while (at < end && !isDelimiter(text.charAt(at))) {
        passCharacter();
      }
      String raw = text.substring(start, at);
      return new Cell(syntax.hasEscapes() ? Escapes.decode(raw, syntax.dialect) : raw, raw);
    }

    boolean passDelimiter() {
      if (syntax.delimiter == ' ') {
        skipSpaces();
        return at < end;
      }
      return at++ < end;
    }

    private Cell quoted(int start) throws IOException, Misfit {
      for (at++; at >= end || text.charAt(at) != '"' || isDoubledQuote(); ) {
        if (at < end) {
          at += text.charAt(at) == '"' ? 1 : 0;
          passCharacter();
        } else if (text.length() > Chunker.LONGEST_LINE) {
          throw new Misfit(
              "a quote is left open for more than the limit of "
                  + Chunker.LONGEST_LINE_MIB
                  + " MiB",
              Advice.DIALECT);
        } else if (syntax.hasEscapes() || !takeLine()) {
          throw new Misfit("a quoted cell is never closed", Advice.DIALECT);
        }
      }
      String raw = text.substring(start, ++at);
      if (syntax.delimiter != ' ') {
        skipSpaces();
      }
      if (at < end && !isDelimiter(text.charAt(at))) {
        throw new Misfit("a quoted cell has more text after its last quote", Advice.DIALECT);
      }
      String inner = raw.substring(1, raw.length() - 1);
      return new Cell(
          syntax.hasEscapes() ? Escapes.decode(inner, syntax.dialect) : inner.replace("\"\"", "\""),
          raw);
    }

    private boolean isDoubledQuote() {
      return at + 1 < end && text.charAt(at + 1) == '"';
    }

    /** A backslash takes the next character with it, also a delimiter or a line's ending. */
    private void passCharacter() throws IOException, Misfit {
      if (text.charAt(at++) == '\\' && syntax.hasEscapes()) {
        if (at == end && (text.length() > Chunker.LONGEST_LINE || !takeLine())) {
          throw new Misfit("this row ends in a lone backslash", Advice.DIALECT);
        }
        at++;
      }
    }

    private boolean isDelimiter(char c) {
      return c == syntax.delimiter || (c == '\t' && syntax.delimiter == ' ');
    }

    private void skipSpaces() {
      while (at < end
          && (text.charAt(at) == ' ' || (text.charAt(at) == '\t' && syntax.delimiter != '\t'))) {
        at++;
      }
    }

    private boolean takeLine() throws IOException {
      String line = taken < mostLines ? lines.peek(ahead + taken) : null;
      if (line != null) {
        end = text.length() + TableLines.endOf(line);
        text.append(line);
        taken++;
      }
      return line != null;
    }
  }
}
