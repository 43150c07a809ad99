#include "sweeps.h"

#include <stdlib.h>
#include <string.h>

#include "container.h"
#include "faults.h"

static mayhap_status verdict(const uint8_t *file, size_t length) {
  mayhap_error error;
  mayhap_close(mayhap_wrap(file, length, &error));
  return error.status;
}

static mayhap_status verdict_on_shard(uint8_t family, uint8_t bits, size_t blocks) {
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
  MISUSE(!mayhap_open_lazily(NULL, &e));
  MISUSE(mayhap_may_contain_normalised(NULL, "1", 1, &e) == 1);
  MISUSE(mayhap_open_if_changed(NULL, NULL, &e) == -1);

  bool answer = false;
  char name[MAYHAP_NAME_BYTES];
  MISUSE(!mayhap_store_open(NULL, &e) && !mayhap_store_wrap(NULL, 1, &e));
  MISUSE(mayhap_store_reopen(NULL, &e) == -1);
  MISUSE(mayhap_store_open_if_changed(NULL, NULL, &e) == -1);
  MISUSE(!mayhap_store_member(NULL, "a", &e));
  MISUSE(!mayhap_store_name(NULL, 0, name, &e));
  MISUSE(mayhap_store_which(NULL, MAYHAP_AS_BYTES, "1", 1, &answer, 1, &e) == 1 && answer);
  EXPECT(!mayhap_store_get_info(NULL) && !mayhap_store_get_label(NULL, "a"));
  mayhap_store_close(NULL);
  EXPECT(!mayhap_get_info(NULL) && !mayhap_get_label(NULL, "a"));

  mayhap8_t filter;
  EXPECT(mayhap8_allocate(0, &filter) && mayhap8_contain(1, &filter));
  MISUSE(!mayhap8_save("unpopulated.mayhap", &filter, &e));
  EXPECT(mayhap8_populate(NULL, 0, &filter) && !mayhap8_contain(1, &filter));
  MISUSE(!mayhap8_save(NULL, &filter, &e));
  MISUSE(mayhap_may_contain(filter.built, NULL, 1, &e) == 1);
  MISUSE(mayhap_reopen(filter.built, &e) == -1);
  size_t length = 1;
  uint64_t key = 1;
#define EACH(...) \
  (answer = false, mayhap_may_contain_each(__VA_ARGS__, 1, &answer, &e) == 0 && answer)
  MISUSE(EACH(NULL, MAYHAP_AS_U64, &key, NULL));
  MISUSE(EACH(filter.built, MAYHAP_AS_U64, NULL, NULL));
  MISUSE(EACH(filter.built, MAYHAP_AS_WRITTEN, "1", NULL));
  MISUSE(EACH(filter.built, (mayhap_form)7, "1", &length));
  EXPECT(EACH(filter.built, MAYHAP_AS_U64, &key, &length) && e.status == MAYHAP_BAD_KEY);
  MISUSE(mayhap_may_contain_each(filter.built, MAYHAP_AS_U64, &key, NULL, 1, NULL, &e) == 0);
  EXPECT(mayhap_may_contain_each(filter.built, MAYHAP_AS_U64, &key, NULL, 1, &answer, &e) == 1 &&
         !answer);
  EXPECT(!mayhap8_populate(NULL, 1, &filter) && mayhap8_contain(1, &filter));
  mayhap8_free(&filter);
  mayhap8_free(&filter);
  EXPECT(mayhap8_contain(1, &filter) && mayhap8_size_in_bytes(&filter) == 0);
  return wrong;
}
