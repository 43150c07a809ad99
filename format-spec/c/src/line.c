/* Reads the `line` family: five unknowns of one block XOR to the fingerprint. */
#include "line.h"

static bool read_line(mh_cursor *cursor, mh_layout *layout) {
  static const char *const names[MAX_PLANES] = {"plane0", "plane1", "plane2", "plane3"};
  unsigned planes = layout->bits / 8, tail_bytes = 8 * (layout->bits % 8);
  layout->blocks = layout->units + SPARE_BLOCKS;
  for (unsigned j = 0; j < planes; j++) {
    if (!mh_take(cursor, names[j], BLOCK_BYTES * layout->blocks, &layout->planes[j])) return false;
  }
  if (tail_bytes > 0 && !mh_take(cursor, "tail", tail_bytes * layout->blocks, &layout->tail)) {
    return false;
  }
  return mh_take(cursor, "directory", layout->units, &layout->directory);
}

static mh_answer query_line(const mh_layout *layout, uint64_t key) {
  uint64_t h = line_hash(key, layout->seed);
  uint64_t bin = line_bin(h, layout->units);
  if (!is_sound(layout->lazy, layout->directory + bin / BUCKET_BINS, 1)) return STRAYED;
  uint64_t entry = layout->directory[bin / BUCKET_BINS];
  if (entry == STASHED) return mh_ask_stash(layout, h);
  uint64_t block = (bin + entry) / BUCKET_BINS;

  uint32_t print = line_print(h);
  for (unsigned j = 0; j < layout->bits / 8; j++, print >>= 8) {
    const uint8_t *unknowns = layout->planes[j] + BLOCK_BYTES * block;
    if (!is_sound(layout->lazy, unknowns, BLOCK_BYTES)) return STRAYED;
#pragma GCC unroll 5
    for (unsigned i = 0; i < PICKS; i++) print ^= unknowns[line_pick(h, i)];
    if (print & 255) return ABSENT;
  }
  unsigned t = layout->bits % 8;
  if (t == 0) return MAYBE;
  if (!is_sound(layout->lazy, layout->tail + 8 * t * block, 8 * t)) return STRAYED;
  for (unsigned i = 0; i < PICKS; i++) {
    /* The second byte may lie past the tail, but never past the file. */
    uint64_t bit = (BLOCK_BYTES * block + line_pick(h, i)) * t;
    print ^= load16(layout->tail + bit / 8) >> bit % 8;
  }
  return print & ((1u << t) - 1) ? ABSENT : MAYBE;
}

const mh_family mh_line = {"line", read_line, query_line};
