/* The table of version 1: a name, an offset and a length for each section. */
#include <inttypes.h>
#include <string.h>

#include "error.h"
#include "section_table.h"

enum { V1_AT_COUNT = 72, V1_AT_RESERVED = 76, V1_AT_TABLE = 128, V1_MAX_SECTIONS = 32 };
enum { AT_SECTION_OFFSET = 16, AT_SECTION_LENGTH = 24, V1_ENTRY_BYTES = 32 };

static bool read_name(const uint8_t *entry, char name[NAME_BYTES]) {
  memcpy(name, entry, NAME_BYTES);
  if (name[NAME_BYTES - 1] != '\0') return false;
  size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789");
  return length > 0 && all_zero((const uint8_t *)name, length, NAME_BYTES);
}

bool mh_read_table_v1(const uint8_t *file, uint64_t length, uint64_t body, mh_container *out,
                      mayhap_error *error) {
  if (!all_zero(file, V1_AT_RESERVED, V1_AT_TABLE)) {
    return FAIL_DAMAGED(error, "the header's reserved bytes are not zero");
  }
  out->section_count = (uint32_t)pinned(load32(file + V1_AT_COUNT));
  if (!mh_in_range("the number of sections", out->section_count, 2, V1_MAX_SECTIONS, error)) {
    return false;
  }
  uint64_t end = V1_AT_TABLE + (uint64_t)V1_ENTRY_BYTES * out->section_count;
  if (end > body) return FAIL_DAMAGED(error, "the section table runs past the body");
  for (uint32_t i = 0; i < out->section_count; i++) {
    const uint8_t *entry = file + V1_AT_TABLE + V1_ENTRY_BYTES * i;
    mh_section *section = &out->sections[i];
    if (!read_name(entry, section->name)) {
      return FAIL_DAMAGED(error, "section %" PRIu32 " has an illegal name", i);
    }
    uint64_t offset = aligned(end, CACHE_LINE), stated = load64(entry + AT_SECTION_OFFSET);
    if (stated != offset) {
      return FAIL_DAMAGED(error, "section %s starts at %" PRIu64 ", expected %" PRIu64,
                          section->name, stated, offset);
    }
    section->length = pinned(load64(entry + AT_SECTION_LENGTH));
    bool last = i + 1 == out->section_count;
    if (last ? offset != body || section->length != length - body
             : section->length > body - offset) {
      return FAIL_DAMAGED(error, "section %s, of %" PRIu64 " bytes, does not fit the file",
                          section->name, section->length);
    }
    if (!all_zero(file, end, offset)) {
      return FAIL_DAMAGED(error, "the padding before section %s is not zero", section->name);
    }
    section->bytes = file + offset;
    end = offset + section->length;
  }
  const char *last = out->sections[out->section_count - 1].name;
  return strcmp(last, "checksums") == 0 ||
         FAIL_DAMAGED(error, "the last section is %s, expected checksums", last);
}
