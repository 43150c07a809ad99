/* The public queries. Only a certain "no" is 0. */
#include "error.h"
#include "filter.h"
#include "keys.h"

enum { FAILED = 1 };

static bool begin(const mayhap_filter *filter, mayhap_error *error) {
  mh_clear(error);
  return filter || FAIL(error, MAYHAP_MISUSE, "the filter is NULL");
}

static int answer(const mayhap_filter *filter, const uint64_t *keys, unsigned count,
                  mayhap_error *error) {
  mh_answer found = ABSENT;
  for (unsigned i = 0; i < count && found == ABSENT && filter->header.keys > 0; i++) {
    found = filter->family->query(&filter->layout, keys[i]);
  }
  if (found != STRAYED && is_unchanged(filter)) return found == MAYBE;
  mh_report(error, MAYHAP_OVERWRITTEN, "the filter was overwritten in place after it was opened");
  if (filter->path) mh_name_path(error, filter->path);
  return FAILED;
}

static int ask(const mayhap_filter *filter, mh_form form, const void *key, size_t length,
               mayhap_error *error) {
  if (!begin(filter, error)) return FAILED;
  if (!key && length > 0) {
    mh_report(error, MAYHAP_MISUSE, "the key is NULL");
    return FAILED;
  }
  mh_keys encoded;
  mh_span query = {key ? key : (const void *)"", length};
  if (!mh_encode(&filter->header, form, query, &encoded, error)) return FAILED;
  return answer(filter, encoded.keys, encoded.count, error);
}

int mayhap_may_contain(const mayhap_filter *filter, const char *key, size_t length,
                       mayhap_error *error) {
  return ask(filter, AS_WRITTEN, key, length, error);
}

int mayhap_may_contain_bytes(const mayhap_filter *filter, const void *key, size_t length,
                             mayhap_error *error) {
  return ask(filter, AS_BYTES, key, length, error);
}

int mayhap_may_contain_normalised(const mayhap_filter *filter, const char *text, size_t length,
                                  mayhap_error *error) {
  return ask(filter, AS_NORMALISED, text, length, error);
}

int mayhap_may_contain_raw_digest(const mayhap_filter *filter, const void *digest, size_t length,
                                  mayhap_error *error) {
  return ask(filter, AS_RAW_DIGEST, digest, length, error);
}

int mayhap_may_contain_hex_digest(const mayhap_filter *filter, const char *digits, size_t length,
                                  mayhap_error *error) {
  return ask(filter, AS_HEX_DIGEST, digits, length, error);
}

int mayhap_may_contain_u64(const mayhap_filter *filter, uint64_t key, mayhap_error *error) {
  if (!begin(filter, error)) return FAILED;
  if (filter->header.key_type != KEY_U64) {
    mh_report(error, MAYHAP_BAD_KEY, "the filter's keys are %s, not u64", filter->info.key_type);
    return FAILED;
  }
  return answer(filter, &key, 1, error);
}
