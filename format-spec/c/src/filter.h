/* An open filter. */
#ifndef MAYHAP_FILTER_H
#define MAYHAP_FILTER_H

#include "reader.h"

struct mayhap_filter {
  mh_image *image;
  mh_reader reader;
  mayhap_info info;
  char *labels;
  bool is_member;
};

/* Verifies the image and takes it over. It passes NULL on, and releases an image that it refuses.
 */
mayhap_filter *mh_adopt_filter(mh_image *image, mayhap_error *error);

/* Makes a filter that shares the image, and ends the reading of it. */
mayhap_filter *mh_new_filter(mh_image *image, const mh_reader *reader, const mh_section *labels,
                             mayhap_error *error);

#endif
