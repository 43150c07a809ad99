#include "family.h"

#include <inttypes.h>
#include <string.h>

#include "error.h"

bool mh_next_is(const mh_cursor *cursor, const char *name) {
  const char *next = cursor->next->name;
  size_t skip = strlen(cursor->prefix);
  return cursor->next != cursor->end && strncmp(next, cursor->prefix, skip) == 0 &&
         strcmp(next + skip, name) == 0;
}

uint64_t mh_count_blocks(const mh_cursor *cursor, uint64_t block_bytes) {
  return cursor->next->length / block_bytes;
}

bool mh_take(mh_cursor *cursor, const char *name, uint64_t length, const uint8_t **bytes) {
  const mh_section *section = cursor->next;
  if (!mh_next_is(cursor, name)) {
    return FAIL_DAMAGED(cursor->error, "found section %s, expected %s%s", section->name,
                        cursor->prefix, name);
  }
  if (section->length != length) {
    return FAIL_DAMAGED(cursor->error, "section %s has %" PRIu64 " bytes, expected %" PRIu64,
                        section->name, section->length, length);
  }
  *bytes = section->bytes;
  cursor->next++;
  return true;
}

bool mh_take_bases(mh_cursor *cursor, mh_layout *layout, uint64_t ranges) {
  if (!mh_take(cursor, "bases", 8 * (ranges + 1), &layout->bases)) return false;
  layout->ranges = ranges;
  if (!cursor->thorough) return true;
  uint64_t previous = 0;
  for (uint64_t i = 0; i <= ranges; i++) {
    uint64_t base = load64(layout->bases + 8 * i);
    if (base < previous || base - previous > (i == 0 ? 0 : MAX_RANGE_BLOCKS)) {
      return FAIL_DAMAGED(cursor->error, "base %" PRIu64 " is %" PRIu64 ", after %" PRIu64, i, base,
                          previous);
    }
    previous = base;
  }
  if (previous != layout->blocks) {
    return FAIL_DAMAGED(cursor->error, "the last base is %" PRIu64 ", expected %" PRIu64, previous,
                        layout->blocks);
  }
  return true;
}

static bool take_stash(mh_cursor *cursor, mh_layout *layout) {
  layout->stashed = mh_count_blocks(cursor, 8);
  if (!mh_take(cursor, "stash", 8 * layout->stashed, &layout->stash)) return false;
  for (uint64_t i = 1; cursor->thorough && i < layout->stashed; i++) {
    if (load64(layout->stash + 8 * i) <= load64(layout->stash + 8 * (i - 1))) {
      return FAIL_DAMAGED(cursor->error, "the stash is out of order at entry %" PRIu64, i);
    }
  }
  return true;
}

const mh_family *mh_read_family(const mh_header *header, mh_cursor *cursor, mh_layout *layout) {
  static const mh_family *const families[] = {[FAMILY_LINE] = &mh_line,
                                              [FAMILY_GBF] = &mh_gbf,
                                              [FAMILY_RIBBON64] = &mh_ribbon64,
                                              [FAMILY_RIBBON128] = &mh_ribbon128,
                                              [FAMILY_SLIDE] = &mh_slide};
  const mh_family *family = families[header->family];
  layout->seed = header->seed;
  layout->units = header->units;
  layout->bits = header->bits;
  return family->read(cursor, layout) && take_stash(cursor, layout) ? family : NULL;
}

mh_answer mh_search_stash(const mh_layout *layout, uint64_t hash, uint64_t *index) {
  uint64_t low = 0, high = layout->stashed;
  while (low < high) {
    uint64_t middle = *index = low + (high - low) / 2;
    if (!is_sound(layout->lazy, layout->stash + 8 * middle, 8)) return STRAYED;
    uint64_t found = load64(layout->stash + 8 * middle);
    if (found == hash) return MAYBE;
    if (found < hash) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return ABSENT;
}
