#include "members.h"

#include <inttypes.h>

#include "error.h"
#include "labels.h"
#include "section_table.h"

enum { OFFSET_BYTES = 8 };

/* As much of a record as it takes to know its name. */
typedef struct {
  size_t index;
  uint64_t start, end; /* `end` is that of the name, until the rest is read. */
  uint32_t section_count;
  char name[MAYHAP_NAME_BYTES];
} mh_record;

/* Takes the next bytes of a record, once they are known to be within the section and verified. */
static const uint8_t *take(const mh_members *members, mh_record *record, uint64_t length,
                           mayhap_error *error) {
  const mh_section *records = &members->records;
  if (record->end > records->length || length > records->length - record->end) {
    (void)FAIL_DAMAGED(error, "the record at %" PRIu64 " runs past the members", record->start);
    return NULL;
  }
  const uint8_t *bytes = records->bytes + record->end;
  record->end += length;
  return mh_verify(members->image, bytes, length, error) ? bytes : NULL;
}

static bool read_record(const mh_members *members, size_t index, mh_record *out,
                        mayhap_error *error) {
  out->index = index;
  const uint8_t *offset = members->index + OFFSET_BYTES * index;
  if (!mh_verify(members->image, offset, OFFSET_BYTES, error)) return false;
  out->start = out->end = pinned(load64(offset));
  if (out->start % WORD_BYTES != 0) {
    return FAIL_DAMAGED(error, "record %zu starts at %" PRIu64 ", which is no multiple of 8", index,
                        out->start);
  }
  const uint8_t *description = take(members, out, DESCRIPTION_BYTES, error);
  if (!description) return false;
  out->section_count = (uint32_t)pinned(load16(description + AT_SECTION_COUNT));
  if (!mh_in_range("a member's number of sections", out->section_count, 1, MAX_SECTIONS, error))
    return false;
  size_t table_bytes = ENTRY_BYTES * out->section_count;
  const uint8_t *table = take(members, out, table_bytes + 1, error);
  if (!table) return false;
  size_t length = (size_t)pinned(table[table_bytes]);
  const uint8_t *name = take(members, out, length, error);
  if (!name) return false;
  memcpy(out->name, name, length);
  out->name[length] = '\0';
  bool legal = members->roster.entries ? length == 0
                                       : mh_is_name(out->name, length) && !strchr(out->name, '=');
  return legal || FAIL_DAMAGED(error, "record %zu has an illegal name", index);
}

bool mh_read_name(const mh_members *members, size_t member, char name[MAYHAP_NAME_BYTES],
                  mayhap_error *error) {
  if (members->roster.entries) return mh_read_listed_name(&members->roster, member, name, error);
  mh_record record;
  return read_record(members, member, &record, error) && strcpy(name, record.name);
}

static bool read_rest(const mh_members *members, mh_record *record, bool thorough, mh_part *out,
                      mh_section *labels, mayhap_error *error) {
  const uint8_t *description = members->records.bytes + record->start;
  mh_container container;
  container.is_v1 = false;
  if (mh_find_seats(&members->roster, record->index, &out->seats, error) &&
      mh_read_member_table(&members->records, description + DESCRIPTION_BYTES,
                           record->section_count, &record->end, &container, error) &&
      mh_read_filter(members->image, description, &container, out->seats.count, thorough,
                     &out->reader, error)) {
    if (labels) *labels = container.sections[0];
    return true;
  }
  if (!error) return false;
  mayhap_error cause = *error;
  return record->name[0]
             ? FAIL(error, cause.status, "%s (in the member %s)", cause.message, record->name)
             : FAIL(error, cause.status, "%s (in part %zu)", cause.message, record->index);
}

bool mh_read_part(const mh_members *members, size_t index, mh_part *out, mh_section *labels,
                  mayhap_error *error) {
  mh_record record;
  return read_record(members, index, &record, error) &&
         read_rest(members, &record, false, out, labels, error);
}

bool mh_read_member(const mh_members *members, const char *name, mh_part *out, mh_section *labels,
                    mayhap_error *error) {
  for (size_t low = 0, high = members->roster.members; low < high;) {
    size_t middle = low + (high - low) / 2;
    char found[MAYHAP_NAME_BYTES];
    if (!mh_read_name(members, middle, found, error)) return false;
    int order = strcmp(found, name);
    if (order < 0) {
      low = middle + 1;
    } else if (order > 0) {
      high = middle;
    } else {
      uint32_t part, seat;
      if (!mh_find_seat(&members->roster, middle, &part, &seat, error) ||
          !mh_read_part(members, part, out, labels, error))
        return false;
      if (out->seats.count > 1) out->reader.seat = seat;
      return true;
    }
  }
  return FAIL(error, MAYHAP_NO_MEMBER, "no member is named %s",
              mh_is_name(name, strlen(name)) ? name : "so, nor can one be");
}

static bool check_every_record(const mh_members *members, mayhap_error *error) {
  mh_record previous = {.end = 0, .name = ""}, record;
  for (size_t i = 0; i < members->roster.parts; i++, previous = record) {
    if (!read_record(members, i, &record, error)) return false;
    if (record.start != previous.end) {
      return FAIL_DAMAGED(error, "record %zu starts at %" PRIu64 ", expected %" PRIu64, i,
                          record.start, previous.end);
    }
    if (!members->roster.entries && strcmp(previous.name, record.name) >= 0) {
      return FAIL_DAMAGED(error, "the names are out of order at member %zu", i);
    }
    mh_part part;
    if (!read_rest(members, &record, true, &part, NULL, error)) return false;
  }
  return previous.end == members->records.length ||
         FAIL_DAMAGED(error, "bytes follow the last record");
}

bool mh_read_members(const mh_image *image, const mh_container *container, mh_members *out,
                     mayhap_error *error) {
  if (!all_zero(image->file, AT_DESCRIPTION, AT_DESCRIPTION + AT_SECTION_COUNT)) {
    return FAIL_DAMAGED(error, "a store's header describes a filter");
  }
  if (!mh_check_labels(image, &container->sections[0], error)) return false;
  mh_cursor cursor = {.next = &container->sections[1],
                      .end = &container->sections[container->section_count - 1],
                      .error = error,
                      .prefix = ""};
  uint64_t count = mh_count_blocks(&cursor, OFFSET_BYTES);
  *out = (mh_members){.image = image, .roster = {.image = image, .parts = (size_t)count}};
  if (!mh_in_range("the number of records", count, 0, MAX_MEMBERS, error) ||
      !mh_take(&cursor, "index", OFFSET_BYTES * count, &out->index)) {
    return false;
  }
  out->records = *cursor.next;
  if (!mh_take(&cursor, "members", out->records.length, &out->records.bytes) ||
      !mh_take_roster(&cursor, &out->roster))
    return false;
  if (cursor.next != cursor.end)
    return FAIL_DAMAGED(error, "a store has no section %s", cursor.next->name);
  /* With no members there is nothing to put off, and an index that was lost must not answer "no".
   */
  return (image->lazy && count > 0 && out->roster.members > 0) ||
         (check_every_record(out, error) && mh_check_roster(&out->roster, error));
}
