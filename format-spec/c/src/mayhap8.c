/* The calls in the shapes of FastFilter's xor8. */
#include <stdlib.h>

#include "error.h"
#include "filter.h"
#include "line.h"
#include "publish.h"

bool mayhap8_allocate(uint32_t size, mayhap8_t *filter) {
  if (!filter) return false;
  *filter = (mayhap8_t){.scratch = calloc(size > 0 ? size : 1, sizeof(uint64_t))};
  if (filter->scratch) filter->scratch_keys = size;
  return filter->scratch != NULL;
}

bool mayhap8_populate(const uint64_t *keys, uint32_t size, mayhap8_t *filter) {
  if (!filter) return false;
  /* An earlier set goes even if this one fails, or it would answer "no" for the new keys. */
  if (!filter->scratch || filter->scratch_keys < size) {
    mayhap8_free(filter);
    if (!mayhap8_allocate(size, filter)) return false;
  }
  size_t length = 0;
  uint8_t *file = keys || size == 0 ? mh_build_line(keys, size, filter->scratch, &length) : NULL;
  mayhap8_free(filter);
  if (file) filter->built = mh_adopt_filter(mh_new_image(file, length, ALLOCATED, NULL), NULL);
  return filter->built != NULL;
}

bool mayhap8_contain(uint64_t key, const mayhap8_t *filter) {
  if (!filter || !filter->built) return true;
  /* The bytes are private and have no overrides, so this skips both checks. */
  return ask_family(&filter->built->reader, key) != ABSENT;
}

size_t mayhap8_size_in_bytes(const mayhap8_t *filter) {
  return filter && filter->built ? filter->built->image->length : 0;
}

void mayhap8_free(mayhap8_t *filter) {
  if (!filter) return;
  mayhap_close(filter->built);
  free(filter->scratch);
  *filter = (mayhap8_t){.built = NULL};
}

bool mayhap8_save(const char *path, const mayhap8_t *filter, mayhap_error *error) {
  mh_clear(error);
  if (!path) return FAIL_NULL(error, "the path");
  if (!filter || !filter->built) return FAIL(error, MAYHAP_MISUSE, "the filter is not populated");
  const mh_image *image = filter->built->image;
  if (mh_publish(path, image->file, image->length, error)) return true;
  mh_name_path(error, path);
  return false;
}
