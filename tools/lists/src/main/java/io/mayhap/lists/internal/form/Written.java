package io.mayhap.lists.internal.form;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.internal.hosts.Bytes;

/** A view of one line or cell in UTF-8. One instance serves many, and a form may narrow it. */
public final class Written {
  public byte[] bytes = {};
  public int start;
  public int end;

  /** If set, it is ASCII with no space, separator or control code, so few forms need a look. */
  public boolean isPlain;

  public static Written of(String text) {
    byte[] utf8 = text.getBytes(UTF_8);
    return new Written().set(utf8, 0, utf8.length, false);
  }

  public Written set(byte[] bytes, int start, int end, boolean isPlain) {
    this.bytes = bytes;
    this.start = start;
    this.end = end;
    this.isPlain = isPlain;
    return this;
  }

  public int length() {
    return end - start;
  }

  public boolean isEmpty() {
    return start == end;
  }

  public boolean has(char ascii) {
    return Bytes.indexOf(bytes, start, end, ascii) < end;
  }

  public String text() {
    return new String(bytes, start, length(), UTF_8);
  }

  /** Drops white space, and the byte order mark that is left inside when cat joins two files. */
  public Written strip() {
    if (isPlain) {
      return this;
    }
    if (length() >= 3
        && bytes[start] == (byte) 0xEF
        && bytes[start + 1] == (byte) 0xBB
        && bytes[start + 2] == (byte) 0xBF) {
      start += 3;
    }
    while (start < end && isSpace(bytes[start])) {
      start++;
    }
    while (start < end && isSpace(bytes[end - 1])) {
      end--;
    }
    return this;
  }

  private static boolean isSpace(byte b) {
    return b == ' ' || (b >= '\t' && b <= '\r');
  }
}
