/* A verified filter, and the memory that it owns. */
#ifndef MAYHAP_FILTER_H
#define MAYHAP_FILTER_H

#include <sys/stat.h>

#include "family.h"

typedef enum { BORROWED, ALLOCATED, MAPPED } mh_storage;

struct mayhap_filter {
  const uint8_t *file;
  size_t length;
  mh_storage storage;
  mh_header header;
  const mh_family *family;
  mh_layout layout;
  mayhap_info info;
  char *labels; /* A copy, which ends in an empty name. */
  char *path;   /* Absolute, or NULL if the filter came from memory. */
  struct stat source;
};

/* Verifies the bytes and takes them over. On failure it releases them and returns NULL. */
mayhap_filter *mh_adopt(const uint8_t *file, size_t length, mh_storage storage,
                        mayhap_error *error);

/* The fence keeps this read of the id after the reads that it vouches for. */
static inline bool is_unchanged(const mayhap_filter *filter) {
  __atomic_thread_fence(__ATOMIC_ACQUIRE);
  return load64(filter->file + AT_ID) == filter->header.id;
}

#endif
