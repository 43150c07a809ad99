/* The sections of a shared part, which lead from a key to the seats of its members. */
#ifndef MAYHAP_CODES_H
#define MAYHAP_CODES_H

#include "family.h"

typedef struct {
  uint32_t seats; /* 1 unless the filter is a shared part. */
  const uint8_t *widths, *starts, *codes, *stashed;
  uint64_t code_bytes;
} mh_codes;

/* `seats` is already set. */
bool mh_read_codes(mh_cursor *cursor, const mh_layout *layout, mh_codes *codes);

/* Visits the seats of a key that passes, which rise, until a visit gives anything but ABSENT. */
mh_answer mh_visit_seats(const mh_layout *layout, const mh_codes *codes, uint64_t key,
                         mh_answer (*visit)(void *context, uint32_t seat), void *context);

#endif
