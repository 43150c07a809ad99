#include "container_read.h"

#include <inttypes.h>
#include <string.h>

#include "error.h"
#include "labels.h"
#include "section_table.h"

#define V2_UNITS_MASK ((UINT64_C(1) << 48) - 1)
#define MAX_LENGTH (UINT64_C(1) << 44)
enum { MAGIC_BYTES = 8, MAGIC_NAME_BYTES = 4 };

bool mh_in_range(const char *field, uint64_t value, uint64_t min, uint64_t max,
                 mayhap_error *error) {
  if (value >= min && value <= max) return true;
  return FAIL_DAMAGED(error, "%s is %" PRIu64 ", expected %" PRIu64 " to %" PRIu64, field, value,
                      min, max);
}

bool mh_known(const char *field, uint32_t code, uint32_t first, uint32_t last,
              mayhap_error *error) {
  if (code >= first && code <= last) return true;
  return FAIL(error, MAYHAP_NEWER,
              "from a newer Mayhap: the %s is %" PRIu32 ", and this library knows %" PRIu32
              " to %" PRIu32,
              field, code, first, last);
}

static bool has_version_of(const uint8_t *file, const char *prefix) {
  return memcmp(file + MAGIC_BYTES, prefix + MAGIC_BYTES, PREFIX_BYTES - MAGIC_BYTES) == 0;
}

bool mh_check_prefix(const uint8_t *file, size_t length, mayhap_error *error) {
  static const char sound[] = VERSION_2_PREFIX;
  if (length == 0) return FAIL(error, MAYHAP_NOT_A_FILTER, "not a Mayhap filter: it is empty");
  if (memcmp(file, sound, length < MAGIC_BYTES ? length : MAGIC_BYTES) != 0) {
    if (length >= MAGIC_NAME_BYTES && memcmp(file, sound, MAGIC_NAME_BYTES) == 0) {
      return FAIL_DAMAGED(error, "the magic number is altered, as by a transfer in text mode");
    }
    if (length >= PREFIX_BYTES &&
        (has_version_of(file, VERSION_1_PREFIX) || has_version_of(file, VERSION_2_PREFIX))) {
      return FAIL_DAMAGED(error, "the magic number is altered");
    }
    return FAIL(error, MAYHAP_NOT_A_FILTER, "not a Mayhap filter: it lacks the magic number");
  }
  if (length < PREFIX_BYTES) return FAIL_DAMAGED(error, "it is cut off after %zu bytes", length);
  uint32_t version = load32(file + AT_VERSION);
  if (version == 0) return FAIL_DAMAGED(error, "the format version is 0");
  if (load32(file + AT_PREFIX_CRC) != mh_crc32c(file, AT_PREFIX_CRC)) {
    return FAIL_DAMAGED(error, "the format version fails its checksum");
  }
  return mh_known("format version", version, 1, 2, error);
}

bool mh_check_length(const uint8_t *file, uint64_t length, mayhap_error *error) {
  if (!mh_check_prefix(file, length < PREFIX_BYTES ? (size_t)length : PREFIX_BYTES, error)) {
    return false;
  }
  if (length < HEADER_BYTES) {
    return FAIL_DAMAGED(error, "it is cut off after %" PRIu64 " bytes", length);
  }
  uint64_t stated = load64(file + AT_LENGTH);
  if (stated != length) {
    return FAIL_DAMAGED(error, "it has %" PRIu64 " bytes, but its header states %" PRIu64, length,
                        stated);
  }
  return mh_in_range("the length", length, HEADER_BYTES + CHECKSUM_BYTES, MAX_LENGTH, error);
}

static bool read_table(const mh_image *image, mh_container *out, mayhap_error *error) {
  if (out->is_v1) return mh_read_table_v1(image->file, image->length, image->body, out, error);
  if (load64(image->file + AT_ID_COPY) != image->id) {
    return FAIL_DAMAGED(error, "the two copies of the id differ");
  }
  return mh_read_table_v2(image->file, image->body, out, error);
}

static bool check_kind(const mh_container *container, mh_kind wanted, mayhap_error *error) {
  bool is_store = !container->is_v1 && container->section_count > 1 &&
                  strcmp(container->sections[1].name, "index") == 0;
  if (is_store == (wanted == A_STORE)) return true;
  return FAIL(error, MAYHAP_NOT_A_FILTER, "%s",
              is_store ? "it is a store of filters, not one filter: use mayhap_store_open"
                       : "it is one filter, not a store: use mayhap_open");
}

static bool read_description(const uint8_t *from, bool is_v1, mh_header *header,
                             mayhap_error *error) {
  uint64_t rate_bits = load64(from + AT_RATE);
  memcpy(&header->rate, &rate_bits, sizeof rate_bits);
  header->keys = load64(from + AT_KEYS);
  header->seed = load64(from + AT_SEED);
  header->units = load64(from + AT_UNITS) & (is_v1 ? UINT64_MAX : V2_UNITS_MASK);
  header->family = from[AT_FAMILY];
  header->bits = from[AT_BITS];
  header->key_type = from[AT_KEY_TYPE];
  header->key_hash = from[AT_KEY_HASH];
  header->normalisation = from[AT_NORMALISATION];
  header->digest = from[AT_DIGEST];
  header->key_bytes = load16(from + AT_KEY_BYTES);

  if (!(header->rate >= 0 && header->rate <= 1)) {
    return FAIL_DAMAGED(error, "the false positive rate is %g, expected 0 to 1", header->rate);
  }
  return mh_in_range("the number of keys", header->keys, 0, MAX_COUNT, error) &&
         mh_in_range("the number of units", header->units, 1, MAX_COUNT, error);
}

static bool check_codes(const mh_header *header, bool is_v1, mayhap_error *error) {
  return mh_known("family", header->family, FAMILY_LINE, is_v1 ? FAMILY_RIBBON128 : FAMILY_SLIDE,
                  error) &&
         mh_known("key type", header->key_type, KEY_TEXT, is_v1 ? KEY_U64 : KEY_HOST, error) &&
         mh_known("key hash", header->key_hash, HASH_NONE, HASH_XXH3, error) &&
         mh_known("normalisation", header->normalisation, NORMALISE_NONE, NORMALISE_FOLDED,
                  error) &&
         mh_known("digest", header->digest, DIGEST_NONE, DIGEST_NTLM, error);
}

bool mh_read_container(mh_image *image, mh_kind wanted, mh_container *out, mayhap_error *error) {
  size_t length = image->length;
  if (!mh_check_length(image->file, length, error)) return false;
  uint64_t chunks = ceil_div(length, CHUNK_BYTES + CHECKSUM_BYTES);
  uint64_t body = length - CHECKSUM_BYTES * chunks;
  out->is_v1 = pinned(load32(image->file + AT_VERSION)) == 1;
  if (body % (out->is_v1 ? CACHE_LINE : WORD_BYTES) != 0 || ceil_div(body, CHUNK_BYTES) != chunks) {
    return FAIL_DAMAGED(error, "no body and checksums add up to its length, %zu", length);
  }
  image->body = body;
  image->id = pinned(load64(image->file + AT_ID));
  return mh_check_chunk(image, 0, error) && read_table(image, out, error) &&
         check_kind(out, wanted, error) && mh_check_body(image, error);
}

bool mh_read_description(const mh_image *image, const uint8_t *description, mh_container *container,
                         mayhap_error *error) {
  mh_header *header = &container->header;
  return read_description(description, container->is_v1, header, error) &&
         mh_check_labels(image, &container->sections[0], error) &&
         check_codes(header, container->is_v1, error) &&
         mh_in_range("the number of fingerprint bits", header->bits, 1, MAX_BITS, error);
}
