/* The exact keys that overrule a filter's family. */
#ifndef MAYHAP_OVERRIDES_H
#define MAYHAP_OVERRIDES_H

#include "family.h"
#include "keys.h"

enum { REMOVED = 1, ALLOWED = 2, EXEMPT = 4 };

typedef struct {
  const mh_image *lazy;
  uint64_t added_count, excepted_count, record_bytes;
  const uint8_t *added, *excepted, *fences, *records;
  uint8_t key_type;
} mh_overrides;

/* Takes those of its sections that the filter has. `lazy` and `key_type` are already set. */
bool mh_read_overrides(mh_cursor *cursor, mh_overrides *overrides);

mh_answer mh_ask_added(const mh_overrides *overrides, const mh_probe *probe);

/* Gives the probe's reasons in `excepted`, or 0. False if the search met unsound bytes. */
bool mh_find_reasons(const mh_overrides *overrides, const mh_probe *probe, unsigned *reasons);

#endif
