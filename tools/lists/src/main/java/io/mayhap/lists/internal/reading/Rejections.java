package io.mayhap.lists.internal.reading;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.form.Cells;
import io.mayhap.lists.internal.text.ByteScan;
import io.mayhap.options.KeyType;

/** Says why the library would not take a batch's current key, and what would read it. */
final class Rejections {
  private Rejections() {}

  static Misfit explain(IllegalArgumentException rejection, Batch batch, FilterKeys target) {
    String reason = String.valueOf(rejection.getMessage());
    if (target.isExact()) {
      return new Misfit(reason);
    }
    String text = batch.key().text().strip();
    if (text.indexOf(0) >= 0 || !ByteScan.isUtf8(batch.bytes, batch.keyStart, batch.keyEnd)) {
      Misfit misfit = notText(text, batch.line);
      return target.isTyped() ? misfit : misfit.and(Advice.RAW_BYTES);
    }
    if (!target.isTyped()) {
      return new Misfit(reason);
    }
    if (Cells.isRounded(text)) {
      return Cells.rounded(text);
    }
    var misfit = new Misfit(reason + ": " + Misfit.quote(text));
    boolean mayBeHeaderOrId = target.type() != KeyType.HOST && text.matches("\\D+|.*\\.0");
    if (batch.kind == Batch.Kind.LINES && (mayBeHeaderOrId || text.matches("(?s).*[,;|\t\"].*"))) {
      misfit = misfit.and(Advice.COLUMN_IF_TABLE);
    }
    return target.source() != FilterKeys.Source.LIST || target.type() != KeyType.HEX
        ? misfit
        : misfit.with(", where most lines are digests").and(Advice.TEXT_IN_ANY_CASE);
  }

  private static Misfit notText(String text, long line) {
    if (text.indexOf(0) < 0) {
      return new Misfit("this is not UTF-8", Advice.ENCODING);
    }
    String problem = "this holds a NUL, so it is UTF-16 or no text at all";
    if (line > 1) {
      return new Misfit(problem + ", unlike the lines above", Advice.SEPARATE_INPUTS);
    }
    return new Misfit(problem, text.charAt(0) == 0 ? Advice.UTF_16BE : Advice.UTF_16LE);
  }
}
