#include "image.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "error.h"

static void release_bytes(const uint8_t *file, size_t length, mh_storage storage) {
  void *owned = (void *)(uintptr_t)file;
  if (storage == MAPPED || storage == MAPPED_LAZILY) munmap(owned, length);
  if (storage == ALLOCATED) free(owned);
}

mh_image *mh_new_image(const uint8_t *file, size_t length, mh_storage storage,
                       mayhap_error *error) {
  mh_image *image = malloc(sizeof *image);
  if (!image) {
    release_bytes(file, length, storage);
    (void)FAIL_MEMORY(error);
    return NULL;
  }
  *image = (mh_image){.file = file,
                      .length = length,
                      .storage = storage,
                      .lazy = storage == MAPPED_LAZILY,
                      .references = 1};
  return image;
}

mh_image *mh_borrow(const void *bytes, size_t length, mayhap_error *error) {
  mh_clear(error);
  if (bytes || length == 0) return mh_new_image(bytes, length, BORROWED, error);
  mh_report(error, MAYHAP_MISUSE, "the bytes are NULL");
  return NULL;
}

mh_image *mh_retain(mh_image *image) {
  __atomic_add_fetch(&image->references, 1, __ATOMIC_RELAXED);
  return image;
}

void mh_release(mh_image *image) {
  if (__atomic_sub_fetch(&image->references, 1, __ATOMIC_ACQ_REL) > 0) return;
  release_bytes(image->file, image->length, image->storage);
  free(image->verified);
  free(image->path);
  free(image);
}

bool mh_check_chunk(const mh_image *image, uint64_t chunk, mayhap_error *error) {
  uint32_t stored = load32(image->file + image->body + CHECKSUM_BYTES * chunk);
  uint32_t found = chunk_checksum(image->file, image->body, image->id, chunk);
  return stored == found || FAIL_DAMAGED(error,
                                         "the chunk at byte %" PRIu64 " has the checksum %08" PRIx32
                                         ", expected %08" PRIx32,
                                         chunk * CHUNK_BYTES, found, stored);
}

bool mh_check_body(mh_image *image, mayhap_error *error) {
  uint64_t chunks = ceil_div(image->body, CHUNK_BYTES);
  if (image->lazy) {
    image->verified = calloc((size_t)ceil_div(chunks, 8), 1);
    if (!image->verified) return FAIL_MEMORY(error);
    image->verified[0] = 1;
    return true;
  }
  for (uint64_t chunk = 1; chunk < chunks; chunk++) {
    if (!mh_check_chunk(image, chunk, error)) return false;
  }
  return true;
}

bool mh_verify(const mh_image *image, const uint8_t *bytes, uint64_t length, mayhap_error *error) {
  if (!image || !image->lazy || length == 0) return true;
  uint64_t start = (uint64_t)(bytes - image->file);
  for (uint64_t chunk = start / CHUNK_BYTES; chunk * CHUNK_BYTES < start + length; chunk++) {
    /* Threads that race here only check a chunk twice. */
    uint8_t *flags = &image->verified[chunk / 8], flag = (uint8_t)(1u << chunk % 8);
    if (__atomic_load_n(flags, __ATOMIC_RELAXED) & flag) continue;
    if (!mh_check_chunk(image, chunk, error)) return false;
    __atomic_fetch_or(flags, flag, __ATOMIC_RELAXED);
  }
  return true;
}

bool mh_end_reading(const mh_image *image, bool succeeded, mayhap_error *error) {
  /* An image has no body, and no id, until its length has been judged. */
  if (image->body > 0 && !is_unchanged(image)) {
    succeeded = FAIL(error, MAYHAP_OVERWRITTEN, "it was overwritten in place after it was opened");
  }
  if (!succeeded) mh_name_path(error, image->path);
  return succeeded;
}
