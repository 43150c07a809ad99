#include "roster.h"

#include <inttypes.h>
#include <string.h>

#include "error.h"
#include "utf8.h"

enum { NUMBER_BYTES = 4, DELETE = 0x7f };
enum { NAME_END, PART, SEAT, ENTRY_NUMBERS };

bool mh_is_name(const char *name, size_t length) {
  const uint8_t *bytes = (const uint8_t *)name;
  if (length == 0 || length >= MAYHAP_NAME_BYTES) return false;
  for (size_t i = 0; i < length; i++) {
    if (bytes[i] < ' ' || bytes[i] == DELETE || bytes[i] == ',') return false;
  }
  return name[0] != ' ' && name[length - 1] != ' ' && mh_is_utf8(bytes, length);
}

bool mh_take_roster(mh_cursor *cursor, mh_roster *roster) {
  roster->members = roster->parts;
  if (!mh_next_is(cursor, "roster")) return true;
  uint64_t members = mh_count_blocks(cursor, ENTRY_NUMBERS * NUMBER_BYTES);
  if (!mh_in_range("the number of members", members, 0, MAX_MEMBERS, cursor->error) ||
      !mh_take(cursor, "roster", ENTRY_NUMBERS * NUMBER_BYTES * members, &roster->entries)) {
    return false;
  }
  roster->members = (size_t)members;
  roster->name_bytes = cursor->next->length;
  if (!mh_take(cursor, "names", roster->name_bytes, &roster->names)) return false;
  uint64_t numbers = mh_count_blocks(cursor, NUMBER_BYTES), sums = roster->parts + 1;
  roster->seats = numbers > sums ? numbers - sums : 0;
  return mh_take(cursor, "seats", NUMBER_BYTES * (sums + roster->seats), &roster->sums);
}

static bool read_number(const mh_roster *roster, const uint8_t *numbers, uint64_t index,
                        uint32_t *out, mayhap_error *error) {
  *out = (uint32_t)pinned(load32(numbers + NUMBER_BYTES * index));
  return mh_verify(roster->image, numbers + NUMBER_BYTES * index, NUMBER_BYTES, error);
}

static bool read_field(const mh_roster *roster, size_t member, unsigned field, uint32_t *out,
                       mayhap_error *error) {
  return read_number(roster, roster->entries, ENTRY_NUMBERS * member + field, out, error);
}

bool mh_read_listed_name(const mh_roster *roster, size_t member, char name[MAYHAP_NAME_BYTES],
                         mayhap_error *error) {
  uint32_t start = 0, end;
  if ((member > 0 && !read_field(roster, member - 1, NAME_END, &start, error)) ||
      !read_field(roster, member, NAME_END, &end, error) ||
      !mh_in_range("the end of a name", end, start, roster->name_bytes, error) ||
      !mh_in_range("the length of a name", end - start, 1, MAYHAP_NAME_BYTES - 1, error) ||
      !mh_verify(roster->image, roster->names + start, end - start, error)) {
    return false;
  }
  memcpy(name, roster->names + start, end - start);
  name[end - start] = '\0';
  return mh_is_name(name, end - start) ||
         FAIL_DAMAGED(error, "member %zu has an illegal name", member);
}

bool mh_find_seats(const mh_roster *roster, size_t part, mh_seats *out, mayhap_error *error) {
  *out = (mh_seats){(uint32_t)part, 1};
  if (!roster->entries) return true;
  uint32_t end;
  if (!read_number(roster, roster->sums, part, &out->first, error) ||
      !read_number(roster, roster->sums, part + 1, &end, error)) {
    return false;
  }
  out->count = end - out->first;
  return mh_in_range("a sum of seats", end, out->first, roster->seats, error) &&
         mh_in_range("a part's number of seats", out->count, 1, MAX_MEMBERS, error);
}

bool mh_find_seat(const mh_roster *roster, size_t member, uint32_t *part, uint32_t *seat,
                  mayhap_error *error) {
  *part = (uint32_t)member;
  *seat = 0;
  if (!roster->entries) return true;
  mh_seats seats;
  return read_field(roster, member, PART, part, error) &&
         read_field(roster, member, SEAT, seat, error) &&
         (*part < roster->parts || FAIL_DAMAGED(error, "member %zu is in part %" PRIu32 " of %zu",
                                                member, *part, roster->parts)) &&
         mh_find_seats(roster, *part, &seats, error) &&
         mh_in_range("a member's seat", *seat, 0, seats.count - 1, error);
}

bool mh_find_occupant(const mh_roster *roster, uint32_t seat, uint32_t *member,
                      mayhap_error *error) {
  *member = seat;
  return !roster->entries ||
         (read_number(roster, roster->sums, (uint64_t)roster->parts + 1 + seat, member, error) &&
          (*member == VACANT || *member < roster->members ||
           FAIL_DAMAGED(error, "seat %" PRIu32 " holds member %" PRIu32 " of %zu", seat, *member,
                        roster->members)));
}

static bool check_names(const mh_roster *roster, mayhap_error *error) {
  char names[2][MAYHAP_NAME_BYTES] = {"", ""};
  uint64_t bytes = 0;
  for (size_t i = 0; i < roster->members; i++) {
    if (!mh_read_listed_name(roster, i, names[i % 2], error)) return false;
    if (strcmp(names[1 - i % 2], names[i % 2]) >= 0) {
      return FAIL_DAMAGED(error, "the names are out of order at member %zu", i);
    }
    bytes += strlen(names[i % 2]);
  }
  return bytes == roster->name_bytes || FAIL_DAMAGED(error, "bytes follow the last name");
}

/* Counts the part's members, each of which must name the seat that holds it. */
static bool check_part(const mh_roster *roster, size_t part, mh_seats seats, size_t *seated,
                       mayhap_error *error) {
  size_t before = *seated;
  for (uint32_t i = 0; i < seats.count; i++) {
    uint32_t member, own_part, own_seat;
    if (!mh_find_occupant(roster, seats.first + i, &member, error)) return false;
    if (member == VACANT) continue;
    if (!mh_find_seat(roster, member, &own_part, &own_seat, error)) return false;
    if (own_part != part || own_seat != i) {
      return FAIL_DAMAGED(error, "member %" PRIu32 " is in a seat that is not its own", member);
    }
    ++*seated;
  }
  return *seated > before || FAIL_DAMAGED(error, "part %zu has no member", part);
}

bool mh_check_roster(const mh_roster *roster, mayhap_error *error) {
  if (!roster->entries) return true;
  size_t seated = 0;
  uint32_t first, last;
  for (size_t part = 0; part < roster->parts; part++) {
    mh_seats seats;
    if (!mh_find_seats(roster, part, &seats, error) ||
        !check_part(roster, part, seats, &seated, error))
      return false;
  }
  return read_number(roster, roster->sums, 0, &first, error) &&
         read_number(roster, roster->sums, roster->parts, &last, error) &&
         mh_in_range("the first sum of seats", first, 0, 0, error) &&
         mh_in_range("the last sum of seats", last, roster->seats, roster->seats, error) &&
         (seated == roster->members || FAIL_DAMAGED(error, "a member has no seat")) &&
         check_names(roster, error);
}
