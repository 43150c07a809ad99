#ifndef MAYHAP_FILE_H
#define MAYHAP_FILE_H

#include <sys/stat.h>

#include "image.h"

/* A regular file that is open, with as much of a header as it has, and then zeros. */
typedef struct {
  int fd;
  struct stat status;
  uint8_t header[HEADER_BYTES];
} mh_file;

/* On success the caller closes file->fd. */
bool mh_open_file(const char *path, mh_file *file, mayhap_error *error);

/* Returns NULL on failure, with the path in the message. */
mh_image *mh_read_path(const char *path, mh_storage storage, mayhap_error *error);

/* Reads what is now at the image's path into *fresh, which is NULL if that is the same file. */
bool mh_read_if_changed(const mh_image *image, mh_image **fresh, mayhap_error *error);

#endif
