/* The `roster`, `names` and `seats` of a store, which say where in its parts each member sits. */
#ifndef MAYHAP_ROSTER_H
#define MAYHAP_ROSTER_H

#include "family.h"

#define VACANT UINT32_MAX
enum { MAX_MEMBERS = 1 << 24 };

/* Without a roster `entries` is NULL, and each part is one member. */
typedef struct {
  const mh_image *image;
  size_t members, parts;
  const uint8_t *entries, *names, *sums;
  uint64_t name_bytes, seats;
} mh_roster;

/* A part's seats, counted among those of all parts. */
typedef struct {
  uint32_t first, count;
} mh_seats;

bool mh_is_name(const char *name, size_t length);

/* Takes the sections, if the store has them. `image` and `parts` are already set. */
bool mh_take_roster(mh_cursor *cursor, mh_roster *roster);

/* Checks every rule of a roster. */
bool mh_check_roster(const mh_roster *roster, mayhap_error *error);

/* Only for a store that has a roster. */
bool mh_read_listed_name(const mh_roster *roster, size_t member, char name[MAYHAP_NAME_BYTES],
                         mayhap_error *error);

bool mh_find_seat(const mh_roster *roster, size_t member, uint32_t *part, uint32_t *seat,
                  mayhap_error *error);
bool mh_find_seats(const mh_roster *roster, size_t part, mh_seats *out, mayhap_error *error);

/* Gives a member's number, or VACANT. `seat` counts among those of all parts. */
bool mh_find_occupant(const mh_roster *roster, uint32_t seat, uint32_t *member,
                      mayhap_error *error);

#endif
