/* The formulas that the `line` family's reader and builder share. */
#ifndef MAYHAP_LINE_H
#define MAYHAP_LINE_H

#include "family.h"

enum { BUCKET_BINS = 64, SPARE_BLOCKS = 4, PICKS = 5, STASHED = 0xff };

static inline uint64_t line_hash(uint64_t key, uint64_t seed) {
  return scatter(key + seed + GUARD);
}

static inline uint64_t line_bin(uint64_t h, uint64_t buckets) {
  return mulhi(h, buckets * BUCKET_BINS);
}

static inline unsigned line_pick(uint64_t h, unsigned i) {
  return (unsigned)(h * M1 >> (58 - 6 * i) & 63);
}

/* All 32 bits. A filter uses the low ones. */
static inline uint32_t line_print(uint64_t h) {
  return (uint32_t)((h * M1 >> 26 & 255) | h * M2 >> 40 << 8);
}

/* Builds the file of an 8-bit filter of `u64` keys, using `scratch`, which has room for `count`
 * numbers and is not NULL. Returns memory to free, or NULL if there is too little. */
uint8_t *mh_build_line(const uint64_t *keys, uint32_t count, uint64_t *scratch, size_t *length);

#endif
