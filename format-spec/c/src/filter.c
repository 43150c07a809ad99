#include "filter.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "digest.h"
#include "error.h"
#include "keys.h"

/* Enough to end a name, a value and the list, even if the labels changed as they were copied. */
enum { LABEL_TERMINATORS = 3 };

static void release(const uint8_t *file, size_t length, mh_storage storage) {
  void *owned = (void *)(uintptr_t)file;
  if (storage == MAPPED) munmap(owned, length);
  if (storage == ALLOCATED) free(owned);
}

static mayhap_info describe(const mayhap_filter *filter) {
  const mh_header *header = &filter->header;
  return (mayhap_info){.id = header->id,
                       .keys = header->keys,
                       .seed = header->seed,
                       .file_bytes = filter->length,
                       .false_positive_rate = header->rate,
                       .family = filter->family->name,
                       .key_type = mh_key_type_name(header),
                       .digest = mh_digests[header->digest].name,
                       .bits = header->bits,
                       .key_bytes = header->key_bytes,
                       .ignore_case = header->normalisation == NORMALISE_FOLDED};
}

static bool verify(mayhap_filter *filter, mayhap_error *error) {
  mh_container container;
  if (!mh_read_container(filter->file, filter->length, &container, error) ||
      !mh_check_key_fields(&container.header, error)) {
    return false;
  }
  filter->header = container.header;
  filter->family = mh_read_family(&container, &filter->layout, error);
  if (!filter->family) return false;
  filter->info = describe(filter);

  size_t label_bytes = (size_t)container.sections[0].length;
  filter->labels = calloc(label_bytes + LABEL_TERMINATORS, 1);
  if (!filter->labels) return FAIL_MEMORY(error);
  memcpy(filter->labels, container.sections[0].bytes, label_bytes);
  return is_unchanged(filter) ||
         FAIL(error, MAYHAP_OVERWRITTEN, "the filter was overwritten while it was verified");
}

mayhap_filter *mh_adopt(const uint8_t *file, size_t length, mh_storage storage,
                        mayhap_error *error) {
  mayhap_filter *filter = malloc(sizeof *filter);
  if (!filter) {
    (void)FAIL_MEMORY(error);
    release(file, length, storage);
    return NULL;
  }
  *filter = (mayhap_filter){.file = file, .length = length, .storage = storage};
  if (verify(filter, error)) return filter;
  mayhap_close(filter);
  return NULL;
}

mayhap_filter *mayhap_wrap(const void *bytes, size_t length, mayhap_error *error) {
  mh_clear(error);
  if (bytes || length == 0) return mh_adopt(bytes, length, BORROWED, error);
  mh_report(error, MAYHAP_MISUSE, "the bytes are NULL");
  return NULL;
}

void mayhap_close(mayhap_filter *filter) {
  if (!filter) return;
  release(filter->file, filter->length, filter->storage);
  free(filter->labels);
  free(filter->path);
  free(filter);
}

const mayhap_info *mayhap_get_info(const mayhap_filter *filter) {
  return filter ? &filter->info : NULL;
}

const char *mayhap_get_label(const mayhap_filter *filter, const char *name) {
  if (!filter || !name) return NULL;
  for (const char *at = filter->labels; *at;) {
    const char *value = at + strlen(at) + 1;
    if (strcmp(at, name) == 0) return value;
    at = value + strlen(value) + 1;
  }
  return NULL;
}
