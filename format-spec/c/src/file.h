#ifndef MAYHAP_FILE_H
#define MAYHAP_FILE_H

#include <sys/stat.h>

#include "container.h"

/* A regular file that is open, with as much of a header as it has, and then zeros. */
typedef struct {
  int fd;
  struct stat status;
  uint8_t header[HEADER_BYTES];
} mh_file;

/* On success the caller closes file->fd. */
bool mh_open_file(const char *path, mh_file *file, mayhap_error *error);

#endif
