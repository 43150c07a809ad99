package io.mayhap.internal.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;

/** Checks domain names in place. */
public final class DomainNames {
  public static final int MAX_BYTES = 253;

  /** What {@link #scan} finds, beside the number of dots. */
  public static final int HAS_CAPITALS = 1 << 8;

  /** A byte that no ASCII name has. */
  public static final int HAS_OTHERS = 1 << 9;

  private static final int HAS_BAD_LENGTH = 1 << 10;
  private static final int DOTS = 0xff;
  private static final int MAX_LABEL_BYTES = 63;

  private DomainNames() {}

  /** Where a name ends without its final dot. */
  public static int withoutRoot(byte[] text, int from, int to) {
    return to > from && text[to - 1] == '.' ? to - 1 : to;
  }

  /** Looks at eight bytes at a time, with no branch on a dot, and judges nothing yet. */
  public static int scan(byte[] text, int from, int to) {
    long others = 0;
    long capitals = 0;
    long emptyLabels = 0;
    long dotBefore = Bytes.FIRST;
    int dots = 0;
    for (int at = from; at < to; at += Long.BYTES) {
      long word = Bytes.word(text, at, to, 'a');
      long letters = Bytes.between(word | (' ' * Bytes.ONES), 'a', 'z');
      long dot = Bytes.between(word, '.', '.');
      long signsAndDigits = Bytes.between(word, '-', '9') & ~Bytes.between(word, '/', '/');
      others |= word | ~(letters | signsAndDigits | Bytes.between(word, '_', '_'));
      capitals |= letters & ~(word << 2);
      emptyLabels |= dot & ((dot << Byte.SIZE) | dotBefore);
      dotBefore = dot >>> (Long.SIZE - Byte.SIZE);
      dots += Long.bitCount(dot);
    }
    boolean hasBadLength =
        emptyLabels != 0
            || to <= from
            || text[to - 1] == '.'
            || (to - from > MAX_LABEL_BYTES && isTooLong(text, from, to));
    return ((others & Bytes.TOPS) == 0 ? 0 : HAS_OTHERS)
        | (capitals == 0 ? 0 : HAS_CAPITALS)
        | (hasBadLength ? HAS_BAD_LENGTH : 0)
        | (dots & DOTS);
  }

  /** The number of labels of a name that was scanned. Throws if it is no name. */
  public static int depth(int findings) {
    if ((findings & HAS_OTHERS) != 0) {
      throw new IllegalArgumentException(
          "the host has a character that no name has: only letters, digits, -, _ and dots");
    } else if ((findings & HAS_BAD_LENGTH) != 0) {
      throw new IllegalArgumentException(
          "the host has an empty label, a label of over 63 characters, or over 253 in all");
    }
    return (findings & DOTS) + 1;
  }

  /** Whether the last label is one that some parsers read as a number, and so as an address. */
  public static boolean endsInNumber(byte[] text, int from, int to) {
    int at = to;
    boolean isDecimal = true;
    for (; at > from && HexFormat.isHexDigit(text[at - 1]); at--) {
      isDecimal &= Addresses.isDigit(text[at - 1]);
    }
    if (at - from >= 2 && Bytes.startsWith(text, at - 2, to, "0x")) {
      at -= 2;
    } else if (!isDecimal || at == to) {
      return false;
    }
    return at == from || text[at - 1] == '.';
  }

  /** Where the parent of a name starts. It is past {@code to} for a name of one label. */
  public static int parent(byte[] text, int from, int to) {
    return Bytes.indexOf(text, from, to, '.') + 1;
  }

  /** A name in any script as a file holds it: in ASCII, in small letters and with no final dot. */
  public static byte[] canonical(byte[] utf8, int from, int to) {
    String name = new String(utf8, from, to - from, UTF_8);
    if (name.indexOf(0xfffd) >= 0) {
      throw new IllegalArgumentException("the host is not valid UTF-8");
    }
    boolean isAscii = name.length() == to - from;
    byte[] ascii = (isAscii ? name : Idna.toAscii(name)).toLowerCase(Locale.ROOT).getBytes(UTF_8);
    int end = withoutRoot(ascii, 0, ascii.length);
    int unused = depth(scan(ascii, 0, end));
    if (endsInNumber(ascii, 0, end)) {
      throw new IllegalArgumentException("the host ends in a number, so it is not a name");
    }
    return Arrays.copyOf(ascii, end);
  }

  /** The canonical form of a name that is asked about, which every parser must read alike. */
  public static byte[] ofQuery(byte[] utf8, int from, int to) {
    byte[] name = canonical(utf8, from, to);
    Idna.refuseTwoReadings(new String(utf8, from, to - from, UTF_8));
    return name;
  }

  private static boolean isTooLong(byte[] text, int from, int to) {
    boolean isTooLong = to - from > MAX_BYTES;
    for (int at = from, next; at < to && !isTooLong; at = next) {
      next = parent(text, at, to);
      isTooLong = next - at - 1 > MAX_LABEL_BYTES;
    }
    return isTooLong;
  }
}
