/* A file's bytes in memory, which a store shares with its members, and what is verified of them. */
#ifndef MAYHAP_IMAGE_H
#define MAYHAP_IMAGE_H

#include <sys/stat.h>

#include "container.h"

typedef enum { BORROWED, ALLOCATED, MAPPED, MAPPED_LAZILY } mh_storage;

typedef struct {
  const uint8_t *file;
  size_t length;
  uint64_t body, id;
  mh_storage storage;
  bool lazy;
  uint8_t *verified; /* If lazy, a bit for each chunk. */
  char *path;        /* Absolute, or NULL if the bytes came from memory. */
  struct stat source;
  size_t references;
} mh_image;

/* Takes the bytes over. On failure it releases them and returns NULL. */
mh_image *mh_new_image(const uint8_t *file, size_t length, mh_storage storage, mayhap_error *error);

/* An image of the caller's bytes. */
mh_image *mh_borrow(const void *bytes, size_t length, mayhap_error *error);

mh_image *mh_retain(mh_image *image);
void mh_release(mh_image *image);

bool mh_check_chunk(const mh_image *image, uint64_t chunk, mayhap_error *error);

/* Checks the chunks after the first, or prepares a lazy image to check them as they are needed. */
bool mh_check_body(mh_image *image, mayhap_error *error);

/* Makes sure that these bytes of the body were verified. Those of a NULL image were. */
bool mh_verify(const mh_image *image, const uint8_t *bytes, uint64_t length, mayhap_error *error);

/* The same for queries, which pay only for one branch unless they are lazy. */
static inline bool is_sound(const mh_image *lazy, const uint8_t *bytes, uint64_t length) {
  return __builtin_expect(!lazy, 1) || mh_verify(lazy, bytes, length, NULL);
}

/* The fence keeps this read of the id after the reads that it vouches for. */
static inline bool is_unchanged(const mh_image *image) {
  __atomic_thread_fence(__ATOMIC_ACQUIRE);
  return load64(image->file + AT_ID) == image->id;
}

/* Ends any reading of the image. It passes `succeeded` on unless the file was overwritten, which
 * explains a failure too. A failure's message gets the path. */
bool mh_end_reading(const mh_image *image, bool succeeded, mayhap_error *error);

#endif
