package io.mayhap.vectors.plain;

import static io.mayhap.vectors.plain.Spec.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** "Shared parts" of FORMAT.md, for the member in one seat. */
public final class PlainCodes {
  /**
   * Its blocks start at {@code start} of the codes, and its list runs from {@code list} to {@code
   * end}.
   */
  private record Group(int w, long f, long n, long start, long list, long end) {}

  public final long seats;
  public final long seat;

  private final PlainFilter filter;
  private final PlainPart part;
  private final long length;

  PlainCodes(PlainFilter filter, long seats, long seat) {
    this.filter = filter;
    this.part = filter.part;
    this.seats = seats;
    this.seat = seat;
    length = part.section("codes").length();
    Rule.CODES_LENGTH.require(
        part.section("widths").length() == filter.ranges
            && part.section("starts").length() == 8 * (filter.ranges + 1)
            && part.section("stashed").length() == part.section("stash").length());
  }

  void verifyRules() {
    for (long i = 0; i < filter.ranges; i++) {
      group(i);
    }
    Rule.STARTS_ENDS.require(
        part.read("starts", 0, 8) == 0 && part.read("starts", filter.ranges, 8) == length);
  }

  /** Goes on from the query of a key that passes. */
  Trace follow(Trace passed) {
    Map<String, Object> values = passed.values();
    Group group = group((long) values.get("bin") >> 16);
    long code = code(group, values);
    List<Long> found = seats(group, code);
    values.put("code", new Trace.Word(code));
    values.put("seats", found);
    return new Trace(
        values, passed.path() + (found.size() > 1 ? ", listed" : ""), found.contains(seat));
  }

  private Group group(long i) {
    int w = (int) part.read("widths", i, 1);
    Rule.WIDTH.require(w <= 32);
    long f = filter.units == 1 ? 0 : Math.min(1024, filter.units - 1024 * i) + 1;
    long n = filter.range(i).size();
    long start = part.read("starts", i, 8);
    long list = start + 8L * w * (f + n);
    long end = part.read("starts", i + 1, 8);
    Rule.GROUP_IN_CODES.require(within(start, 0, length) && within(end, list, length));
    return new Group(w, f, n, start, list, end);
  }

  private long code(Group group, Map<String, Object> values) {
    if (values.containsKey("byStash")) {
      return part.read("stashed", filter.placeInStash(((Trace.Word) values.get("h")).bits()), 8);
    }
    long g = ((Trace.Word) values.get("g")).bits();
    boolean isBumped = values.containsKey("n");
    long at =
        isBumped
            ? 64 * (group.f + (((g >>> 32) * (group.n - 1)) >>> 32))
            : (long) values.get("bin") & 0xffc0;
    long code = 0;
    for (Object pick : (List<?>) values.get("picks")) {
      code ^= part.bits("codes", 8 * group.start + (at + (long) pick) * group.w, group.w);
    }
    return code;
  }

  private List<Long> seats(Group group, long code) {
    int bits = Long.toBinaryString(seats - 1).length() + 1;
    long entries = 8 * (group.end - group.list) / bits;
    if (!within(code, seats, seats + entries - 1)) {
      return List.of(Long.remainderUnsigned(code, seats));
    }
    List<Long> found = new ArrayList<>();
    for (long i = code - seats; i < entries; i++) {
      long entry = part.bits("codes", 8 * group.list + i * bits, bits);
      long next = (entry >> 1) % seats;
      if (!found.isEmpty() && next <= found.getLast()) {
        break;
      }
      found.add(next);
      if ((entry & 1) == 0) {
        break;
      }
    }
    return found;
  }
}
