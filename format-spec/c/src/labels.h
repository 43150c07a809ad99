#ifndef MAYHAP_LABELS_H
#define MAYHAP_LABELS_H

#include "image.h"

/* Judges the first section of a file or a member. */
bool mh_check_labels(const mh_image *image, const mh_section *labels, mayhap_error *error);

/* Gives memory to free, whose strings stay terminated whatever happens to the file. */
bool mh_copy_labels(const mh_section *labels, char **copy, mayhap_error *error);

/* The value in such a copy, or NULL. */
const char *mh_find_label(const char *copy, const char *name);

#endif
