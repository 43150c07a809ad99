/* An open store. */
#ifndef MAYHAP_STORE_H
#define MAYHAP_STORE_H

#include "members.h"

/* A reader for each part, which only asking them all needs. */
typedef struct mh_parts mh_parts;

struct mayhap_store {
  mh_image *image;
  mh_members members;
  mayhap_store_info info;
  char *labels;
  mh_parts *parts; /* NULL until a query sets it, atomically. */
};

/* Verifies the image and takes it over. It passes NULL on, and releases an image that it refuses.
 */
mayhap_store *mh_adopt_store(mh_image *image, mayhap_error *error);

#endif
