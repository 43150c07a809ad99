#include "damage.h"

#include <stdlib.h>
#include <string.h>

#include "faults.h"
#include "filter.h"
#include "store.h"

enum { MAX_REMEMBERED = 4096, RANDOM_QUERIES = 12, REMEMBERED_QUERIES = 4 };

typedef struct {
  mayhap_form form;
  uint8_t *key;
  size_t length;
} query;

static query remembered[MAX_REMEMBERED];
static size_t remembered_count;

void remember_query(mayhap_form form, const void *key, size_t length) {
  if (remembered_count == MAX_REMEMBERED) abort();
  remembered[remembered_count++] = (query){form, memcpy(test_alloc(length), key, length), length};
}

void forget_queries(void) {
  while (remembered_count > 0) free(remembered[--remembered_count].key);
}

/* A filter or a store, or neither if the status says why. */
typedef struct {
  mayhap_filter *filter;
  mayhap_store *store;
  mayhap_status status;
} opened;

static opened open_bytes(const uint8_t *file, size_t length, bool as_store, bool lazily) {
  mayhap_error error;
  mh_image *image = mh_borrow(file, length, &error);
  image->lazy = lazily;
  opened result = {.filter = as_store ? NULL : mh_adopt_filter(image, &error),
                   .store = as_store ? mh_adopt_store(image, &error) : NULL};
  result.status = error.status;
  return result;
}

static mayhap_status close_bytes(opened file) {
  mayhap_close(file.filter);
  mayhap_store_close(file.store);
  return file.status;
}

static mayhap_status verdict(const uint8_t *file, size_t length, bool as_store) {
  return close_bytes(open_bytes(file, length, as_store, false));
}

static bool is_store(const uint8_t *file, size_t length) {
  return verdict(file, length, true) == MAYHAP_OK;
}

static void flip(uint8_t *file, size_t bit) {
  file[bit / 8] ^= (uint8_t)(1 << bit % 8);
}

static uint64_t body_of(size_t length) {
  return length - CHECKSUM_BYTES * ceil_div(length, CHUNK_BYTES + CHECKSUM_BYTES);
}

size_t sweep_damage(uint8_t *file, size_t length) {
  bool as_store = is_store(file, length);
  size_t wrong = verdict(file, length, as_store) != MAYHAP_OK;
  for (size_t cut = 0; cut <= length + 1; cut++) {
    if (cut == length) continue;
    /* A copy of the exact size lets AddressSanitizer see a read past the cut. */
    uint8_t *copy = memset(test_alloc(cut), 0, cut);
    memcpy(copy, file, cut < length ? cut : length);
    wrong += verdict(copy, cut, as_store) != (cut == 0 ? MAYHAP_NOT_A_FILTER : MAYHAP_DAMAGED);
    free(copy);
  }
  for (size_t bit = 0; bit < 8 * length; bit++) {
    flip(file, bit);
    wrong += verdict(file, length, as_store) != MAYHAP_DAMAGED;
    flip(file, bit);
  }
  return wrong;
}

typedef struct {
  bool maybe;
  mayhap_status status;
} outcome;

static outcome ask_filter(const mayhap_filter *filter, query q) {
  mayhap_error error;
  bool maybe;
  mayhap_may_contain_each(filter, q.form, q.key, &q.length, 1, &maybe, &error);
  return (outcome){maybe, error.status};
}

static outcome ask_any(opened file, query q) {
  if (file.filter) return ask_filter(file.filter, q);
  mayhap_error error;
  bool maybe = mayhap_store_which(file.store, q.form, q.key, q.length, NULL, 0, &error);
  return (outcome){maybe, error.status};
}

/* The file's filter, or one of its members, which the caller gives back. */
static mayhap_filter *borrow(opened file, uint64_t salt, mayhap_error *error) {
  if (file.filter) return file.filter;
  size_t members = mayhap_store_get_info(file.store)->members;
  char name[MAYHAP_NAME_BYTES];
  bool named =
      mayhap_store_name(file.store, members > 0 ? (size_t)(salt % members) : 0, name, error);
  return named ? mayhap_store_member(file.store, name, error) : NULL;
}

static void give_back(opened file, mayhap_filter *filter) {
  if (file.store) mayhap_close(filter);
}

static size_t query_randomly(const mayhap_filter *filter, uint64_t salt, mayhap_status tolerated,
                             bool new_id) {
  const mayhap_info *info = mayhap_get_info(filter);
  size_t wrong = 0;
  for (uint64_t i = 0; i < RANDOM_QUERIES; i++) {
    uint64_t key = mix(salt * RANDOM_QUERIES + i);
    uint8_t bytes[MAX_HEX_BYTES] = {0};
    for (unsigned k = 0; k < 8; k++) bytes[k] = (uint8_t)('a' + (key >> 4 * k & 15));
    mayhap_form form = strcmp(info->key_type, "u64") == 0 ? MAYHAP_AS_U64 : MAYHAP_AS_BYTES;
    outcome found = ask_filter(filter, (query){form, bytes, info->key_bytes ? info->key_bytes : 8});
    wrong += found.status != MAYHAP_OK && (!found.maybe || found.status != tolerated);
    wrong += new_id && found.status != MAYHAP_OVERWRITTEN;
  }
  return wrong;
}

/* Counts the queries that answer "no" with an error, give a strange error, or miss an overwrite. */
static size_t query_some(opened file, uint64_t salt, mayhap_status tolerated, bool new_id) {
  mayhap_error error;
  mayhap_filter *filter = borrow(file, salt, &error);
  size_t wrong = filter ? query_randomly(filter, salt, tolerated, new_id)
                        : new_id && error.status != MAYHAP_OVERWRITTEN;
  for (uint64_t i = 0; i < REMEMBERED_QUERIES && remembered_count > 0; i++) {
    query q = remembered[mix(salt * REMEMBERED_QUERIES + i) % remembered_count];
    outcome found = filter && i > 0 ? ask_filter(filter, q) : ask_any(file, q);
    wrong += found.status != MAYHAP_OK && !found.maybe;
  }
  give_back(file, filter);
  return wrong;
}

static void reseal(uint8_t *file, uint64_t body) {
  for (uint64_t i = 0; i * CHUNK_BYTES < body; i++) {
    uint32_t checksum = chunk_checksum(file, body, load64(file + AT_ID), i);
    store(file + body + CHECKSUM_BYTES * i, checksum, CHECKSUM_BYTES);
  }
}

size_t sweep_resealed(uint8_t *file, size_t length) {
  bool as_store = is_store(file, length);
  uint64_t body = body_of(length);
  /* Another id is as good as the first, which shows that the mending works. */
  flip(file, 8 * AT_ID);
  if (load32(file + AT_VERSION) > 1) flip(file, 8 * AT_ID_COPY);
  reseal(file, body);
  size_t wrong = verdict(file, length, as_store) != MAYHAP_OK;
  for (size_t bit = 0; bit < 8 * body; bit++) {
    flip(file, bit);
    reseal(file, body);
    opened whole = open_bytes(file, length, as_store, false);
    opened lazy = open_bytes(file, length, as_store, true);
    if (whole.status == MAYHAP_OK) {
      wrong += query_some(whole, bit, MAYHAP_OK, false) + (lazy.status != MAYHAP_OK);
    } else {
      wrong += whole.status > MAYHAP_NEWER ||
               (whole.status == MAYHAP_NOT_A_FILTER && bit / 8 >= HEADER_BYTES);
      if (lazy.status == MAYHAP_OK) wrong += query_some(lazy, bit, MAYHAP_DAMAGED, false);
    }
    close_bytes(whole);
    close_bytes(lazy);
    flip(file, bit);
  }
  return wrong;
}

size_t sweep_overwritten(uint8_t *file, size_t length) {
  opened whole = open_bytes(file, length, is_store(file, length), false);
  if (whole.status != MAYHAP_OK) return 1;
  size_t wrong = 0;
  for (size_t bit = 0; bit < 8 * length; bit++) {
    flip(file, bit);
    wrong += query_some(whole, bit, MAYHAP_OVERWRITTEN, bit / 8 >= AT_ID && bit / 8 < AT_ID + 8);
    flip(file, bit);
  }
  close_bytes(whole);
  return wrong;
}

/* Even turns ask a whole store, and odd ones a member of it. */
static outcome ask_in_turn(opened file, size_t turn) {
  query q = remembered[turn / 2];
  if (turn % 2 == 0) return ask_any(file, q);
  mayhap_error error;
  mayhap_filter *filter = borrow(file, mix(turn), &error);
  outcome found = filter ? ask_filter(filter, q) : (outcome){true, error.status};
  give_back(file, filter);
  return found;
}

static void invert_chunk(uint8_t *file, uint64_t body, uint64_t start) {
  for (uint64_t at = start; at < body && at < start + CHUNK_BYTES; at++) file[at] ^= 0xff;
}

size_t sweep_lazy(uint8_t *file, size_t length) {
  static outcome expected[2 * MAX_REMEMBERED];
  bool as_store = is_store(file, length);
  size_t wrong = 0, noticed = 0, turns = 2 * remembered_count;
  opened whole = open_bytes(file, length, as_store, false);
  for (size_t turn = 0; turn < turns; turn++) expected[turn] = ask_in_turn(whole, turn);
  close_bytes(whole);
  for (uint64_t start = CHUNK_BYTES, body = body_of(length); start < body; start += CHUNK_BYTES) {
    invert_chunk(file, body, start);
    opened lazy = open_bytes(file, length, as_store, true);
    wrong += lazy.status != MAYHAP_OK && lazy.status != MAYHAP_DAMAGED;
    noticed += lazy.status == MAYHAP_DAMAGED;
    for (size_t turn = 0; lazy.status == MAYHAP_OK && turn < turns; turn++) {
      outcome found = ask_in_turn(lazy, turn), right = expected[turn];
      noticed += found.status == MAYHAP_DAMAGED;
      wrong += found.status == MAYHAP_DAMAGED
                   ? !found.maybe
                   : found.status != right.status || found.maybe != right.maybe;
    }
    close_bytes(lazy);
    invert_chunk(file, body, start);
  }
  return wrong + (noticed == 0);
}
