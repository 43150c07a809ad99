package io.mayhap.lists.internal.reading;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.form.Cells;
import io.mayhap.lists.internal.text.ByteScan;
import io.mayhap.options.KeyType;

/**
 * The filter that a list is read for.
 *
 * @param passwordDigits the length of its digests, if a line is a password; else 0
 * @param source what chose the key type
 */
record FilterKeys(KeyType type, boolean ignoreCase, int passwordDigits, Source source) {
  enum Source {
    /** The list's looks. */
    LIST,
    USER,
    /** A filter that is asked or updated, so no advice may name another type. */
    FILE
  }

  boolean isOfFile() {
    return source == Source.FILE;
  }

  /** How to say that each line is a key, whatever it looks like. */
  Advice wholeLines() {
    return isOfFile()
        ? Advice.WHOLE_QUERY
        : type == KeyType.BYTES ? Advice.WHOLE_BYTES : Advice.WHOLE_TEXT;
  }

  boolean asksPasswords() {
    return passwordDigits > 0;
  }

  boolean takesDigests() {
    return type == KeyType.HEX && !asksPasswords();
  }

  /** Whether every byte of a line is a part of its key. */
  boolean isExact() {
    return type == KeyType.BYTES || asksPasswords();
  }

  /**
   * Whether its keys are digests, integers or hosts, so that much can be told from being no key.
   */
  boolean isTyped() {
    return (type == KeyType.HEX || type == KeyType.U64 || type == KeyType.HOST) && !asksPasswords();
  }

  /** Why the library would not take a batch's current key, and what would read it. */
  Misfit explain(IllegalArgumentException rejection, Batch batch) {
    String reason = String.valueOf(rejection.getMessage());
    if (isExact()) {
      return new Misfit(reason);
    }
    String text = batch.key().text().strip();
    if (text.indexOf(0) >= 0 || !ByteScan.isUtf8(batch.bytes, batch.keyStart, batch.keyEnd)) {
      Misfit misfit = notText(text, batch.line);
      return isTyped() ? misfit : misfit.and(Advice.RAW_BYTES);
    }
    if (!isTyped()) {
      return new Misfit(reason);
    }
    if (Cells.isRounded(text)) {
      return Cells.rounded(text);
    }
    var misfit = new Misfit(reason + ": " + Misfit.quote(text));
    boolean mayBeHeaderOrId = type != KeyType.HOST && text.matches("\\D+|.*\\.0");
    if (batch.kind == Batch.Kind.LINES && (mayBeHeaderOrId || text.matches("(?s).*[,;|\t\"].*"))) {
      misfit = misfit.and(Advice.COLUMN_IF_TABLE);
    }
    return source != Source.LIST || type != KeyType.HEX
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
