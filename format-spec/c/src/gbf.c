/* Reads the `gbf` family: a key satisfies an equation in one of two blocks. */
#include "error.h"
#include "family.h"

#define ROW_MULTIPLIER UINT64_C(0xd6e8feb86659fd93)
#define ROW_STEP UINT64_C(0xa0761d6478bd642e)

static bool read_gbf(mh_cursor *cursor, mh_layout *layout) {
  if (layout->bits != 8) {
    return FAIL_DAMAGED(cursor->error, "a gbf fingerprint has %u bits, expected 8", layout->bits);
  }
  layout->blocks = mh_count_blocks(cursor, BLOCK_BYTES);
  return mh_take(cursor, "blocks", BLOCK_BYTES * layout->blocks, &layout->solution) &&
         mh_take(cursor, "seeds", layout->blocks, &layout->seeds) &&
         mh_take_bases(cursor, layout, layout->units);
}

/* The row, rotated right by i, is the mask of word i. */
static uint8_t sum_selected(const uint8_t *block, uint64_t row) {
  uint64_t sum = 0;
  for (unsigned i = 0; i < 8; i++) {
    sum ^= load64(block + 8 * i) & (row >> i | row << (64 - i) % 64);
  }
  sum ^= sum >> 32;
  sum ^= sum >> 16;
  return (uint8_t)(sum ^ sum >> 8);
}

static mh_answer query_gbf(const mh_layout *layout, uint64_t key) {
  uint64_t h = scatter(key + layout->seed + GUARD), first, n;
  if (!find_range(layout, mulhi(h, layout->units), &first, &n)) return STRAYED;
  if (n == 0) return mh_ask_stash(layout, h);
  for (unsigned choice = 0; choice < 2; choice++) {
    uint64_t block = first + ((h * M1 >> (40 - 24 * choice) & 0xffffff) * n >> 24);
    const uint8_t *words = layout->solution + BLOCK_BYTES * block;
    if (!is_sound(layout->lazy, layout->seeds + block, 1) ||
        !is_sound(layout->lazy, words, BLOCK_BYTES))
      return STRAYED;
    uint64_t row = h * (ROW_MULTIPLIER + layout->seeds[block] * ROW_STEP);
    uint8_t print = (uint8_t)(h * M2 >> (56 - 8 * choice));
    if (sum_selected(words, row) == print) return MAYBE;
  }
  return ABSENT;
}

const mh_family mh_gbf = {"gbf", read_gbf, query_gbf};
