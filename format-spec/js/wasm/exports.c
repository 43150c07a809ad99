/* What JavaScript calls, so that it need not know the layout of any struct. An instance of the
 * module holds one file on one thread, so one error serves all calls. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "mayhap.h"

#define EXPORT(type, name) __attribute__((export_name(#name))) type js_##name

static mayhap_error error;
static char text[1024];

EXPORT(mayhap_status, status)(void) {
  return error.status;
}

EXPORT(const char *, message)(void) {
  return error.message;
}

/* The stack lies at the start of memory, and ends here. */
EXPORT(void *, stackEnd)(void) {
  extern char __stack_high;
  return &__stack_high;
}

EXPORT(void *, allocate)(size_t length) {
  return malloc(length);
}

EXPORT(void, free)(void *bytes) {
  free(bytes);
}

EXPORT(mayhap_filter *, openFilter)(const void *bytes, size_t length) {
  return mayhap_wrap(bytes, length, &error);
}

EXPORT(mayhap_store *, openStore)(const void *bytes, size_t length) {
  return mayhap_store_wrap(bytes, length, &error);
}

/* Both queries give 0 for "no", 1 for "maybe" and -1 for an error. */
static int outcome(int maybe) {
  return error.status == MAYHAP_OK ? maybe : -1;
}

EXPORT(int, askFilter)
(const mayhap_filter *filter, mayhap_form form, const void *key, size_t length) {
  bool maybe;
  mayhap_may_contain_each(filter, form, key, &length, 1, &maybe, &error);
  return outcome(maybe);
}

EXPORT(int, askStore)
(const mayhap_store *store, mayhap_form form, const void *key, size_t length, bool *holders) {
  size_t room = mayhap_store_get_info(store)->members;
  return outcome(mayhap_store_which(store, form, key, length, holders, room, &error));
}

EXPORT(mayhap_filter *, member)(const mayhap_store *store, const char *name) {
  return mayhap_store_member(store, name, &error);
}

EXPORT(const char *, name)(const mayhap_store *store, size_t index) {
  return mayhap_store_name(store, index, text, &error) ? text : NULL;
}

EXPORT(const char *, filterLabel)(const mayhap_filter *filter, const char *name) {
  return mayhap_get_label(filter, name);
}

EXPORT(const char *, storeLabel)(const mayhap_store *store, const char *name) {
  return mayhap_store_get_label(store, name);
}

/* The facts are JSON, in which a number that needs all 64 bits is a string of hex digits. */

EXPORT(const char *, filterInfo)(const mayhap_filter *filter) {
  const mayhap_info *info = mayhap_get_info(filter);
  char digest[16] = "null";
  if (info->digest) snprintf(digest, sizeof digest, "\"%s\"", info->digest);
  snprintf(text, sizeof text,
           "{\"id\":\"%016" PRIx64 "\",\"seed\":\"%016" PRIx64 "\",\"fileBytes\":%" PRIu64
           ",\"keys\":%" PRIu64 ",\"addedKeys\":%" PRIu64 ",\"exceptedKeys\":%" PRIu64
           ",\"universeKeys\":%" PRIu64
           ",\"falsePositiveRate\":%.17g,\"family\":\"%s\",\"bits\":%u,\"keyType\":\"%s\""
           ",\"digest\":%s,\"keyBytes\":%u,\"ignoreCase\":%s,\"subdomains\":%s}",
           info->id, info->seed, info->file_bytes, info->keys, info->added_keys,
           info->excepted_keys, info->universe_keys, info->false_positive_rate, info->family,
           info->bits, info->key_type, digest, info->key_bytes,
           info->ignore_case ? "true" : "false", info->subdomains ? "true" : "false");
  return text;
}

EXPORT(const char *, storeInfo)(const mayhap_store *store) {
  const mayhap_store_info *info = mayhap_store_get_info(store);
  snprintf(text, sizeof text,
           "{\"id\":\"%016" PRIx64 "\",\"fileBytes\":%" PRIu64 ",\"members\":%zu}", info->id,
           info->file_bytes, info->members);
  return text;
}
