/* Reads the `slide` family: five unknowns of two adjacent blocks XOR to the fingerprint. */
#include "slide.h"

#include "error.h"

enum { BUCKET_BINS = 256, BUCKET_PAIRS = BUCKET_BINS / 2, GROUP_BINS = GROUP_UNITS * UNKNOWNS };

static bool read_slide(mh_cursor *cursor, mh_layout *layout) {
  uint64_t units = layout->units, bins = UNKNOWNS * units, block_bytes = 8 * layout->bits;
  if (!mh_take(cursor, "first", units == 1 ? 0 : (units + 1) * block_bytes, &layout->first)) {
    return false;
  }
  layout->blocks = mh_count_blocks(cursor, block_bytes);
  if (!mh_take(cursor, "second", layout->blocks * block_bytes, &layout->second) ||
      !mh_take(cursor, "marks", ceil_div(bins, BUCKET_BINS), &layout->marks)) {
    return false;
  }
  if (units == 1 && !mh_verify(layout->lazy, layout->marks, 1, cursor->error)) return false;
  if (units == 1 && layout->marks[0] != BUCKET_PAIRS) {
    return FAIL_DAMAGED(cursor->error, "the mark of a small set is %d, expected %d",
                        layout->marks[0], BUCKET_PAIRS);
  }
  return mh_take_bases(cursor, layout, ceil_div(bins, GROUP_BINS));
}

static inline mh_answer test_window(const mh_layout *layout, const uint8_t *system, uint64_t block,
                                    uint64_t g, uint64_t print) {
  uint64_t bits = layout->bits;
  const uint8_t *window = system + 8 * bits * block;
  if (!is_sound(layout->lazy, window, 8 * bits * WINDOW_BLOCKS)) return STRAYED;
  return (print ^ sum_picks(window, bits, g)) << (64 - bits) ? ABSENT : MAYBE;
}

/* Inlined, so that a plain query pays nothing for the place. */
__attribute__((always_inline)) static inline mh_answer find(const mh_layout *layout, uint64_t key,
                                                            mh_place *place) {
  uint64_t h = scatter(key + layout->seed + GUARD), bin = mulhi(h, UNKNOWNS * layout->units);
  *place = (mh_place){IN_FIRST, bin / GROUP_BINS, bin / UNKNOWNS % GROUP_UNITS, h};
  if (!is_sound(layout->lazy, layout->marks + bin / BUCKET_BINS, 1)) return STRAYED;
  if (bin / 2 % BUCKET_PAIRS >= layout->marks[bin / BUCKET_BINS]) {
    /* A small set has no first system, so its mark must have changed. */
    if (layout->units == 1) return STRAYED;
    return test_window(layout, layout->first, bin / UNKNOWNS, h, h);
  }
  uint64_t base, n;
  if (!find_range(layout, place->group, &base, &n)) return STRAYED;
  if (n < WINDOW_BLOCKS) {
    uint64_t entry = 0;
    mh_answer answer = mh_search_stash(layout, h, &entry);
    *place = (mh_place){IN_STASH, place->group, entry, h};
    return answer;
  }
  uint64_t g = (h + n) * M2;
  g = (g ^ g >> 32) * M2;
  *place = (mh_place){IN_SECOND, place->group, (g >> 32) * (n - 1) >> 32, g};
  return test_window(layout, layout->second, base + place->at, g, h);
}

mh_answer mh_find_in_slide(const mh_layout *layout, uint64_t key, mh_place *place) {
  return find(layout, key, place);
}

static mh_answer query_slide(const mh_layout *layout, uint64_t key) {
  mh_place place;
  return find(layout, key, &place);
}

const mh_family mh_slide = {"slide", read_slide, query_slide};
