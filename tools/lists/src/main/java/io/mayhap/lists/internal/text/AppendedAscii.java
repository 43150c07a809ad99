package io.mayhap.lists.internal.text;

import static java.nio.charset.StandardCharsets.UTF_16LE;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import java.nio.charset.Charset;

/**
 * Notices ASCII that was appended to UTF-16, as {@code echo key >> list} does. Each two of its
 * letters decode as one valid character, mostly a Chinese one, so a decoder sees nothing wrong.
 */
final class AppendedAscii {
  private final boolean littleEndian;

  /** The latest characters in a row whose two bytes could both be a part of UTF-8 text. */
  private int run;

  private boolean runIsAscii;
  private boolean runIsIndic;
  private boolean runEndsLine;
  private boolean sawOtherRun;
  private boolean found;

  AppendedAscii(Charset charset) {
    this.littleEndian = charset.equals(UTF_16LE);
  }

  /** How much of the text comes before such ASCII is certain. */
  int soundLength(CharSequence text) {
    for (int at = 0; at < text.length(); at++) {
      int high = text.charAt(at) >>> Byte.SIZE;
      int low = text.charAt(at) & 0xff;
      if (isText(high) && isText(low)) {
        runIsAscii = (high | low) < 0x80 && (run == 0 || runIsAscii);
        runIsIndic = high == '\n' && (run == 0 || runIsIndic);
        runEndsLine = (littleEndian ? high : low) == '\n';
        run++;
      } else if (run > 0) {
        // A last byte of LF makes an Indic letter, which real text does not put after Chinese.
        found = littleEndian && runEndsLine && !runIsIndic;
        if (found) {
          return at;
        }
        sawOtherRun = true;
        run = 0;
      }
    }
    return text.length();
  }

  /** At the end, a run is suspect too if nothing like it came before. */
  void check(boolean atEnd) throws Misfit {
    boolean isUnlikeTheRest = !sawOtherRun && runIsAscii && (run > 1 || runEndsLine);
    boolean endsInAscii = run > 0 && (isUnlikeTheRest || (runEndsLine && !runIsIndic));
    if (found || (atEnd && endsInAscii)) {
      throw new Misfit(
          "this seems to be ASCII that was appended to UTF-16",
          Advice.SEPARATE_INPUTS,
          Advice.ALL_UTF_16);
    }
  }

  private static boolean isText(int b) {
    return b >= ' ' || b == '\n' || b == '\r' || b == '\t';
  }
}
