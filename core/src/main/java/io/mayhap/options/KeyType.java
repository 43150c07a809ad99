package io.mayhap.options;

import java.util.Locale;

/** What a filter's keys are. The file records it, so queries are prepared as the keys were. */
public enum KeyType {
  /** Text, stripped of ASCII white space at both ends and normalised to NFC. Bytes are UTF-8. */
  TEXT,
  /** Bytes, exactly as given. A string stands for its UTF-8. */
  BYTES,
  /** Digests or UUIDs of one length. A string gives hex digits; bytes are the digest itself. */
  HEX,
  /** 64-bit integers. A string gives one in decimal, signed or not. */
  U64;

  /** Returns the name that the command line uses. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
