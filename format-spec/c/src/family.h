/* What the families share: finding their sections, the bases and the stash. */
#ifndef MAYHAP_FAMILY_H
#define MAYHAP_FAMILY_H

#include "container.h"

enum { BLOCK_BYTES = 64, MAX_PLANES = MAX_BITS / 8 };

/* A family's sections. Each family sets those that it has. */
typedef struct {
  uint64_t seed, units, blocks, stashed;
  unsigned bits;
  const uint8_t *planes[MAX_PLANES], *tail, *directory, *solution, *seeds, *bases, *stash;
  const uint8_t *first, *second, *marks;
} mh_layout;

/* STRAYED means that an offset no longer fits, so the bytes changed after they were verified. */
typedef enum { ABSENT, MAYBE, STRAYED } mh_answer;

/* Takes the family's sections in their order. */
typedef struct {
  const mh_section *next, *end;
  mayhap_error *error;
} mh_cursor;

typedef struct {
  const char *name;
  bool (*read)(mh_cursor *cursor, mh_layout *layout);
  mh_answer (*query)(const mh_layout *layout, uint64_t key);
} mh_family;

extern const mh_family mh_line, mh_gbf, mh_ribbon64, mh_ribbon128, mh_slide;

/* Returns NULL if the sections break one of the family's rules. */
const mh_family *mh_read_family(const mh_container *container, mh_layout *layout,
                                mayhap_error *error);

/* The number of whole blocks in the next section. Taking it shows whether that was all. */
uint64_t mh_count_blocks(const mh_cursor *cursor, uint64_t block_bytes);

bool mh_take(mh_cursor *cursor, const char *name, uint64_t length, const uint8_t **bytes);
bool mh_take_bases(mh_cursor *cursor, mh_layout *layout, uint64_t ranges);

mh_answer mh_ask_stash(const mh_layout *layout, uint64_t hash);

/* The blocks of one range. False if they no longer lie within the file. */
static inline bool find_range(const mh_layout *layout, uint64_t range, uint64_t *first,
                              uint64_t *count) {
  uint64_t end = pinned(load64(layout->bases + 8 * range + 8));
  *first = pinned(load64(layout->bases + 8 * range));
  *count = end - *first;
  return *first <= end && end <= layout->blocks;
}

#endif
