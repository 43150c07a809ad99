/* The table of version 2: a kind and a length for each section, from which the offsets follow. */
#include <inttypes.h>
#include <string.h>

#include "error.h"
#include "section_table.h"

enum { LONG_SECTION_BYTES = 1024, WIDE_MARGIN_BYTES = 128, FIRST_OPTIONAL_KIND = 0x8000 };
enum { KIND_TAIL = 6, KIND_SOLUTION = 12, KIND_MEMBERS = 21, LAST_KIND = 34 };

static const char names[LAST_KIND + 1][NAME_BYTES] = {
    "",        "labels",   "stash",      "bases",       "seeds",      "directory",  "tail",
    "plane0",  "plane1",   "plane2",     "plane3",      "blocks",     "solution",   "first",
    "second",  "marks",    "shapes",     "added",       "excepted",   "spellings",  "index",
    "members", "roster",   "names",      "seats",       "widths",     "starts",     "codes",
    "stashed", "universe", "veto_first", "veto_second", "veto_marks", "veto_bases", "veto_stash"};

typedef struct {
  uint16_t kind;
  uint64_t offset, length;
} table_entry;

uint16_t mh_section_kind(const char *name) {
  uint16_t kind = LAST_KIND;
  while (kind > 0 && strcmp(names[kind], name) != 0) kind--;
  return kind;
}

uint64_t mh_section_start(uint64_t end, uint64_t length) {
  return aligned(end, length >= LONG_SECTION_BYTES ? CACHE_LINE : WORD_BYTES);
}

uint64_t mh_extend_body(uint64_t body, uint16_t kind, uint64_t section_end) {
  bool wide = kind == KIND_TAIL || kind == KIND_SOLUTION || kind == KIND_MEMBERS;
  uint64_t margin = wide ? WIDE_MARGIN_BYTES : WORD_BYTES;
  uint64_t needed = aligned(section_end, WORD_BYTES) + margin;
  return needed > body ? needed : body;
}

static bool read_entries(const uint8_t *table, uint32_t count, table_entry *entries,
                         mayhap_error *error) {
  for (uint32_t i = 0; i < count; i++) {
    uint64_t word = pinned(load64(table + ENTRY_BYTES * i));
    uint16_t kind = (uint16_t)word;
    if (kind < FIRST_OPTIONAL_KIND && !mh_known("kind of a section", kind, 1, LAST_KIND, error)) {
      return false;
    }
    entries[i] = (table_entry){.kind = kind, .length = word >> KIND_BITS};
  }
  return true;
}

/* The sections were placed between `from` and `to`, and all else there must be zero. */
static bool list_sections(const uint8_t *base, uint64_t from, uint64_t to,
                          const table_entry *entries, uint32_t count, mh_container *out,
                          mayhap_error *error) {
  out->section_count = 0;
  for (uint32_t i = 0; i < count; i++) {
    const table_entry *entry = &entries[i];
    if (!all_zero(base, from, entry->offset)) {
      return FAIL_DAMAGED(error, "the padding before section %" PRIu32 " is not zero", i);
    }
    from = entry->offset + entry->length;
    if (entry->kind >= FIRST_OPTIONAL_KIND) continue;
    if (out->section_count != i) {
      return FAIL_DAMAGED(error, "section %s follows an optional one", names[entry->kind]);
    }
    mh_section *section = &out->sections[out->section_count++];
    *section = (mh_section){.bytes = base + entry->offset, .length = entry->length};
    memcpy(section->name, names[entry->kind], NAME_BYTES);
  }
  out->sections[out->section_count++] = (mh_section){"(none)", base + to, 0};
  return all_zero(base, from, to) ||
         FAIL_DAMAGED(error, "the padding after the last section is not zero");
}

/* Lengths have 48 bits, so no sum wraps, and one comparison puts every section within the body. */
bool mh_read_table_v2(const uint8_t *file, uint64_t body, mh_container *out, mayhap_error *error) {
  uint32_t count = (uint32_t)pinned(load16(file + AT_DESCRIPTION + AT_SECTION_COUNT));
  if (!mh_in_range("the number of sections", count, 1, MAX_SECTIONS, error)) return false;
  uint64_t start = AT_TABLE + ENTRY_BYTES * count, end = start, needed = 0;
  if (start > body) return FAIL_DAMAGED(error, "the section table runs past the body");
  table_entry entries[MAX_SECTIONS];
  if (!read_entries(file + AT_TABLE, count, entries, error)) return false;
  for (table_entry *entry = entries; entry < entries + count; entry++) {
    entry->offset = mh_section_start(end, entry->length);
    end = entry->offset + entry->length;
    needed = mh_extend_body(needed, entry->kind, end);
  }
  if (needed != body) {
    return FAIL_DAMAGED(error, "the sections need a body of %" PRIu64 " bytes, and it has %" PRIu64,
                        needed, body);
  }
  return list_sections(file, start, body, entries, count, out, error);
}

bool mh_read_member_table(const mh_section *members, const uint8_t *table, uint32_t count,
                          uint64_t *end, mh_container *out, mayhap_error *error) {
  table_entry entries[MAX_SECTIONS];
  if (!read_entries(table, count, entries, error)) return false;
  uint64_t start = *end;
  for (table_entry *entry = entries; entry < entries + count; entry++) {
    bool whole_lines = entry->length > 0 && entry->length % CACHE_LINE == 0;
    entry->offset = aligned(*end, whole_lines ? CACHE_LINE : WORD_BYTES);
    *end = entry->offset + entry->length;
  }
  *end = aligned(*end, WORD_BYTES);
  if (*end > members->length) return FAIL_DAMAGED(error, "its sections run past the members");
  return list_sections(members->bytes, start, *end, entries, count, out, error);
}
