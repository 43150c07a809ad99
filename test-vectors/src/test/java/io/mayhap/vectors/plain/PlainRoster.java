package io.mayhap.vectors.plain;

import static io.mayhap.vectors.plain.Spec.within;

import java.util.HashMap;
import java.util.Map;

/** "The roster" of FORMAT.md. */
final class PlainRoster {
  private static final long VACANT = 0xffffffffL;

  final int members;

  private final PlainPart store;
  private final int parts;
  private final long total;

  PlainRoster(PlainPart store, int parts) {
    this.store = store;
    this.parts = parts;
    int entryBytes = store.section("roster").length();
    int seatBytes = store.section("seats").length();
    members = entryBytes / 12;
    total = seatBytes / 4 - (parts + 1L);
    Rule.ROSTER_LENGTH.require(entryBytes % 12 == 0 && seatBytes % 4 == 0 && total >= 0);
    Rule.MEMBER_COUNT.require(members <= 1 << 24);
  }

  byte[] name(int member) {
    long start = nameEnd(member - 1);
    long end = nameEnd(member);
    Rule.NAME_END.require(
        within(end, start, Math.min(start + 255, store.section("names").length())));
    return store.bytes("names", start, end - start);
  }

  int part(int member) {
    long part = store.read("roster", 3L * member + 1, 4);
    Rule.MEMBERS_SEAT.require(part < parts);
    return (int) part;
  }

  long seat(int member) {
    long seat = store.read("roster", 3L * member + 2, 4);
    Rule.MEMBERS_SEAT.require(seat < seats(part(member)));
    return seat;
  }

  long seats(int part) {
    long count = sum(part + 1) - sum(part);
    Rule.SEAT_COUNT.require(within(count, 1, 1 << 24) && sum(part + 1) <= total);
    return count;
  }

  void verifyRules() {
    Rule.SUM_ENDS.require(sum(0) == 0 && sum(parts) == total);
    Map<Long, Long> occupants = new HashMap<>();
    for (int member = 0; member < members; member++) {
      Rule.SEATS_AGREE.require(
          occupants.put(seat(member) + sum(part(member)), (long) member) == null);
      name(member);
    }
    for (int part = 0; part < parts; part++) {
      boolean isInUse = false;
      for (long seat = sum(part), end = seat + seats(part); seat < end; seat++) {
        Rule.SEATS_AGREE.require(
            store.read("seats", parts + 1 + seat, 4) == occupants.getOrDefault(seat, VACANT));
        isInUse |= occupants.containsKey(seat);
      }
      Rule.PART_IN_USE.require(isInUse);
    }
    Rule.NAMES_FILLED.require(nameEnd(members - 1) == store.section("names").length());
  }

  private long nameEnd(int member) {
    return member < 0 ? 0 : store.read("roster", 3L * member, 4);
  }

  private long sum(int part) {
    return store.read("seats", part, 4);
  }
}
