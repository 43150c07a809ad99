#include "labels.h"

#include <stdlib.h>
#include <string.h>

#include "error.h"
#include "utf8.h"

enum { MAX_LABEL_BYTES = 65536 };

/* Enough to end a name, a value and the list, even if the labels changed as they were copied. */
enum { LABEL_TERMINATORS = 3 };

bool mh_check_labels(const mh_image *image, const mh_section *labels, mayhap_error *error) {
  if (strcmp(labels->name, "labels") != 0) {
    return FAIL_DAMAGED(error, "the first section is %s, expected labels", labels->name);
  }
  if (!mh_in_range("the length of the labels", labels->length, 0, MAX_LABEL_BYTES, error) ||
      !mh_verify(image, labels->bytes, labels->length, error)) {
    return false;
  }
  const uint8_t *at = labels->bytes, *end = at + labels->length, *previous = NULL;
  if (!mh_is_utf8(at, (size_t)labels->length)) return FAIL_DAMAGED(error, "a label is not UTF-8");
  while (at < end) {
    const uint8_t *name_end = memchr(at, 0, (size_t)(end - at));
    const uint8_t *value_end =
        name_end ? memchr(name_end + 1, 0, (size_t)(end - name_end - 1)) : NULL;
    if (!value_end) return FAIL_DAMAGED(error, "the last label is cut off");
    if (name_end == at) return FAIL_DAMAGED(error, "a label has no name");
    if (previous && strncmp((const char *)previous, (const char *)at, (size_t)(end - at)) >= 0) {
      return FAIL_DAMAGED(error, "the labels' names are out of order");
    }
    previous = at;
    at = value_end + 1;
  }
  return true;
}

bool mh_copy_labels(const mh_section *labels, char **copy, mayhap_error *error) {
  *copy = calloc((size_t)labels->length + LABEL_TERMINATORS, 1);
  if (!*copy) return FAIL_MEMORY(error);
  memcpy(*copy, labels->bytes, (size_t)labels->length);
  return true;
}

const char *mh_find_label(const char *copy, const char *name) {
  for (const char *at = copy; name && *at;) {
    const char *value = at + strlen(at) + 1;
    if (strcmp(at, name) == 0) return value;
    at = value + strlen(value) + 1;
  }
  return NULL;
}
