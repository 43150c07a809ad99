/* Builds the `line` family. Each key is an equation over the 64 bytes of a block. Keys go into the
 * open block in the order of their hashes until one contradicts it, and the next block then takes
 * over from the start of that key's bin. A directory entry can record one such cut a bucket. */
#include <stdlib.h>
#include <string.h>

#include "line.h"

enum { EIGHT_BUCKETS_KEYS = 483, SEED = 0, PARTITION_KEYS = 16, MAX_INSERTION_SORT = 64 };

/* rows[p] is 0, or an equation whose lowest unknown is p. */
typedef struct {
  uint64_t rows[BLOCK_BYTES];
  uint8_t prints[BLOCK_BYTES];
} equations;

typedef struct {
  uint64_t buckets;
  uint8_t *plane, *directory;
  uint64_t open_block;
  equations open;
  size_t stashed;
} solver;

static int compare(const void *left, const void *right) {
  uint64_t a = *(const uint64_t *)left, b = *(const uint64_t *)right;
  return (a > b) - (a < b);
}

static void sort_partition(uint64_t *hashes, size_t count) {
  /* Only duplicates and crafted keys crowd a partition. */
  if (count > MAX_INSERTION_SORT) {
    qsort(hashes, count, sizeof *hashes, compare);
    return;
  }
  for (size_t i = 1; i < count; i++) {
    uint64_t h = hashes[i];
    size_t j = i;
    for (; j > 0 && hashes[j - 1] > h; j--) hashes[j] = hashes[j - 1];
    hashes[j] = h;
  }
}

/* Hashing twice, to count and then to place, saves a second array of the keys' size. */
static bool sort_hashes(const uint64_t *keys, uint32_t count, uint64_t *hashes) {
  size_t partitions = count / PARTITION_KEYS + 1;
  uint32_t *next = calloc(partitions + 1, sizeof *next);
  if (!next) return false;
  for (uint32_t i = 0; i < count; i++) next[mulhi(line_hash(keys[i], SEED), partitions) + 1]++;
  for (size_t p = 0; p < partitions; p++) next[p + 1] += next[p];
  for (uint32_t i = 0; i < count; i++) {
    uint64_t h = line_hash(keys[i], SEED);
    hashes[next[mulhi(h, partitions)]++] = h;
  }
  for (size_t p = 0, start = 0; p < partitions; start = next[p++]) {
    sort_partition(hashes + start, next[p] - start);
  }
  free(next);
  return true;
}

static size_t drop_duplicates(uint64_t *hashes, size_t count) {
  size_t kept = 0;
  for (size_t i = 0; i < count; i++) {
    if (kept == 0 || hashes[i] != hashes[kept - 1]) hashes[kept++] = hashes[i];
  }
  return kept;
}

static bool add_equation(equations *block, uint64_t h) {
  uint64_t row = 0;
  uint8_t print = (uint8_t)line_print(h);
  for (unsigned i = 0; i < PICKS; i++) row ^= UINT64_C(1) << line_pick(h, i);
  while (row != 0) {
    int p = __builtin_ctzll(row);
    if (block->rows[p] == 0) {
      block->rows[p] = row;
      block->prints[p] = print;
      return true;
    }
    row ^= block->rows[p];
    print ^= block->prints[p];
  }
  return print == 0;
}

/* Returns the index of the first hash that contradicts the block, or `count`. */
static size_t add_equations(equations *block, const uint64_t *hashes, size_t from, size_t count) {
  while (from < count && add_equation(block, hashes[from])) from++;
  return from;
}

static void close_block(solver *s) {
  uint8_t *unknowns = s->plane + BLOCK_BYTES * s->open_block++;
  for (int p = BLOCK_BYTES - 1; p >= 0; p--) {
    uint64_t row = s->open.rows[p];
    uint8_t value = s->open.prints[p];
    for (row &= row - 1; row != 0; row &= row - 1) value ^= unknowns[__builtin_ctzll(row)];
    unknowns[p] = value;
  }
  memset(&s->open, 0, sizeof s->open);
}

/* Returns the bucket's entry, or STASHED if one cut is not enough or its blocks are too far on. */
static uint64_t try_bucket(solver *s, uint64_t bucket, const uint64_t *hashes, size_t count) {
  uint64_t entry = (s->open_block - bucket) * BUCKET_BINS;
  if (entry >= STASHED) return STASHED;
  size_t at = add_equations(&s->open, hashes, 0, count);
  if (at == count) return entry;
  uint64_t cut = line_bin(hashes[at], s->buckets);
  while (at > 0 && line_bin(hashes[at - 1], s->buckets) == cut) at--;
  close_block(s);
  entry += BUCKET_BINS - cut % BUCKET_BINS;
  return entry >= STASHED || add_equations(&s->open, hashes, at, count) < count ? STASHED : entry;
}

static uint64_t place_bucket(solver *s, uint64_t bucket, const uint64_t *hashes, size_t count) {
  /* No bucket's keys may lie in a block before its own. */
  if (s->open_block < bucket) close_block(s);
  equations before = s->open;
  uint64_t block_before = s->open_block;
  uint64_t entry = try_bucket(s, bucket, hashes, count);
  if (entry != STASHED) return entry;

  /* Start again in the block that the cut opened. */
  memset(&s->open, 0, sizeof s->open);
  entry = try_bucket(s, bucket, hashes, count);
  if (entry != STASHED) return entry;

  s->open = before;
  s->open_block = block_before;
  return STASHED;
}

/* Leaves the stash, as the file has it, over the first of the hashes. */
static void solve(solver *s, uint64_t *hashes, size_t count) {
  size_t at = 0;
  for (uint64_t bucket = 0; bucket < s->buckets; bucket++) {
    size_t end = at;
    while (end < count && line_bin(hashes[end], s->buckets) / BUCKET_BINS == bucket) end++;
    uint64_t entry = place_bucket(s, bucket, hashes + at, end - at);
    s->directory[bucket] = (uint8_t)entry;
    for (; entry == STASHED && at < end; at++) {
      store((uint8_t *)&hashes[s->stashed++], hashes[at], 8);
    }
    at = end;
  }
  close_block(s);
}

uint8_t *mh_build_line(const uint64_t *keys, uint32_t count, uint64_t *scratch, size_t *length) {
  if (!sort_hashes(keys, count, scratch)) return NULL;
  size_t distinct = drop_duplicates(scratch, count);
  size_t buckets = distinct == 0 ? 1 : (size_t)ceil_div(UINT64_C(8) * distinct, EIGHT_BUCKETS_KEYS);
  solver s = {.buckets = buckets,
              .plane = calloc(buckets + SPARE_BLOCKS, BLOCK_BYTES),
              .directory = calloc(buckets, 1)};
  uint8_t *file = NULL;
  if (s.plane && s.directory) {
    solve(&s, scratch, distinct);
    mh_header header = {.keys = distinct,
                        .seed = SEED,
                        .units = buckets,
                        .rate = distinct == 0 ? 0 : 1.0 / 256,
                        .family = FAMILY_LINE,
                        .bits = 8,
                        .key_type = KEY_U64};
    mh_section sections[] = {{"plane0", s.plane, BLOCK_BYTES * (buckets + SPARE_BLOCKS)},
                             {"directory", s.directory, buckets},
                             {"stash", (const uint8_t *)scratch, 8 * s.stashed}};
    file = mh_write_container(&header, sections, sizeof sections / sizeof *sections, length);
  }
  free(s.plane);
  free(s.directory);
  return file;
}
