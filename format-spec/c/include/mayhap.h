/* Mayhap filter files from C99 and C++. README.md is the manual. */
#ifndef MAYHAP_H
#define MAYHAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

typedef enum mayhap_status {
  MAYHAP_OK = 0,
  MAYHAP_NOT_A_FILTER = 1,
  MAYHAP_DAMAGED = 2,
  MAYHAP_NEWER = 3,
  MAYHAP_SYSTEM = 4,            /* A system call or an allocation failed. */
  MAYHAP_BAD_KEY = 5,           /* The query cannot be a key of this file. */
  MAYHAP_NEEDS_NORMALISING = 6, /* See mayhap_may_contain_normalised. */
  MAYHAP_OVERWRITTEN = 7,       /* The filter's bytes changed after they were verified. */
  MAYHAP_MISUSE = 8             /* A null argument, or a call that does not suit the filter. */
} mayhap_status;

/* Every call that takes one sets it, on success too. It may be NULL. No message quotes a key. */
typedef struct mayhap_error {
  mayhap_status status;
  char message[508];
} mayhap_error;

typedef struct mayhap_filter mayhap_filter;

/* Opening. Each verifies the whole filter, and returns NULL on failure. */

/* Maps the file. Replace it only by rename: truncating a mapped file raises SIGBUS. */
mayhap_filter *mayhap_open(const char *path, mayhap_error *error);

/* Reads the file into a private copy, which nothing that happens to the file can touch. */
mayhap_filter *mayhap_load(const char *path, mayhap_error *error);

/* Uses the bytes in place, at any alignment. They must stay until the filter is closed. */
mayhap_filter *mayhap_wrap(const void *bytes, size_t length, mayhap_error *error);

/* Moves the filter to the file now at its path, if that has changed. Returns 1 if it moved, 0 if
 * there was no need, and -1 on failure, when it keeps the old file. No other thread may use the
 * filter meanwhile. */
int mayhap_reopen(mayhap_filter *filter, mayhap_error *error);

/* Takes NULL too. */
void mayhap_close(mayhap_filter *filter);

/* Queries, from any number of threads. Each returns 0 if the key is certainly absent, and otherwise
 * 1. A query that fails returns 1 as well, so that it is never taken for "no": error->status tells
 * it from "maybe". */

/* A key as it is written: ASCII text, a string of a `bytes` file, hex digits, a UUID, a decimal
 * integer, or a password. Text that is not ASCII fails with MAYHAP_NEEDS_NORMALISING. */
int mayhap_may_contain(const mayhap_filter *filter, const char *key, size_t length,
                       mayhap_error *error);

/* The same for raw bytes: a `hex` file takes the bytes that the digits stand for. */
int mayhap_may_contain_bytes(const mayhap_filter *filter, const void *key, size_t length,
                             mayhap_error *error);

int mayhap_may_contain_u64(const mayhap_filter *filter, uint64_t key, mayhap_error *error);

/* UTF-8 that the caller vouches is in NFC, or, if the file ignores case, is the NFC of the full
 * case folding of the NFD. Text in any other form may get a wrong "no". */
int mayhap_may_contain_normalised(const mayhap_filter *filter, const char *text, size_t length,
                                  mayhap_error *error);

/* A password's digest, raw or in hex digits. These two never digest what they are given. */
int mayhap_may_contain_raw_digest(const mayhap_filter *filter, const void *digest, size_t length,
                                  mayhap_error *error);
int mayhap_may_contain_hex_digest(const mayhap_filter *filter, const char *digits, size_t length,
                                  mayhap_error *error);

/* Facts. What these return lasts until the filter is reopened or closed. */

typedef struct mayhap_info {
  uint64_t id;
  uint64_t keys; /* Distinct keys. */
  uint64_t seed;
  uint64_t file_bytes;
  double false_positive_rate;
  const char *family;   /* "slide", "line", "gbf", "ribbon64" or "ribbon128" */
  const char *key_type; /* "text", "bytes", "hex" or "u64" */
  const char *digest;   /* "sha1", "sha256", "md5", "ntlm" or NULL */
  uint32_t bits;        /* In a fingerprint. */
  uint32_t key_bytes;   /* The length of a `hex` key, or 0. */
  bool ignore_case;
} mayhap_info;

/* NULL if the filter is. */
const mayhap_info *mayhap_get_info(const mayhap_filter *filter);

/* The label's value, or NULL. */
const char *mayhap_get_label(const mayhap_filter *filter, const char *name);

/* Building an 8-bit `line` filter of `u64` keys, in the shapes of FastFilter's xor8 calls. */

typedef struct mayhap8_s {
  mayhap_filter *built; /* NULL until populated. The queries and facts above take it. */
  uint64_t *scratch;
  uint32_t scratch_keys;
} mayhap8_t;

/* Initialises the filter, and reserves the working memory to populate it with `size` keys. */
bool mayhap8_allocate(uint32_t size, mayhap8_t *filter);

/* Makes the filter hold these keys alone. Any keys will do: it fails only for lack of memory. */
bool mayhap8_populate(const uint64_t *keys, uint32_t size, mayhap8_t *filter);

/* True for every key unless the last mayhap8_populate succeeded. */
bool mayhap8_contain(uint64_t key, const mayhap8_t *filter);

/* The length of the file that mayhap8_save writes, or 0 if the filter is not populated. */
size_t mayhap8_size_in_bytes(const mayhap8_t *filter);

void mayhap8_free(mayhap8_t *filter);

/* Publishes a read-only file, atomically and durably. It replaces nothing but a filter. */
bool mayhap8_save(const char *path, const mayhap8_t *filter, mayhap_error *error);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
