/* Reads the `slide` family: five unknowns of two adjacent blocks XOR to the fingerprint. */
#include "error.h"
#include "family.h"

enum { UNKNOWNS = 64, WINDOW_BLOCKS = 2, WINDOW = WINDOW_BLOCKS * UNKNOWNS };
enum { BUCKET_BINS = 256, BUCKET_PAIRS = BUCKET_BINS / 2, GROUP_BINS = 65536 };
enum { PICKS = 5, FIRST_PICK = 4, PICK_SPACING = 12 };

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
  uint64_t a = g * M1;
#pragma GCC unroll 5
  for (unsigned i = 0; i < PICKS; i++) {
    /* The load may end past the section, but never past the margin that follows it. */
    uint64_t bit = (a >> (FIRST_PICK + PICK_SPACING * i)) % WINDOW * bits;
    print ^= load64(window + bit / 8) >> bit % 8;
  }
  return print << (64 - bits) ? ABSENT : MAYBE;
}

static mh_answer query_slide(const mh_layout *layout, uint64_t key) {
  uint64_t h = scatter(key + layout->seed + GUARD), bin = mulhi(h, UNKNOWNS * layout->units);
  if (!is_sound(layout->lazy, layout->marks + bin / BUCKET_BINS, 1)) return STRAYED;
  if (bin / 2 % BUCKET_PAIRS >= layout->marks[bin / BUCKET_BINS]) {
    /* A small set has no first system, so its mark must have changed. */
    if (layout->units == 1) return STRAYED;
    return test_window(layout, layout->first, bin / UNKNOWNS, h, h);
  }
  uint64_t base, n;
  if (!find_range(layout, bin / GROUP_BINS, &base, &n)) return STRAYED;
  if (n < WINDOW_BLOCKS) return mh_ask_stash(layout, h);
  uint64_t g = (h + n) * M2;
  g = (g ^ g >> 32) * M2;
  return test_window(layout, layout->second, base + ((g >> 32) * (n - 1) >> 32), g, h);
}

const mh_family mh_slide = {"slide", read_slide, query_slide};
