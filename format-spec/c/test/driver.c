/* Lets the Python tests call a sanitised build. It reads "COMMAND LENGTH\n" and that many bytes,
 * and replies with one line: "VALUE STATUS TEXT\tANSWERS". */
#include <inttypes.h>
#include <mayhap.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>
#include <utf8proc.h>

#include "damage.h"
#include "faults.h"
#include "sweeps.h"

static mayhap_filter *filter;
static mayhap_store *store;
static uint8_t *wrapped;
static mayhap8_t built;

#define ON(name) if (strcmp(command, name) == 0)

static long long replace(mayhap_filter *opened) {
  mayhap_close(filter);
  filter = opened;
  return opened != NULL;
}

static long long replace_store(mayhap_store *opened) {
  mayhap_store_close(store);
  store = opened;
  return opened != NULL;
}

static void reset(void) {
  replace(NULL);
  replace_store(NULL);
  forget_queries();
  mayhap8_free(&built);
  free(wrapped);
  wrapped = NULL;
  calls_until_fault = 0;
  directory_fault = hidden_character = 0;
}

static const uint8_t *keep(const uint8_t *bytes, size_t length) {
  replace(NULL);
  replace_store(NULL);
  free(wrapped);
  /* At an odd address, to show that alignment does not matter. */
  wrapped = test_alloc(length + 1);
  return memcpy(wrapped + 1, bytes, length);
}

static void describe(char *text, size_t size) {
  const mayhap_info *info = mayhap_get_info(filter);
  snprintf(text, size,
           "%016" PRIx64 " %" PRIu64 " %" PRIu64 " %" PRIu64 " %a %s %s %s %" PRIu32 " %" PRIu32
           " %d %d %" PRIu64 " %" PRIu64 " %" PRIu64,
           info->id, info->keys, info->seed, info->file_bytes, info->false_positive_rate,
           info->family, info->key_type, info->digest ? info->digest : "none", info->bits,
           info->key_bytes, info->ignore_case, info->subdomains, info->added_keys,
           info->excepted_keys, info->universe_keys);
}

static void describe_platform(char *text, size_t size) {
  struct utsname system;
  const uint16_t one = 1;
  if (uname(&system) < 0) abort();
  snprintf(text, size, "%s %zu %s", system.machine, 8 * sizeof(size_t),
           *(const uint8_t *)&one ? "little" : "big");
}

/* The data is a name, a zero byte and the value that the label should have. */
static long long label_is(const char *value, const char *data) {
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

static void describe_store(char *text, size_t size) {
  const mayhap_store_info *info = mayhap_store_get_info(store);
  snprintf(text, size, "%016" PRIx64 " %" PRIu64 " %zu", info->id, info->file_bytes, info->members);
}

static long long name_member(size_t index, mayhap_error *error) {
  char name[MAYHAP_NAME_BYTES];
  if (!mayhap_store_name(store, index, name, error)) return 0;
  strcpy(error->message, name);
  return 1;
}

/* The answers of a call that gives many, which the reply has as zeros and ones. */
static bool *answers;
static size_t answer_count;

static bool *make_answers(size_t count) {
  answer_count = count;
  return answers = memset(test_alloc(count), 0, count);
}

/* The numbers are a form, a count and each key's length. The keys follow. */
static long long each(const uint64_t *numbers, mayhap_error *error) {
  size_t count = (size_t)numbers[1], *lengths = test_alloc(count * sizeof *lengths);
  for (size_t i = 0; i < count; i++) lengths[i] = (size_t)numbers[2 + i];
  size_t done = mayhap_may_contain_each(filter, (mayhap_form)numbers[0], numbers + 2 + count,
                                        lengths, count, make_answers(count), error);
  free(lengths);
  return (long long)done;
}

/* The numbers are a form and the room for answers, or 0 to pass NULL. The key follows. */
static long long which(const uint64_t *numbers, size_t length, mayhap_error *error) {
  size_t room = (size_t)numbers[1];
  return mayhap_store_which(store, (mayhap_form)numbers[0], numbers + 2,
                            length - 2 * sizeof *numbers, room > 0 ? make_answers(room) : NULL,
                            room, error);
}

/* The index of the first string that is not found, apart from those that utf8proc is too old for.
 */
static long long first_missed(const char *strings, size_t length, mayhap_error *error) {
  long long index = 0, refused = 0;
  for (const char *at = strings; at < strings + length; at += strlen(at) + 1, index++) {
    int maybe = mayhap_may_contain(filter, at, strlen(at), error);
    refused += error->status == MAYHAP_UNSUPPORTED_KEY;
    if (!maybe || (error->status != MAYHAP_OK && error->status != MAYHAP_UNSUPPORTED_KEY))
      return index;
  }
  snprintf(error->message, sizeof error->message, "%lld %s", refused, utf8proc_unicode_version());
  return -1;
}

static long long run(const char *command, void *data, size_t length, mayhap_error *error) {
  const uint64_t *numbers = data;
  ON("reset") return reset(), 0;
  ON("platform") return describe_platform(error->message, sizeof error->message), 0;
  ON("open") return replace(mayhap_open(data, error));
  ON("load") return replace(mayhap_load(data, error));
  ON("wrap") return replace(mayhap_wrap(keep(data, length), length, error));
  ON("open_lazily") return replace(mayhap_open_lazily(data, error));
  ON("reopen") return mayhap_reopen(filter, error);
  ON("info") return describe(error->message, sizeof error->message), 0;
  ON("label") return label_is(mayhap_get_label(filter, data), data);
  ON("written") return mayhap_may_contain(filter, data, length, error);
  ON("bytes") return mayhap_may_contain_bytes(filter, data, length, error);
  ON("normalised") return mayhap_may_contain_normalised(filter, data, length, error);
  ON("raw_digest") return mayhap_may_contain_raw_digest(filter, data, length, error);
  ON("hex_digest") return mayhap_may_contain_hex_digest(filter, data, length, error);
  ON("u64") return mayhap_may_contain_u64(filter, numbers[0], error);
  ON("address") return mayhap_may_contain_address(filter, data, length, error);
  ON("each") return each(numbers, error);
  ON("first_missed") return first_missed(data, length, error);
  ON("store_open") return replace_store(mayhap_store_open(data, error));
  ON("store_open_lazily") return replace_store(mayhap_store_open_lazily(data, error));
  ON("store_load") return replace_store(mayhap_store_load(data, error));
  ON("store_wrap") return replace_store(mayhap_store_wrap(keep(data, length), length, error));
  ON("store_reopen") return mayhap_store_reopen(store, error);
  ON("store_close") return replace_store(NULL);
  ON("store_info") return describe_store(error->message, sizeof error->message), 0;
  ON("store_label") return label_is(mayhap_store_get_label(store, data), data);
  ON("name") return name_member((size_t)numbers[0], error);
  ON("member") return replace(mayhap_store_member(store, data, error));
  ON("which") return which(numbers, length, error);
  ON("count_u64") return tally(numbers, false, error);
  ON("sum_u64") return tally(numbers, true, error);
  ON("allocate") return mayhap8_free(&built), mayhap8_allocate((uint32_t)numbers[0], &built);
  ON("populate") return mayhap8_populate(numbers, (uint32_t)(length / 8), &built);
  ON("contain") return count_passing(numbers, length / 8);
  ON("size") return (long long)mayhap8_size_in_bytes(&built);
  ON("save") return mayhap8_save(data, &built, error);
  ON("chdir") return chdir(data);
  ON("directory_fault") return directory_fault = (int)numbers[0];
  ON("hide_character") return hidden_character = (int)numbers[0];
  ON("fault") {
    long left = calls_until_fault;
    calls_until_fault = (long)numbers[0];
    return left;
  }
  ON("remember") return remember_query((mayhap_form)numbers[0], numbers + 1, length - 8), 0;
  ON("sweep_lazy") return (long long)sweep_lazy(data, length);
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
    printf("%lld %d %s\t", value, (int)error.status, error.message);
    for (size_t i = 0; i < answer_count; i++) putchar('0' + answers[i]);
    putchar('\n');
    free(answers);
    answers = NULL;
    answer_count = 0;
    fflush(stdout);
  }
  reset();
  return 0;
}
