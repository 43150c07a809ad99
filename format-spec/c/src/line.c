/* Reads the `line` family: five unknowns of one block XOR to the fingerprint. */
#include "line.h"

#include <inttypes.h>

#include "error.h"

static bool check_directory(const mh_layout *layout, mayhap_error *error) {
  for (uint64_t bucket = 0; bucket < layout->units; bucket++) {
    uint64_t entry = load16(layout->directory + 2 * bucket), first, count;
    if (entry == STASHED) continue;
    if (!find_range(layout, bucket / GROUP_BUCKETS, &first, &count) ||
        (entry + BUCKET_BINS - 1) / BUCKET_BINS >= count) {
      return FAIL_DAMAGED(error, "directory entry %" PRIu64 " points outside its group", bucket);
    }
  }
  return true;
}

static bool read_line(mh_cursor *cursor, mh_layout *layout) {
  static const char *const names[MAX_PLANES] = {"plane0", "plane1", "plane2", "plane3"};
  unsigned planes = layout->bits / 8, tail_bytes = 8 * (layout->bits % 8);
  layout->blocks = mh_count_blocks(cursor, planes > 0 ? BLOCK_BYTES : tail_bytes);
  for (unsigned j = 0; j < planes; j++) {
    if (!mh_take(cursor, names[j], BLOCK_BYTES * layout->blocks, &layout->planes[j])) return false;
  }
  if (tail_bytes > 0 && !mh_take(cursor, "tail", tail_bytes * layout->blocks, &layout->tail)) {
    return false;
  }
  return mh_take_bases(cursor, ceil_div(layout->units, GROUP_BUCKETS), layout) &&
         mh_take(cursor, "directory", 2 * layout->units, &layout->directory) &&
         check_directory(layout, cursor->error);
}

static mh_answer query_line(const mh_layout *layout, uint64_t key) {
  uint64_t h = line_hash(key, layout->seed);
  uint64_t bin = line_bin(h, layout->units), bucket = bin / BUCKET_BINS;
  uint64_t entry = load16(layout->directory + 2 * bucket);
  if (entry == STASHED) return mh_ask_stash(layout, h);
  uint64_t base = load64(layout->bases + 8 * (bucket / GROUP_BUCKETS));
  uint64_t block = pinned(base + (entry + bin % BUCKET_BINS) / BUCKET_BINS);
  if (block >= layout->blocks) return STRAYED;

  uint32_t print = line_print(h);
  for (unsigned j = 0; j < layout->bits / 8; j++, print >>= 8) {
    const uint8_t *unknowns = layout->planes[j] + BLOCK_BYTES * block;
#pragma GCC unroll 5
    for (unsigned i = 0; i < PICKS; i++) print ^= unknowns[line_pick(h, i)];
    if (print & 255) return ABSENT;
  }
  unsigned t = layout->bits % 8;
  if (t == 0) return MAYBE;
  for (unsigned i = 0; i < PICKS; i++) {
    /* The second byte may lie past the tail, but never past the file. */
    uint64_t bit = (BLOCK_BYTES * block + line_pick(h, i)) * t;
    print ^= load16(layout->tail + bit / 8) >> bit % 8;
  }
  return print & ((1u << t) - 1) ? ABSENT : MAYBE;
}

const mh_family mh_line = {"line", read_line, query_line};
