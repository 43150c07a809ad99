package io.mayhap.internal.hosts;

import java.text.Normalizer;
import java.text.Normalizer.Form;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The ASCII form of an international name, by UTS 46 for Unicode 16.0 without its transitional
 * rules. Of its optional checks only that of joiners is made, since older software drops a joiner
 * and so reaches another host. The others change no name, and a list may hold one that fails them.
 */
public final class Idna {
  /** No name of 253 bytes needs half as many, and sorting marks takes quadratic time. */
  static final int MAX_CHARS = 2048;

  private static final int MAX_LABEL = 63;
  private static final String PREFIX = "xn--";
  private static final int NON_JOINER = 0x200c;
  private static final int JOINER = 0x200d;

  /**
   * What the IDNA of 2003, as in {@code java.net.IDN} and Python, turns into another name: the
   * sharp s in both cases, the final sigma, joiners, and a few whose mapping has since changed.
   */
  private static final Pattern READ_DIFFERENTLY =
      Pattern.compile(
          "[\\xdf\\u1e9e\\u03c2\\u200c\\u200d\\u04c0\\u10a0-\\u10c5\\u115f\\u1160\\u17b4\\u17b5\\u1806"
              + "\\u2132\\u2183\\u3164\\uffa0\\x{2f868}\\x{2f874}\\x{2f91f}\\x{2f95f}\\x{2f9bf}]");

  private Idna() {}

  /** A list may hold such a name, but a query's "no" could be about the wrong one of two hosts. */
  static void refuseTwoReadings(String name) {
    Matcher found = READ_DIFFERENTLY.matcher(name);
    if (found.find()) {
      throw new IllegalArgumentException(
          ("the name has U+%04X, with which older and newer software reach different hosts: give"
                  + " it in ASCII, as it will be looked up")
              .formatted(name.codePointAt(found.start())));
    }
  }

  /**
   * Converts a whole name. The caller must check the result's characters, lengths and empty labels.
   *
   * @throws IllegalArgumentException if the name has no ASCII form. The message does not quote it.
   */
  public static String toAscii(String name) {
    if (name.length() > MAX_CHARS) {
      throw new IllegalArgumentException("the name has more than " + MAX_CHARS + " characters");
    }
    StringJoiner ascii = new StringJoiner(".");
    for (String label : prepare(name).split("\\.", -1)) {
      ascii.add(convert(label));
    }
    return ascii.toString();
  }

  private static String prepare(String name) {
    StringBuilder mapped = new StringBuilder(name.length());
    name.codePoints().forEach(codePoint -> mapped.append(IdnaCharacters.map(codePoint)));
    return Normalizer.normalize(mapped, Form.NFC);
  }

  private static String convert(String label) {
    if (label.codePointCount(0, label.length()) > MAX_LABEL) {
      throw new IllegalArgumentException(
          "the name has a label of more than " + MAX_LABEL + " characters");
    }
    if (label.startsWith(PREFIX)) {
      checkEncoded(label.substring(PREFIX.length()));
      return label;
    }
    if (isAscii(label)) {
      return label;
    }
    int[] codePoints = label.codePoints().toArray();
    check(codePoints);
    return PREFIX + IdnaPunycode.encode(codePoints);
  }

  private static void checkEncoded(String encoded) {
    String label = IdnaPunycode.decode(encoded).orElse("");
    if (isAscii(label) || label.startsWith(PREFIX) || !prepare(label).equals(label)) {
      throw new IllegalArgumentException(
          "the name has a label that starts with " + PREFIX + " but encodes no valid label");
    }
    check(label.codePoints().toArray());
  }

  private static void check(int[] label) {
    if (IdnaCharacters.isMark(label[0])) {
      throw new IllegalArgumentException("the name has a label that starts with a combining mark");
    }
    for (int at = 0; at < label.length; at++) {
      if ((label[at] == JOINER || label[at] == NON_JOINER) && !isJoinerNeeded(label, at)) {
        throw new IllegalArgumentException(
            "the name has the invisible U+%04X where its script needs none".formatted(label[at]));
      }
    }
  }

  /** RFC 5892, appendix A: after a virama, or to part two letters that would join. */
  private static boolean isJoinerNeeded(int[] label, int at) {
    if (at > 0 && IdnaCharacters.isVirama(label[at - 1])) {
      return true;
    }
    return label[at] == NON_JOINER
        && IdnaCharacters.joinsNext(neighbour(label, at, -1))
        && IdnaCharacters.joinsPrevious(neighbour(label, at, 1));
  }

  /** The nearest character in that direction that joining does not look through, or a dot. */
  private static int neighbour(int[] label, int from, int step) {
    for (int at = from + step; at >= 0 && at < label.length; at += step) {
      if (!IdnaCharacters.isTransparent(label[at])) {
        return label[at];
      }
    }
    return '.';
  }

  private static boolean isAscii(String label) {
    return label.chars().allMatch(c -> c < 0x80);
  }
}
