/* Turns a query into what a filter is asked, once for any number of filters with the same rules. */
#ifndef MAYHAP_KEYS_H
#define MAYHAP_KEYS_H

#include "buffer.h"
#include "digest.h"
#include "host.h"

/* A 64-bit key and its spelling, which is the tag, unless that is 0, and then the body. */
typedef struct {
  uint64_t key;
  uint8_t tag;
  mh_span body;
} mh_probe;

/* A password has a second probe if it could also be a digest. A host has none, since its probes
 * depend on the filter. The spellings lie in the caller's query or in here. */
typedef struct {
  mh_probe probes[2];
  unsigned count;
  mh_host host;
  uint8_t digest[MAX_DIGEST_BYTES];
  mh_buffer buffer;
} mh_key;

/* `unmarked` has probes only if the query starts with a byte order mark, and is what follows it. */
typedef struct {
  mh_key key, unmarked;
} mh_query;

const char *mh_key_type_name(const mh_header *header);

/* Checks that the header's key fields go together. */
bool mh_check_key_fields(const mh_header *header, mayhap_error *error);

/* An empty `hex` filter that has no key length yet goes with any length. */
bool mh_same_key_rules(const mh_header *a, const mh_header *b);

/* Refuses a query that only filters of another type take. `given` says what it is. */
bool mh_require_key_type(const mh_header *header, uint8_t key_type, const char *given,
                         mayhap_error *error);

/* The caller discards the query afterwards, even on failure. */
bool mh_encode(const mh_header *header, mayhap_form form, const void *bytes, size_t length,
               mh_query *out, mayhap_error *error);
void mh_discard(mh_query *query);

#endif
