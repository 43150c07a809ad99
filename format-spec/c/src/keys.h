/* Turns a query into the 64-bit keys that it may stand for. */
#ifndef MAYHAP_KEYS_H
#define MAYHAP_KEYS_H

#include "container.h"

typedef enum { AS_WRITTEN, AS_BYTES, AS_NORMALISED, AS_RAW_DIGEST, AS_HEX_DIGEST } mh_form;

typedef struct {
  const uint8_t *bytes;
  size_t length;
} mh_span;

/* A password has a second key if it could also be a digest. */
typedef struct {
  uint64_t keys[2];
  unsigned count;
} mh_keys;

const char *mh_key_type_name(const mh_header *header);

/* Checks that the header's key fields go together. */
bool mh_check_key_fields(const mh_header *header, mayhap_error *error);

bool mh_encode(const mh_header *header, mh_form form, mh_span query, mh_keys *out,
               mayhap_error *error);

#endif
