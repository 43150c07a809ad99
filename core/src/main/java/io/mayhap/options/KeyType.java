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
  U64,
  /**
   * Domain names and addresses. An entry is {@code a.example}, {@code *.a.example} for that name
   * and all below it, {@code ?*.a.example} for only those below it, {@code =a.example} for that
   * name alone even with subdomains, an address, or a range such as {@code 192.0.2.0/24} or {@code
   * 192.0.2.10-192.0.2.99}. A query is a name or an address, either with a port, an e-mail address
   * or an absolute URL. Bytes are UTF-8.
   */
  HOST;

  /** Returns the name that the command line uses. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
