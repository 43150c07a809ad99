package io.mayhap.lists.internal.form;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.lookalike.BlockList;
import io.mayhap.lists.internal.text.ByteScan;
import io.mayhap.lists.internal.text.Top;

/** Cells that their first rows, of names or addresses, made text. A later range would be lost. */
public final class NoRules implements Form {
  private final Form each;

  public NoRules(Form each) {
    this.each = each;
  }

  @Override
  public void read(Written cell, Keys keys) throws Misfit {
    if (mayBeRule(cell) && BlockList.isRule(Top.line(0, cell.bytes, cell.start, cell.end).text())) {
      throw new Misfit(
          "below bare names or addresses, this cell is a range or a rule: "
              + Misfit.quote(cell.text()),
          Advice.HOST_TYPE,
          Advice.WHOLE_TEXT);
    }
    each.read(cell, keys);
  }

  @Override
  public Form forBatch() {
    return new NoRules(each.forBatch());
  }

  private static boolean mayBeRule(Written cell) {
    return has(cell, '/')
        || has(cell, '*')
        || has(cell, '|')
        || (has(cell, '-') && Character.isDigit(cell.bytes[cell.end - 1]));
  }

  private static boolean has(Written cell, char sign) {
    return ByteScan.indexOf(cell.bytes, cell.start, cell.end, sign) < cell.end;
  }
}
