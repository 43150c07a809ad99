/* Working memory for one key, which is on the stack unless the key is long. */
#ifndef MAYHAP_BUFFER_H
#define MAYHAP_BUFFER_H

#include <stdint.h>
#include <stdlib.h>

typedef struct {
  uint32_t room[1024];
  void *heap; /* Starts as NULL, and its owner frees it. */
} mh_buffer;

/* May be called once. Returns NULL if there is too little memory. */
static inline void *mh_reserve(mh_buffer *buffer, size_t count, size_t size) {
  if (count <= sizeof buffer->room / size) return buffer->room;
  return buffer->heap = count <= SIZE_MAX / size ? malloc(count * size) : NULL;
}

#endif
