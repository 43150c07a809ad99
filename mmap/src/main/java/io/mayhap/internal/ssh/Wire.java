package io.mayhap.internal.ssh;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.Base64;

/**
 * SSH's encoding, in which a string follows its length in four big-endian bytes. Bytes are held as
 * the characters of ISO 8859-1. Bad input throws IllegalArgumentException.
 */
final class Wire {
  private final ByteBuffer rest;

  Wire(String bytes) {
    this.rest = ByteBuffer.wrap(bytes.getBytes(ISO_8859_1));
  }

  static String fromBase64(String text) {
    return new String(Base64.getDecoder().decode(text), ISO_8859_1);
  }

  static String encode(String value) {
    byte[] length = ByteBuffer.allocate(Integer.BYTES).putInt(value.length()).array();
    return new String(length, ISO_8859_1) + value;
  }

  String take(int length) {
    if (length < 0 || length > rest.remaining()) {
      throw new IllegalArgumentException("it is cut off");
    }
    byte[] bytes = new byte[length];
    rest.get(bytes);
    return new String(bytes, ISO_8859_1);
  }

  String string() {
    return take(ByteBuffer.wrap(take(Integer.BYTES).getBytes(ISO_8859_1)).getInt());
  }

  /** The string with which the bytes end. */
  String last() {
    String value = string();
    if (rest.hasRemaining()) {
      throw new IllegalArgumentException("bytes follow its end");
    }
    return value;
  }
}
