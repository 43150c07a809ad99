package io.mayhap.internal.hosts;

/** The addresses from one to another, both included and of one version. */
public record AddressRange(Address first, Address last) {
  /** Prefixes have only multiples of this length, which bounds a query's probes. */
  public static final int STEP = 4;

  /** Takes the prefixes of a range. */
  public interface PrefixSink {
    void take(Address first, int length);
  }

  /** Whether an entry can only be an address or a range, well written or not. */
  public static boolean resembles(byte[] text, int from, int to) {
    // As a name, 192.0.2.10-99 would be legal, and would match none of the addresses that it means.
    int at = from;
    while (at < to && (Addresses.isDigit(text[at]) || text[at] == '.' || text[at] == '-')) {
      at++;
    }
    return (at == to && at > from)
        || Bytes.indexOfAny(text, at, to, ":/") < to
        || DomainNames.endsInNumber(text, from, DomainNames.withoutRoot(text, from, to));
  }

  /**
   * Reads an address, a prefix with its length or mask, or two addresses with a hyphen between
   * them.
   */
  public static AddressRange parse(byte[] text, int from, int to) {
    int mark = Bytes.indexOfAny(text, from, to, "/-");
    int end = mark;
    while (end > from && end < to && text[mark] == '-' && text[end - 1] == ' ') {
      end--;
    }
    boolean isBracketed = end - from > 2 && text[from] == '[' && text[end - 1] == ']';
    int margin = isBracketed ? 1 : 0;
    if (Bytes.indexOfAny(text, from, end, ".:") == end || Bytes.startsWith(text, mark, to, "//")) {
      throw notAnEntry();
    }
    Address first = Addresses.of(text, from + margin, end - margin);
    if (mark == to) {
      return of(first, first);
    }
    if (text[mark] == '-') {
      int next = mark + 1;
      while (next < to && text[next] == ' ') {
        next++;
      }
      return of(first, Addresses.of(text, next, to));
    }
    int length = Addresses.smallNumber(text, mark + 1, to);
    if (length < 0 && first.bits() == Address.V4_BITS) {
      length = lengthOfMask((int) Math.max(Addresses.v4OrNone(text, mark + 1, to), 0));
    }
    if (length < 0 || length > first.bits()) {
      throw new IllegalArgumentException(
          "the slash must be followed by a length from 0 to %d, or for IPv4 a mask such as 255.255.255.0"
              .formatted(first.bits()));
    }
    return of(first.first(length), first.last(length));
  }

  /** Or -1. Routers also write masks inverted, so one of all zeros may mean one address or all. */
  private static int lengthOfMask(int mask) {
    int ones = Integer.numberOfLeadingZeros(~mask);
    return ones > 0 && ones == Integer.bitCount(mask) ? ones : -1;
  }

  private static AddressRange of(Address first, Address last) {
    if (first.bits() != last.bits() || first.isAfter(last)) {
      throw new IllegalArgumentException("the range ends before it starts, or mixes IPv4 and IPv6");
    }
    // Lists of reserved IPv6 addresses have ::/8 and ::ffff:0:0/96, and mean no IPv4 by either.
    if (first.isMapped() != last.isMapped()) {
      throw new IllegalArgumentException(
          "one end of the range stands for an IPv4 address, and the other does not");
    } else if (first.isMapped() && (int) first.low() == 0 && (int) last.low() == -1) {
      throw new IllegalArgumentException(
          "the range stands for every IPv4 address: write 0.0.0.0/0 if that is meant");
    }
    return new AddressRange(first.unmapped(), last.unmapped());
  }

  public boolean isOneAddress() {
    return first.equals(last);
  }

  /** Gives the fewest prefixes that cover exactly this range. */
  public void forEachPrefix(PrefixSink sink) {
    for (Address at = first; ; ) {
      int length = at.bits();
      while (length > 0
          && at.first(length - STEP).equals(at)
          && !at.last(length - STEP).isAfter(last)) {
        length -= STEP;
      }
      sink.take(at, length);
      if (at.last(length).equals(last)) {
        return;
      }
      at = at.last(length).next();
    }
  }

  private static IllegalArgumentException notAnEntry() {
    return new IllegalArgumentException(
        "the entry is not a name, an address or a range of addresses");
  }
}
