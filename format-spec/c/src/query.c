/* The public queries of one filter. Only a certain "no" is 0. */
#include "error.h"
#include "filter.h"

enum { FAILED = 1 };

static bool begin(const mayhap_filter *filter, mayhap_error *error) {
  mh_clear(error);
  return filter || FAIL_NULL(error, "the filter");
}

/* False on failure, when the answer stays as it is. */
static inline bool conclude(const mayhap_filter *filter, mh_answer found, bool *answer,
                            mayhap_error *error) {
  bool plain = (found == ABSENT || found == MAYBE) && is_unchanged(filter->image);
  if (!plain && !mh_end_query(filter->image, found, error)) return false;
  *answer = found == MAYBE;
  return true;
}

static bool answer_key(const mayhap_filter *filter, mayhap_form form, const void *key,
                       size_t length, bool *answer, mayhap_error *error) {
  mh_query query;
  bool answered = mh_encode(&filter->reader.header, form, key, length, &query, error) &&
                  conclude(filter, mh_ask(&filter->reader, &query), answer, error);
  mh_discard(&query);
  return answered;
}

static int ask(const mayhap_filter *filter, mayhap_form form, const void *key, size_t length,
               mayhap_error *error) {
  bool answer = FAILED;
  if (begin(filter, error)) answer_key(filter, form, key, length, &answer, error);
  return answer;
}

int mayhap_may_contain(const mayhap_filter *filter, const char *key, size_t length,
                       mayhap_error *error) {
  return ask(filter, MAYHAP_AS_WRITTEN, key, length, error);
}

int mayhap_may_contain_bytes(const mayhap_filter *filter, const void *key, size_t length,
                             mayhap_error *error) {
  return ask(filter, MAYHAP_AS_BYTES, key, length, error);
}

/* The other types take keys exactly as given, and the caller's normalising may have changed one. */
int mayhap_may_contain_normalised(const mayhap_filter *filter, const char *text, size_t length,
                                  mayhap_error *error) {
  if (filter && !mh_require_key_type(&filter->reader.header, KEY_TEXT, "text", error))
    return FAILED;
  return ask(filter, MAYHAP_AS_WRITTEN, text, length, error);
}

int mayhap_may_contain_raw_digest(const mayhap_filter *filter, const void *digest, size_t length,
                                  mayhap_error *error) {
  return ask(filter, MAYHAP_AS_RAW_DIGEST, digest, length, error);
}

int mayhap_may_contain_hex_digest(const mayhap_filter *filter, const char *digits, size_t length,
                                  mayhap_error *error) {
  return ask(filter, MAYHAP_AS_HEX_DIGEST, digits, length, error);
}

int mayhap_may_contain_address(const mayhap_filter *filter, const void *address, size_t length,
                               mayhap_error *error) {
  return ask(filter, MAYHAP_AS_ADDRESS, address, length, error);
}

/* An integer is its own probe, so it skips the encoder. */
int mayhap_may_contain_u64(const mayhap_filter *filter, uint64_t key, mayhap_error *error) {
  if (!filter || filter->reader.header.key_type != KEY_U64) {
    return ask(filter, MAYHAP_AS_U64, &key, sizeof key, error);
  }
  mh_clear(error);
  bool answer = FAILED;
  conclude(filter, ask_probe(&filter->reader, &(mh_probe){.key = key}), &answer, error);
  return answer;
}

size_t mayhap_may_contain_each(const mayhap_filter *filter, mayhap_form form, const void *keys,
                               const size_t *lengths, size_t count, bool *answers,
                               mayhap_error *error) {
  for (size_t i = 0; answers && i < count; i++) answers[i] = FAILED;
  if (!begin(filter, error) || count == 0) return 0;
  if (!answers || (!lengths && form != MAYHAP_AS_U64)) {
    mh_report(error, MAYHAP_MISUSE, "the answers or the lengths are NULL");
    return 0;
  }
  const uint8_t *key = keys;
  for (size_t i = 0; i < count; i++) {
    size_t length = lengths ? lengths[i] : sizeof(uint64_t);
    if (!answer_key(filter, form, key, length, &answers[i], error)) return i;
    if (length > 0) key += length;
  }
  return count;
}
