#include "members.h"

#include <inttypes.h>

#include "error.h"
#include "labels.h"
#include "section_table.h"
#include "utf8.h"

enum { MAX_MEMBERS = 1 << 24, OFFSET_BYTES = 8, DELETE = 0x7f };

static bool is_name(const uint8_t *name, size_t length) {
  for (size_t i = 0; i < length; i++) {
    if (name[i] < ' ' || name[i] == DELETE || name[i] == ',' || name[i] == '=') return false;
  }
  return length > 0 && name[0] != ' ' && name[length - 1] != ' ' && mh_is_utf8(name, length);
}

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

bool mh_read_record(const mh_members *members, size_t index, mh_record *out, mayhap_error *error) {
  const uint8_t *offset = members->index + OFFSET_BYTES * index;
  if (!mh_verify(members->image, offset, OFFSET_BYTES, error)) return false;
  out->start = out->end = pinned(load64(offset));
  if (out->start % WORD_BYTES != 0) {
    return FAIL_DAMAGED(error, "member %zu starts at %" PRIu64 ", which is no multiple of 8", index,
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
  return is_name((const uint8_t *)out->name, length) ||
         FAIL_DAMAGED(error, "member %zu has an illegal name", index);
}

bool mh_find_record(const mh_members *members, const char *name, mh_record *out,
                    mayhap_error *error) {
  for (size_t low = 0, high = members->count; low < high;) {
    size_t middle = low + (high - low) / 2;
    if (!mh_read_record(members, middle, out, error)) return false;
    int order = strcmp(out->name, name);
    if (order == 0) return true;
    if (order < 0) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  size_t length = strlen(name);
  bool showable = length < MAYHAP_NAME_BYTES && is_name((const uint8_t *)name, length);
  return FAIL(error, MAYHAP_NO_MEMBER, "no member is named %s",
              showable ? name : "so, nor can one be");
}

bool mh_read_member(const mh_members *members, mh_record *record, bool thorough, mh_reader *reader,
                    mh_section *labels, mayhap_error *error) {
  const uint8_t *description = members->records.bytes + record->start;
  mh_container container;
  container.is_v1 = false;
  if (mh_read_member_table(&members->records, description + DESCRIPTION_BYTES,
                           record->section_count, &record->end, &container, error) &&
      mh_read_filter(members->image, description, &container, thorough, reader, error)) {
    if (labels) *labels = container.sections[0];
    return true;
  }
  if (error) {
    mayhap_error cause = *error;
    mh_report(error, cause.status, "%s (in the member %s)", cause.message, record->name);
  }
  return false;
}

static bool check_every_member(const mh_members *members, mayhap_error *error) {
  mh_record previous = {.end = 0, .name = ""}, record;
  for (size_t i = 0; i < members->count; i++, previous = record) {
    if (!mh_read_record(members, i, &record, error)) return false;
    if (record.start != previous.end) {
      return FAIL_DAMAGED(error, "member %zu starts at %" PRIu64 ", expected %" PRIu64, i,
                          record.start, previous.end);
    }
    if (strcmp(previous.name, record.name) >= 0) {
      return FAIL_DAMAGED(error, "the names are out of order at member %zu", i);
    }
    mh_reader reader;
    if (!mh_read_member(members, &record, true, &reader, NULL, error)) return false;
  }
  return previous.end == members->records.length ||
         FAIL_DAMAGED(error, "bytes follow the last member");
}

bool mh_read_members(const mh_image *image, const mh_container *container, mh_members *out,
                     mayhap_error *error) {
  if (!all_zero(image->file, AT_DESCRIPTION, AT_DESCRIPTION + AT_SECTION_COUNT)) {
    return FAIL_DAMAGED(error, "a store's header describes a filter");
  }
  if (!mh_check_labels(image, &container->sections[0], error)) return false;
  mh_cursor cursor = {.next = &container->sections[1],
                      .end = &container->sections[container->section_count - 1],
                      .error = error};
  uint64_t count = mh_count_blocks(&cursor, OFFSET_BYTES);
  *out = (mh_members){.image = image, .count = (size_t)count};
  if (!mh_in_range("the number of members", count, 0, MAX_MEMBERS, error) ||
      !mh_take(&cursor, "index", OFFSET_BYTES * count, &out->index)) {
    return false;
  }
  out->records = *cursor.next;
  if (!mh_take(&cursor, "members", out->records.length, &out->records.bytes)) return false;
  if (cursor.next != cursor.end)
    return FAIL_DAMAGED(error, "a store has no section %s", cursor.next->name);
  /* With no members there is nothing to put off, and an index that was lost must not answer "no".
   */
  return (image->lazy && count > 0) || check_every_member(out, error);
}
