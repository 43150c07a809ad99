#ifndef MAYHAP_PUBLISH_H
#define MAYHAP_PUBLISH_H

#include "mayhap.h"

/* Puts the bytes at the path, so that a reader or a crash sees the old file or the new one. */
bool mh_publish(const char *path, const uint8_t *bytes, size_t length, mayhap_error *error);

#endif
