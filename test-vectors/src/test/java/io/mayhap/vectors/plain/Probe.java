package io.mayhap.vectors.plain;

import com.dynatrace.hash4j.hashing.Hashing;
import java.util.HexFormat;

/**
 * One key that a query is tested as.
 *
 * @param tag a host key's tag, and 0 for any other key
 * @param hashed the input of XXH3-64 in hex, or null for an integer
 */
public record Probe(long key, int tag, String hashed) {
  static Probe of(long integer) {
    return new Probe(integer, 0, null);
  }

  static Probe of(byte[] spelling) {
    return of(0, spelling);
  }

  static Probe of(int tag, byte[] body) {
    long key = Hashing.xxh3_64().hashBytesToLong(body) + tag * Spec.M2;
    return new Probe(key, tag, HexFormat.of().formatHex(body));
  }

  byte[] body() {
    return HexFormat.of().parseHex(hashed);
  }

  byte[] spelling() {
    return HexFormat.of()
        .parseHex(tag == 0 ? hashed : HexFormat.of().toHexDigits((byte) tag) + hashed);
  }
}
