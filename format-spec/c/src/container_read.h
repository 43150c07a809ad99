/* Judges a file as far as it is the same for every family and key type. */
#ifndef MAYHAP_CONTAINER_READ_H
#define MAYHAP_CONTAINER_READ_H

#include "image.h"

typedef enum { A_FILTER, A_STORE } mh_kind;

/* Checks the length, the checksums and the section table, and gives the image its body and id. */
bool mh_read_container(mh_image *image, mh_kind wanted, mh_container *out, mayhap_error *error);

/* Fills in the header of a filter whose sections are listed, and checks its labels and codes. */
bool mh_read_description(const mh_image *image, const uint8_t *description, mh_container *container,
                         mayhap_error *error);

#endif
