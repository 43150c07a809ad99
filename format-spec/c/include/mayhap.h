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
  MAYHAP_NEEDS_NORMALISING = 6, /* Never given, since the library normalises text itself. */
  MAYHAP_OVERWRITTEN = 7,       /* The file's bytes changed after they were verified. */
  MAYHAP_MISUSE = 8,            /* A null argument, or a call that does not suit the filter. */
  MAYHAP_UNSUPPORTED_KEY = 9,   /* The query may be a key, but this library cannot prepare it. */
  MAYHAP_NO_MEMBER = 10,        /* The store has no such member. */
  MAYHAP_MIXED_KEY_RULES = 11   /* The store's members cannot be asked together. */
} mayhap_status;

/* Every call that takes one sets it, on success too. It may be NULL. No message quotes a key. */
typedef struct mayhap_error {
  mayhap_status status;
  char message[508];
} mayhap_error;

typedef struct mayhap_filter mayhap_filter;

/* Opening. Each returns NULL on failure. All but the lazy one verify the whole file. */

/* Maps the file. Replace it only by rename: truncating a mapped file raises SIGBUS. */
mayhap_filter *mayhap_open(const char *path, mayhap_error *error);

/* Maps the file, and verifies each part when a query first needs it. */
mayhap_filter *mayhap_open_lazily(const char *path, mayhap_error *error);

/* Reads the file into a private copy, which nothing that happens to the file can touch. */
mayhap_filter *mayhap_load(const char *path, mayhap_error *error);

/* Uses the bytes in place, at any alignment. They must stay until the filter is closed. */
mayhap_filter *mayhap_wrap(const void *bytes, size_t length, mayhap_error *error);

/* Moves the filter to the file now at its path, if that has changed. Returns 1 if it moved, 0 if
 * there was no need, and -1 on failure, when it keeps the old file. No other thread may use the
 * filter meanwhile. */
int mayhap_reopen(mayhap_filter *filter, mayhap_error *error);

/* The same, but it leaves the filter to other threads, and puts a new one in *fresh. That is NULL
 * unless the result is 1. */
int mayhap_open_if_changed(const mayhap_filter *filter, mayhap_filter **fresh, mayhap_error *error);

/* Takes NULL too. */
void mayhap_close(mayhap_filter *filter);

/* Queries, from any number of threads. Each returns 0 if the key is certainly absent, and otherwise
 * 1. A query that fails returns 1 as well, so that it is never taken for "no": error->status tells
 * it from "maybe". */

/* A key as it is written: UTF-8 text in any normal form, a string of a `bytes` file, hex digits, a
 * UUID, a decimal integer, a password, or a host's name, address, URL or e-mail address. */
int mayhap_may_contain(const mayhap_filter *filter, const char *key, size_t length,
                       mayhap_error *error);

/* The same for raw bytes: a `hex` file takes the bytes that the digits stand for. */
int mayhap_may_contain_bytes(const mayhap_filter *filter, const void *key, size_t length,
                             mayhap_error *error);

int mayhap_may_contain_u64(const mayhap_filter *filter, uint64_t key, mayhap_error *error);

/* The same as mayhap_may_contain, but only a `text` file takes it. */
int mayhap_may_contain_normalised(const mayhap_filter *filter, const char *text, size_t length,
                                  mayhap_error *error);

/* A password's digest, raw or in hex digits. These two never digest what they are given. */
int mayhap_may_contain_raw_digest(const mayhap_filter *filter, const void *digest, size_t length,
                                  mayhap_error *error);
int mayhap_may_contain_hex_digest(const mayhap_filter *filter, const char *digits, size_t length,
                                  mayhap_error *error);

/* The 4 or 16 bytes of an IP address in network order, for a `host` file. */
int mayhap_may_contain_address(const mayhap_filter *filter, const void *address, size_t length,
                               mayhap_error *error);

/* Tells the calls that take keys of any form which of the queries above to act as. */
typedef enum mayhap_form {
  MAYHAP_AS_WRITTEN = 0,
  MAYHAP_AS_BYTES = 1,
  MAYHAP_AS_U64 = 2, /* The 8 bytes of a uint64_t. */
  MAYHAP_AS_RAW_DIGEST = 3,
  MAYHAP_AS_HEX_DIGEST = 4,
  MAYHAP_AS_ADDRESS = 5
} mayhap_form;

/* Asks `count` keys that lie end to end. `lengths` may be NULL for MAYHAP_AS_U64. Returns `count`,
 * or else the index of the first key that failed, from which on all answers are true. */
size_t mayhap_may_contain_each(const mayhap_filter *filter, mayhap_form form, const void *keys,
                               const size_t *lengths, size_t count, bool *answers,
                               mayhap_error *error);

/* Facts. What these return lasts until the filter is reopened or closed. */

typedef struct mayhap_info {
  uint64_t id;   /* A member has its store's id and file_bytes. */
  uint64_t keys; /* The distinct keys that it was built from, or all those of a shared part. */
  uint64_t seed;
  uint64_t file_bytes;
  double false_positive_rate;
  const char *family;   /* "slide", "line", "gbf", "ribbon64" or "ribbon128" */
  const char *key_type; /* "text", "bytes", "hex", "u64" or "host" */
  const char *digest;   /* "sha1", "sha256", "md5", "ntlm" or NULL */
  uint32_t bits;        /* In a fingerprint. */
  uint32_t key_bytes;   /* The length of a `hex` key, or 0. */
  bool ignore_case;     /* Always true for `host`. */
  bool subdomains;      /* The bare names of a `host` file stand for the names below them too. */
  uint64_t added_keys;  /* The entries of the overrides, which overrule the filter. */
  uint64_t excepted_keys;
  uint64_t universe_keys; /* The number of keys among which it is exact, or 0. */
} mayhap_info;

/* NULL if the filter is. */
const mayhap_info *mayhap_get_info(const mayhap_filter *filter);

/* The label's value, or NULL. */
const char *mayhap_get_label(const mayhap_filter *filter, const char *name);

/* Stores, which hold many named filters. They open, reopen and close as filters do. */

typedef struct mayhap_store mayhap_store;

mayhap_store *mayhap_store_open(const char *path, mayhap_error *error);
mayhap_store *mayhap_store_open_lazily(const char *path, mayhap_error *error);
mayhap_store *mayhap_store_load(const char *path, mayhap_error *error);
mayhap_store *mayhap_store_wrap(const void *bytes, size_t length, mayhap_error *error);
int mayhap_store_reopen(mayhap_store *store, mayhap_error *error);
int mayhap_store_open_if_changed(const mayhap_store *store, mayhap_store **fresh,
                                 mayhap_error *error);
void mayhap_store_close(mayhap_store *store);

typedef struct mayhap_store_info {
  uint64_t id;
  uint64_t file_bytes;
  size_t members;
} mayhap_store_info;

const mayhap_store_info *mayhap_store_get_info(const mayhap_store *store);
const char *mayhap_store_get_label(const mayhap_store *store, const char *name);

enum { MAYHAP_NAME_BYTES = 256 }; /* Any member's name fits, with its terminator. */

/* Copies a member's name. Members are numbered from 0, in the byte order of their names. */
bool mayhap_store_name(const mayhap_store *store, size_t index, char name[MAYHAP_NAME_BYTES],
                       mayhap_error *error);

/* An ordinary filter, to be closed with mayhap_close. It shares the store's bytes, and keeps them
 * even if the store is reopened or closed. It cannot be reopened itself. */
mayhap_filter *mayhap_store_member(const mayhap_store *store, const char *name,
                                   mayhap_error *error);

/* Returns 0 if the key is certainly absent from every member, and otherwise 1. Unless `holders` is
 * NULL, it has `room` for all members, and holders[i] is set to whether member i may hold the key.
 * A query that fails returns 1, and sets them all. */
int mayhap_store_which(const mayhap_store *store, mayhap_form form, const void *key, size_t length,
                       bool *holders, size_t room, mayhap_error *error);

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
