#include "sweeps.h"

#include <stdlib.h>
#include <string.h>

#include "container.h"
#include "faults.h"

enum { QUERIES = 16 };

static mayhap_status verdict(const uint8_t *file, size_t length) {
  mayhap_error error;
  mayhap_close(mayhap_wrap(file, length, &error));
  return error.status;
}

static void flip(uint8_t *file, size_t bit) {
  file[bit / 8] ^= (uint8_t)(1 << bit % 8);
}

size_t sweep_damage(uint8_t *file, size_t length) {
  size_t wrong = verdict(file, length) != MAYHAP_OK;
  for (size_t cut = 0; cut <= length + 1; cut++) {
    if (cut == length) continue;
    /* A copy of the exact size lets AddressSanitizer see a read past the cut. */
    uint8_t *copy = memset(test_alloc(cut), 0, cut);
    memcpy(copy, file, cut < length ? cut : length);
    wrong += verdict(copy, cut) != (cut == 0 ? MAYHAP_NOT_A_FILTER : MAYHAP_DAMAGED);
    free(copy);
  }
  for (size_t bit = 0; bit < 8 * length; bit++) {
    flip(file, bit);
    wrong += verdict(file, length) != MAYHAP_DAMAGED;
    flip(file, bit);
  }
  return wrong;
}

/* Counts the queries that answer "no" with an error, or that miss an overwrite. */
static size_t query_some(const mayhap_filter *filter, uint64_t salt, bool new_id) {
  const mayhap_info *info = mayhap_get_info(filter);
  size_t wrong = 0;
  for (uint64_t i = 0; i < QUERIES; i++) {
    mayhap_error error;
    uint64_t key = mix(salt * QUERIES + i);
    uint8_t bytes[MAX_HEX_BYTES] = {0};
    size_t length = info->key_bytes ? info->key_bytes : 8;
    for (unsigned k = 0; k < 8; k++) bytes[k] = (uint8_t)('a' + (key >> 4 * k & 15));
    int answer = strcmp(info->key_type, "u64") == 0
                     ? mayhap_may_contain_u64(filter, key, &error)
                     : mayhap_may_contain_bytes(filter, bytes, length, &error);
    wrong += error.status != MAYHAP_OK && (answer != 1 || error.status != MAYHAP_OVERWRITTEN);
    wrong += new_id && error.status != MAYHAP_OVERWRITTEN;
  }
  return wrong;
}

size_t sweep_resealed(uint8_t *file, size_t length) {
  uint64_t chunks = ceil_div(length, CHUNK_BYTES + CHECKSUM_BYTES);
  uint64_t body = length - CHECKSUM_BYTES * chunks;
  size_t wrong = 0, opened = 0;
  for (size_t bit = 0; bit < 8 * body; bit++) {
    flip(file, bit);
    for (uint64_t i = 0; i < chunks; i++) {
      uint32_t checksum = chunk_checksum(file, body, load64(file + AT_ID), i);
      store(file + body + CHECKSUM_BYTES * i, checksum, CHECKSUM_BYTES);
    }
    mayhap_error error;
    mayhap_filter *filter = mayhap_wrap(file, length, &error);
    opened += filter != NULL;
    wrong += filter ? query_some(filter, bit, false)
                    : error.status != MAYHAP_DAMAGED && error.status != MAYHAP_NEWER;
    mayhap_close(filter);
    flip(file, bit);
  }
  return wrong + (opened == 0);
}

size_t sweep_overwritten(uint8_t *file, size_t length) {
  mayhap_filter *filter = mayhap_wrap(file, length, NULL);
  if (!filter) return 1;
  size_t wrong = 0;
  for (size_t bit = 0; bit < 8 * length; bit++) {
    flip(file, bit);
    wrong += query_some(filter, bit, bit / 8 >= AT_ID && bit / 8 < AT_ID + 8);
    flip(file, bit);
  }
  mayhap_close(filter);
  return wrong;
}

static mayhap_status verdict_on_shard(uint8_t family, uint8_t bits, uint64_t blocks) {
  uint8_t bases[16] = {0}, *solution = memset(test_alloc(8 * blocks), 0, 8 * blocks);
  store(bases + 8, blocks, 8);
  mh_header header = {.units = 1, .family = family, .bits = bits, .key_type = KEY_U64};
  mh_section sections[] = {
      {"solution", solution, 8 * blocks}, {"bases", bases, sizeof bases}, {"stash", bases, 0}};
  size_t length;
  uint8_t *file = mh_write_container(&header, sections, 3, &length);
  mayhap_status status = verdict(file, length);
  free(file);
  free(solution);
  return status;
}

size_t sweep_limits(void) {
  size_t wrong = verdict_on_shard(FAMILY_RIBBON64, 1, 1 << 20) != MAYHAP_OK;
  wrong += verdict_on_shard(FAMILY_RIBBON64, 1, (1 << 20) + 1) != MAYHAP_DAMAGED;
  wrong += verdict_on_shard(FAMILY_SLIDE + 1, MAX_BITS + 1, 1) != MAYHAP_NEWER;
  return wrong;
}

size_t sweep_sizes(uint32_t from, uint32_t to) {
  uint64_t *keys = test_alloc(sizeof *keys * to);
  size_t wrong = 0;
  for (uint32_t size = from; size <= to; size++) {
    for (uint32_t i = 0; i < size; i++) keys[i] = (uint64_t)size * size + i;
    mayhap8_t filter;
    wrong += !mayhap8_allocate(size, &filter) || !mayhap8_populate(keys, size, &filter) ||
             mayhap_get_info(filter.built)->keys != size;
    for (uint32_t i = 0; i < size; i++) wrong += !mayhap8_contain(keys[i], &filter);
    mayhap8_free(&filter);
  }
  free(keys);
  return wrong;
}

size_t sweep_misuse(void) {
  mayhap_error e;
  size_t wrong = 0;
#define EXPECT(condition) (wrong += !(condition))
#define MISUSE(condition) (e.status = MAYHAP_OK, EXPECT((condition) && e.status == MAYHAP_MISUSE))
  MISUSE(!mayhap_open(NULL, &e));
  MISUSE(!mayhap_load(NULL, &e));
  MISUSE(!mayhap_wrap(NULL, 1, &e));
  MISUSE(mayhap_reopen(NULL, &e) == -1);
  MISUSE(mayhap_may_contain(NULL, "1", 1, &e) == 1);
  MISUSE(mayhap_may_contain_u64(NULL, 1, &e) == 1);
  EXPECT(mayhap_may_contain_bytes(NULL, "1", 1, NULL) == 1);
  EXPECT(!mayhap_get_info(NULL) && !mayhap_get_label(NULL, "a"));

  mayhap8_t filter;
  EXPECT(mayhap8_allocate(0, &filter) && mayhap8_contain(1, &filter));
  MISUSE(!mayhap8_save("unpopulated.mayhap", &filter, &e));
  EXPECT(mayhap8_populate(NULL, 0, &filter) && !mayhap8_contain(1, &filter));
  MISUSE(!mayhap8_save(NULL, &filter, &e));
  MISUSE(mayhap_may_contain(filter.built, NULL, 1, &e) == 1);
  MISUSE(mayhap_reopen(filter.built, &e) == -1);
  EXPECT(!mayhap8_populate(NULL, 1, &filter) && mayhap8_contain(1, &filter));
  mayhap8_free(&filter);
  mayhap8_free(&filter);
  EXPECT(mayhap8_contain(1, &filter) && mayhap8_size_in_bytes(&filter) == 0);
  return wrong;
}
