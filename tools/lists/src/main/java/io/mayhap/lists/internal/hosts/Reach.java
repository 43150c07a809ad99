package io.mayhap.lists.internal.hosts;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;

/** The hosts that a rule for a name applies to. */
public enum Reach {
  /** A bare name, which a filter with subdomains widens. */
  NAME(""),
  /** A name whose syntax says that nothing below it is meant. It is never widened. */
  NAME_ALONE("="),
  NAME_AND_BELOW("*."),
  BELOW("?*.");

  /** What stands before the name in an entry of the library. */
  public final String mark;

  Reach(String mark) {
    this.mark = mark;
  }

  /** The library's entry for a host with this reach. */
  public byte[] entry(byte[] host, int from, int to) {
    byte[] entry = Arrays.copyOf(mark.getBytes(US_ASCII), mark.length() + to - from);
    System.arraycopy(host, from, entry, mark.length(), to - from);
    return entry;
  }

  public boolean goesBelow() {
    return this == NAME_AND_BELOW || this == BELOW;
  }

  public static Reach ofEntry(String entry) {
    if (entry.startsWith(BELOW.mark)) {
      return BELOW;
    }
    if (entry.startsWith(NAME_ALONE.mark)) {
      return NAME_ALONE;
    }
    return entry.startsWith(NAME_AND_BELOW.mark) ? NAME_AND_BELOW : NAME;
  }
}
