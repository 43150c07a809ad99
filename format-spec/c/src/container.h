/* The container of FORMAT.md: header, section table, labels and checksums. */
#ifndef MAYHAP_CONTAINER_H
#define MAYHAP_CONTAINER_H

#include "bits.h"
#include "crc32c.h"
#include "mayhap.h"

enum {
  AT_VERSION = 8,
  AT_PREFIX_CRC = 12,
  PREFIX_BYTES = 16,
  AT_LENGTH = 16,
  AT_ID = 24,
  AT_ID_COPY = 32,
  AT_DESCRIPTION = 40,
  V1_AT_DESCRIPTION = 32,
  /* No body is shorter, so this much can be read before the length is known. */
  HEADER_BYTES = 128
};

/* These count from the start of the filter's description. */
enum {
  AT_KEYS = 0,
  AT_SEED = 8,
  AT_RATE = 16,
  AT_FAMILY = 24,
  AT_BITS = 25,
  AT_KEY_TYPE = 26,
  AT_KEY_HASH = 27,
  AT_NORMALISATION = 28,
  AT_DIGEST = 29,
  AT_KEY_BYTES = 30,
  AT_UNITS = 32,
  AT_SECTION_COUNT = 38,
  DESCRIPTION_BYTES = 40
};

enum { NAME_BYTES = 16, MAX_SECTIONS = 64, WORD_BYTES = 8, CACHE_LINE = 64 };
enum { CHUNK_BYTES = 4096, CHECKSUM_BYTES = 4 };
enum { MAX_BITS = 32, MAX_HEX_BYTES = 1024 };
#define MAX_COUNT (UINT64_C(1) << 40)

enum { FAMILY_LINE = 1, FAMILY_GBF, FAMILY_RIBBON64, FAMILY_RIBBON128, FAMILY_SLIDE };
enum { KEY_TEXT = 1, KEY_BYTES, KEY_HEX, KEY_U64, KEY_HOST };
enum { HASH_NONE, HASH_XXH3 };
enum { NORMALISE_NONE, NORMALISE_NFC, NORMALISE_FOLDED };
enum { DIGEST_NONE, DIGEST_SHA1, DIGEST_SHA256, DIGEST_MD5, DIGEST_NTLM };

/* The first 16 bytes of every file of each version. */
#define VERSION_1_PREFIX "\x89MAY\r\n\x1a\n\x01\0\0\0\x40\xbc\xa9\xfa"
#define VERSION_2_PREFIX "\x89MAY\r\n\x1a\n\x02\0\0\0\x79\x35\x8b\x98"

typedef struct {
  uint64_t keys, seed, units;
  double rate;
  uint8_t family, bits, key_type, key_hash, normalisation, digest;
  uint32_t key_bytes;
} mh_header;

typedef struct {
  char name[NAME_BYTES];
  const uint8_t *bytes;
  uint64_t length;
} mh_section;

/* The first section is the labels, and the last only marks the end. Optional ones are left out. */
typedef struct {
  mh_header header;
  bool is_v1;
  uint32_t section_count;
  mh_section sections[MAX_SECTIONS + 1];
} mh_container;

static inline uint64_t aligned(uint64_t offset, uint64_t alignment) {
  return ceil_div(offset, alignment) * alignment;
}

static inline bool all_zero(const uint8_t *bytes, uint64_t from, uint64_t to) {
  while (from < to && bytes[from] == 0) from++;
  return from >= to;
}

static inline uint32_t chunk_checksum(const uint8_t *file, uint64_t body, uint64_t id, uint64_t i) {
  uint64_t start = i * CHUNK_BYTES;
  size_t length = body - start < CHUNK_BYTES ? (size_t)(body - start) : CHUNK_BYTES;
  return mh_crc32c(file + start, length) ^ (uint32_t)mix(id + (i + 1) * M2);
}

/* A value outside its range makes the file damaged, and a code outside its range makes it newer. */
bool mh_in_range(const char *field, uint64_t value, uint64_t min, uint64_t max,
                 mayhap_error *error);
bool mh_known(const char *field, uint32_t code, uint32_t first, uint32_t last, mayhap_error *error);

/* Judges the first PREFIX_BYTES of a file, or all of a shorter one. */
bool mh_check_prefix(const uint8_t *file, size_t length, mayhap_error *error);

/* Judges the prefix, and then the length that the first HEADER_BYTES state. */
bool mh_check_length(const uint8_t *file, uint64_t length, mayhap_error *error);

/* Lays out a file without labels around a family's sections, and works out its id. Returns memory
 * to free, or NULL if there is too little. */
uint8_t *mh_write_container(const mh_header *header, const mh_section *sections, uint32_t count,
                            size_t *length);

#endif
