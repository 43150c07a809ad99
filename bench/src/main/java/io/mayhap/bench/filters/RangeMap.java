package io.mayhap.bench.filters;

import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.TreeMap;

/** IPv4 ranges that do not overlap, from each one's first address to its last. */
public record RangeMap(TreeMap<Long, Long> ranges) {
  /** Takes four decimal numbers with dots between them, and does not check them. */
  public boolean blocks(String address) {
    long whole = 0;
    int part = 0;
    for (int i = 0; i < address.length(); i++) {
      char c = address.charAt(i);
      if (c == '.') {
        whole = (whole + part) << Byte.SIZE;
        part = 0;
      } else {
        part = 10 * part + (c - '0');
      }
    }
    return blocks(whole + part);
  }

  /** Takes an IPv4 address. */
  public boolean blocks(InetAddress address) {
    return blocks(Integer.toUnsignedLong(ByteBuffer.wrap(address.getAddress()).getInt()));
  }

  boolean blocks(long address) {
    Map.Entry<Long, Long> range = ranges.floorEntry(address);
    return range != null && address <= range.getValue();
  }
}
