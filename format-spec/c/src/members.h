/* The `index` and `members` sections of a store. */
#ifndef MAYHAP_MEMBERS_H
#define MAYHAP_MEMBERS_H

#include "reader.h"
#include "roster.h"

typedef struct {
  const mh_image *image;
  const uint8_t *index;
  mh_section records;
  mh_roster roster;
} mh_members;

/* A part, which is one member unless the store has a roster. */
typedef struct {
  mh_seats seats;
  mh_reader reader;
} mh_part;

/* Judges a store's header and sections, and unless the image is lazy, every member. */
bool mh_read_members(const mh_image *image, const mh_container *container, mh_members *out,
                     mayhap_error *error);

bool mh_read_name(const mh_members *members, size_t member, char name[MAYHAP_NAME_BYTES],
                  mayhap_error *error);

/* These two judge a record as a lazy reader does. `labels` may be NULL. */
bool mh_read_part(const mh_members *members, size_t index, mh_part *out, mh_section *labels,
                  mayhap_error *error);
bool mh_read_member(const mh_members *members, const char *name, mh_part *out, mh_section *labels,
                    mayhap_error *error);

#endif
