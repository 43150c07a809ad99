/* The digests of passwords, by their codes in the header. */
#ifndef MAYHAP_DIGEST_H
#define MAYHAP_DIGEST_H

#include "container.h"

enum { MAX_DIGEST_BYTES = 32 };

typedef struct {
  const char *name;
  uint32_t bytes;
  /* False if the password has no such digest. */
  bool (*compute)(const uint8_t *password, size_t length, uint8_t *digest);
} mh_digest;

extern const mh_digest mh_digests[DIGEST_NTLM + 1];

#endif
