/* The table of version 2: a kind and a length for each section, from which the offsets follow. */
#include <inttypes.h>
#include <string.h>

#include "error.h"
#include "section_table.h"

enum { LONG_SECTION_BYTES = 1024, WIDE_MARGIN_BYTES = 128, FIRST_OPTIONAL_KIND = 0x8000 };
enum { KIND_TAIL = 6, KIND_SOLUTION = 12, LAST_KIND = 15 };

static const char names[LAST_KIND + 1][NAME_BYTES] = {
    "",       "labels", "stash",  "bases",  "seeds",    "directory", "tail",   "plane0",
    "plane1", "plane2", "plane3", "blocks", "solution", "first",     "second", "marks"};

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
  uint64_t margin = kind == KIND_TAIL || kind == KIND_SOLUTION ? WIDE_MARGIN_BYTES : WORD_BYTES;
  uint64_t needed = aligned(section_end, WORD_BYTES) + margin;
  return needed > body ? needed : body;
}

/* Lengths have 48 bits, so no sum wraps, and one comparison puts every section within the body. */
static bool place(const uint8_t *file, uint32_t count, uint64_t body, table_entry *entries,
                  mayhap_error *error) {
  uint64_t end = AT_TABLE + ENTRY_BYTES * count, needed = 0;
  if (end > body) return FAIL_DAMAGED(error, "the section table runs past the body");
  for (uint32_t i = 0; i < count; i++) {
    uint64_t word = pinned(load64(file + AT_TABLE + ENTRY_BYTES * i)), length = word >> KIND_BITS;
    uint16_t kind = (uint16_t)word;
    if (kind < FIRST_OPTIONAL_KIND && !mh_known("kind of a section", kind, 1, LAST_KIND, error)) {
      return false;
    }
    entries[i] = (table_entry){kind, mh_section_start(end, length), length};
    end = entries[i].offset + length;
    needed = mh_extend_body(needed, kind, end);
  }
  if (needed == body) return true;
  return FAIL_DAMAGED(error, "the sections need a body of %" PRIu64 " bytes, and it has %" PRIu64,
                      needed, body);
}

bool mh_read_table_v2(const uint8_t *file, uint64_t length, uint64_t body, mh_container *out,
                      mayhap_error *error) {
  uint32_t count = (uint32_t)pinned(load16(file + AT_SECTION_COUNT));
  table_entry entries[MAX_SECTIONS];
  if (!mh_in_range("the number of sections", count, 1, MAX_SECTIONS, error) ||
      !place(file, count, body, entries, error)) {
    return false;
  }
  uint64_t end = AT_TABLE + ENTRY_BYTES * count;
  out->section_count = 0;
  for (uint32_t i = 0; i < count; i++) {
    const table_entry *entry = &entries[i];
    if (!all_zero(file, end, entry->offset)) {
      return FAIL_DAMAGED(error, "the padding before section %" PRIu32 " is not zero", i);
    }
    end = entry->offset + entry->length;
    if (entry->kind >= FIRST_OPTIONAL_KIND) continue;
    if (out->section_count != i) {
      return FAIL_DAMAGED(error, "section %s follows an optional one", names[entry->kind]);
    }
    mh_section *section = &out->sections[out->section_count++];
    *section = (mh_section){.bytes = file + entry->offset, .length = entry->length};
    memcpy(section->name, names[entry->kind], NAME_BYTES);
  }
  out->sections[out->section_count++] = (mh_section){"checksums", file + body, length - body};
  return all_zero(file, end, body) ||
         FAIL_DAMAGED(error, "the padding before the checksums is not zero");
}
