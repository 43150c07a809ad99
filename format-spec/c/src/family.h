/* What the families share: finding their sections, the bases and the stash. */
#ifndef MAYHAP_FAMILY_H
#define MAYHAP_FAMILY_H

#include "image.h"

enum { BLOCK_BYTES = 64, MAX_PLANES = MAX_BITS / 8, MAX_RANGE_BLOCKS = 1 << 20 };

/* A family's sections. Each family sets those that it has. */
typedef struct {
  const mh_image *lazy; /* NULL if every byte and rule was verified. */
  uint64_t seed, units, blocks, ranges, stashed;
  unsigned bits;
  const uint8_t *planes[MAX_PLANES], *tail, *directory, *solution, *seeds, *bases, *stash;
  const uint8_t *first, *second, *marks;
} mh_layout;

/* STRAYED means that the query met unsound bytes: they changed after they were verified, or a lazy
 * reader has just found damage. MARKED means that only a byte order mark made the key absent. */
typedef enum { ABSENT, MAYBE, STRAYED, MARKED } mh_answer;

/* Takes a filter's sections in their order. */
typedef struct {
  const mh_section *next, *end;
  bool thorough; /* Also check the rules that take reading a whole section. */
  mayhap_error *error;
  const char *prefix; /* What every name that is asked for starts with. */
} mh_cursor;

typedef struct {
  const char *name;
  bool (*read)(mh_cursor *cursor, mh_layout *layout);
  mh_answer (*query)(const mh_layout *layout, uint64_t key);
} mh_family;

extern const mh_family mh_line, mh_gbf, mh_ribbon64, mh_ribbon128, mh_slide;

/* Returns NULL if the sections break one of the family's rules. */
const mh_family *mh_read_family(const mh_header *header, mh_cursor *cursor, mh_layout *layout);

bool mh_next_is(const mh_cursor *cursor, const char *name);

/* The number of whole blocks in the next section. Taking it shows whether that was all. */
uint64_t mh_count_blocks(const mh_cursor *cursor, uint64_t block_bytes);

bool mh_take(mh_cursor *cursor, const char *name, uint64_t length, const uint8_t **bytes);
bool mh_take_bases(mh_cursor *cursor, mh_layout *layout, uint64_t ranges);

mh_answer mh_search_stash(const mh_layout *layout, uint64_t hash, uint64_t *index);

static inline mh_answer mh_ask_stash(const mh_layout *layout, uint64_t hash) {
  uint64_t index;
  return mh_search_stash(layout, hash, &index);
}

/* The blocks of one range. False if its two bases break a rule. */
static inline bool find_range(const mh_layout *layout, uint64_t range, uint64_t *first,
                              uint64_t *count) {
  const uint8_t *bases = layout->bases + 8 * range;
  if (!is_sound(layout->lazy, bases, 16)) return false;
  uint64_t end = pinned(load64(bases + 8));
  *first = pinned(load64(bases));
  *count = end - *first;
  if (layout->lazy && (*count > MAX_RANGE_BLOCKS || (range == 0 && *first != 0) ||
                       (range + 1 == layout->ranges && end != layout->blocks))) {
    return false;
  }
  return *first <= end && end <= layout->blocks;
}

#endif
