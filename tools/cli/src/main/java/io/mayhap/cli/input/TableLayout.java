package io.mayhap.cli.input;

import java.util.List;
import org.apache.commons.csv.CSVFormat;

/**
 * What the top of a table shows.
 *
 * @param column counted from 0
 * @param width the most cells that a row may fill
 * @param header the header's cells; empty if there is none
 * @param headerText the header as it was written
 */
record TableLayout(char delimiter, int column, int width, List<String> header, String headerText) {
  /** For a table of one column. No cell holds it, since a character here stands for a byte. */
  static final char NO_DELIMITER = '\u0100';

  static CSVFormat format(char delimiter, KeyForm form) {
    return CSVFormat.RFC4180
        .builder()
        .setDelimiter(delimiter)
        .setIgnoreSurroundingSpaces(form != KeyForm.EXACT)
        .get();
  }
}
