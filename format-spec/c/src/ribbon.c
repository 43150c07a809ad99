/* Reads `ribbon64` and `ribbon128`: a row of bits meets a window of each column. */
#include "family.h"

#define LOW_ROW_MASK UINT64_C(0xc367844a6e52731d)

static bool take_solution(mh_cursor *cursor, mh_layout *layout, unsigned word_bytes) {
  uint64_t block_bytes = layout->bits * word_bytes;
  layout->blocks = mh_count_blocks(cursor, block_bytes);
  return mh_take(cursor, "solution", block_bytes * layout->blocks, &layout->solution);
}

static bool read_ribbon64(mh_cursor *cursor, mh_layout *layout) {
  return take_solution(cursor, layout, 8) && mh_take_bases(cursor, layout, layout->units);
}

static bool read_ribbon128(mh_cursor *cursor, mh_layout *layout) {
  return take_solution(cursor, layout, 16) &&
         mh_take(cursor, "seeds", 8 * layout->units, &layout->seeds) &&
         mh_take_bases(cursor, layout, layout->units);
}

/* Tests a row of `limbs` 64-bit parts, the low one first. Shifting the row once to fit the blocks
 * saves shifting each column's window. */
static inline mh_answer test_row(const mh_layout *layout, unsigned limbs, uint64_t start,
                                 const uint64_t *row, uint64_t result) {
  unsigned width = 64 * limbs, shift = (unsigned)(start % width);
  uint64_t spread[4] = {0};
  for (unsigned i = 0; i < limbs; i++) {
    spread[i + shift / 64] |= row[i] << shift % 64;
    spread[i + shift / 64 + 1] |= row[i] >> 1 >> (63 - shift % 64);
  }
  uint64_t block_bytes = 8 * limbs * layout->bits;
  const uint8_t *block = layout->solution + start / width * block_bytes;
  /* A window that starts a block needs no other, and there may be none. */
  const uint8_t *next = shift == 0 ? block : block + block_bytes;
  if (!is_sound(layout->lazy, block, (uint64_t)(next - block) + block_bytes)) return STRAYED;
  for (unsigned j = 0; j < layout->bits; j++) {
    uint64_t sum = 0;
    for (unsigned i = 0; i < limbs; i++) {
      unsigned at = 8 * (limbs * j + i);
      sum ^= (load64(block + at) & spread[i]) ^ (load64(next + at) & spread[limbs + i]);
    }
    if ((uint64_t)__builtin_parityll(sum) != (result >> j & 1)) return ABSENT;
  }
  return MAYBE;
}

static mh_answer query_ribbon64(const mh_layout *layout, uint64_t key) {
  uint64_t route = scatter(key + layout->seed), first, n;
  if (!find_range(layout, mulhi(route, layout->units), &first, &n)) return STRAYED;
  if (n == 0) return mh_ask_stash(layout, route);
  uint64_t h = mix(key + layout->seed), row = h * M1 | 1;
  return test_row(layout, 1, 64 * first + mulhi(h * layout->units, 64 * n - 63), &row, 0);
}

static mh_answer query_ribbon128(const mh_layout *layout, uint64_t key) {
  uint64_t route = scatter(key + layout->seed + GUARD), shard = mulhi(route, layout->units), first,
           n;
  if (!find_range(layout, shard, &first, &n)) return STRAYED;
  if (!is_sound(layout->lazy, layout->seeds + 8 * shard, 8)) return STRAYED;
  uint64_t h = mix(key + load64(layout->seeds + 8 * shard));
  if (n == 0 || h == 0) return mh_ask_stash(layout, route);
  uint64_t a = h * M1, row[2] = {(a ^ LOW_ROW_MASK) | 1, a};
  return test_row(layout, 2, 128 * first + mulhi(h, 128 * n - 127), row, __builtin_bswap64(a));
}

const mh_family mh_ribbon64 = {"ribbon64", read_ribbon64, query_ribbon64};
const mh_family mh_ribbon128 = {"ribbon128", read_ribbon128, query_ribbon128};
