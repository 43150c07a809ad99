/* What the codes of a shared part have in common with the `slide` filter that they belong to. */
#ifndef MAYHAP_SLIDE_H
#define MAYHAP_SLIDE_H

#include "family.h"

enum { UNKNOWNS = 64, WINDOW_BLOCKS = 2, WINDOW = WINDOW_BLOCKS * UNKNOWNS, GROUP_UNITS = 1024 };
enum { PICKS = 5, FIRST_PICK = 4, PICK_SPACING = 12 };

/* Where a key was tested. `at` is an entry of the stash, or a block of the group's part of a
 * system. */
typedef struct {
  enum { IN_FIRST, IN_SECOND, IN_STASH } system;
  uint64_t group, at, g;
} mh_place;

mh_answer mh_find_in_slide(const mh_layout *layout, uint64_t key, mh_place *place);

/* Its low `bits` bits are the XOR of the picked unknowns. */
static inline uint64_t sum_picks(const uint8_t *window, uint64_t bits, uint64_t g) {
  uint64_t a = g * M1, sum = 0;
#pragma GCC unroll 5
  for (unsigned i = 0; i < PICKS; i++) {
    /* The load may end past the section, but never past the margin that follows it. */
    uint64_t bit = (a >> (FIRST_PICK + PICK_SPACING * i)) % WINDOW * bits;
    sum ^= load64(window + bit / 8) >> bit % 8;
  }
  return sum;
}

#endif
