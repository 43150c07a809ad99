/* The `index` and `members` sections of a store. */
#ifndef MAYHAP_MEMBERS_H
#define MAYHAP_MEMBERS_H

#include "reader.h"

typedef struct {
  const mh_image *image;
  size_t count;
  const uint8_t *index;
  mh_section records;
} mh_members;

/* As much of a member's record as it takes to know its name. */
typedef struct {
  uint64_t start, end; /* `end` is that of the name, until the member is read. */
  uint32_t section_count;
  char name[MAYHAP_NAME_BYTES];
} mh_record;

/* Judges a store's header and sections, and unless the image is lazy, every member. */
bool mh_read_members(const mh_image *image, const mh_container *container, mh_members *out,
                     mayhap_error *error);

bool mh_read_record(const mh_members *members, size_t index, mh_record *out, mayhap_error *error);
bool mh_find_record(const mh_members *members, const char *name, mh_record *out,
                    mayhap_error *error);

/* Judges the rest of the record, as mh_read_filter does. */
bool mh_read_member(const mh_members *members, mh_record *record, bool thorough, mh_reader *reader,
                    mh_section *labels, mayhap_error *error);

#endif
