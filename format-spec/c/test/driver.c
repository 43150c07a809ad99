/* Lets the Python tests call a sanitised build. It reads "COMMAND LENGTH\n" and that many bytes,
 * and replies with one line: "VALUE STATUS TEXT". */
#include <inttypes.h>
#include <mayhap.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "faults.h"
#include "sweeps.h"

static mayhap_filter *filter;
static uint8_t *wrapped;
static mayhap8_t built;

#define ON(name) if (strcmp(command, name) == 0)

static long long replace(mayhap_filter *opened) {
  mayhap_close(filter);
  filter = opened;
  return opened != NULL;
}

static void reset(void) {
  replace(NULL);
  mayhap8_free(&built);
  free(wrapped);
  wrapped = NULL;
  calls_until_fault = 0;
  directory_fault = 0;
}

static long long wrap(const uint8_t *bytes, size_t length, mayhap_error *error) {
  replace(NULL);
  free(wrapped);
  /* At an odd address, to show that alignment does not matter. */
  wrapped = test_alloc(length + 1);
  return replace(mayhap_wrap(memcpy(wrapped + 1, bytes, length), length, error));
}

static void describe(char *text, size_t size) {
  const mayhap_info *info = mayhap_get_info(filter);
  snprintf(text, size,
           "%016" PRIx64 " %" PRIu64 " %" PRIu64 " %" PRIu64 " %a %s %s %s %" PRIu32 " %" PRIu32
           " %d",
           info->id, info->keys, info->seed, info->file_bytes, info->false_positive_rate,
           info->family, info->key_type, info->digest ? info->digest : "none", info->bits,
           info->key_bytes, info->ignore_case);
}

/* The data is a name, a zero byte and the value that the label should have. */
static long long label_is(const char *data) {
  const char *value = mayhap_get_label(filter, data);
  return value ? strcmp(value, data + strlen(data) + 1) == 0 : -1;
}

static long long count_passing(const uint64_t *keys, size_t count) {
  long long passing = 0;
  for (size_t i = 0; i < count; i++) passing += mayhap8_contain(keys[i], &built);
  return passing;
}

/* Over span[1] integers from span[0] on: how many pass, or the sum of their indexes. */
static long long tally(const uint64_t *span, bool indexes, mayhap_error *error) {
  uint64_t sum = 0;
  for (uint64_t i = 0; i < span[1] && error->status == MAYHAP_OK; i++) {
    if (mayhap_may_contain_u64(filter, span[0] + i, error)) sum += indexes ? i : 1;
  }
  return (long long)sum;
}

static long long run(const char *command, void *data, size_t length, mayhap_error *error) {
  const uint64_t *numbers = data;
  ON("reset") return reset(), 0;
  ON("open") return replace(mayhap_open(data, error));
  ON("load") return replace(mayhap_load(data, error));
  ON("wrap") return wrap(data, length, error);
  ON("reopen") return mayhap_reopen(filter, error);
  ON("info") return describe(error->message, sizeof error->message), 0;
  ON("label") return label_is(data);
  ON("written") return mayhap_may_contain(filter, data, length, error);
  ON("bytes") return mayhap_may_contain_bytes(filter, data, length, error);
  ON("normalised") return mayhap_may_contain_normalised(filter, data, length, error);
  ON("raw_digest") return mayhap_may_contain_raw_digest(filter, data, length, error);
  ON("hex_digest") return mayhap_may_contain_hex_digest(filter, data, length, error);
  ON("u64") return mayhap_may_contain_u64(filter, numbers[0], error);
  ON("count_u64") return tally(numbers, false, error);
  ON("sum_u64") return tally(numbers, true, error);
  ON("allocate") return mayhap8_free(&built), mayhap8_allocate((uint32_t)numbers[0], &built);
  ON("populate") return mayhap8_populate(numbers, (uint32_t)(length / 8), &built);
  ON("contain") return count_passing(numbers, length / 8);
  ON("size") return (long long)mayhap8_size_in_bytes(&built);
  ON("save") return mayhap8_save(data, &built, error);
  ON("chdir") return chdir(data);
  ON("directory_fault") return directory_fault = (int)numbers[0];
  ON("fault") {
    long left = calls_until_fault;
    calls_until_fault = (long)numbers[0];
    return left;
  }
  ON("sweep_damage") return (long long)sweep_damage(data, length);
  ON("sweep_resealed") return (long long)sweep_resealed(data, length);
  ON("sweep_overwritten") return (long long)sweep_overwritten(data, length);
  ON("sweep_sizes") return (long long)sweep_sizes((uint32_t)numbers[0], (uint32_t)numbers[1]);
  ON("sweep_limits") return (long long)sweep_limits();
  ON("sweep_misuse") return (long long)sweep_misuse();
  abort();
}

int main(void) {
  char command[32];
  size_t length;
  while (scanf("%31s %zu", command, &length) == 2 && getchar() == '\n') {
    void *data = test_alloc(length);
    if (fread(data, 1, length, stdin) != length) abort();
    mayhap_error error = {.status = MAYHAP_OK};
    long long value = run(command, data, length, &error);
    free(data);
    printf("%lld %d %s\n", value, (int)error.status, error.message);
    fflush(stdout);
  }
  reset();
  return 0;
}
