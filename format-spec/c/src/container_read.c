#include <inttypes.h>
#include <string.h>

#include "container.h"
#include "error.h"
#include "utf8.h"

#define MAX_LENGTH (UINT64_C(1) << 44)
#define MAX_COUNT (UINT64_C(1) << 40)
enum { MAGIC_BYTES = 8, MAGIC_NAME_BYTES = 4, MAX_LABEL_BYTES = 65536 };

static bool all_zero(const uint8_t *bytes, uint64_t from, uint64_t to) {
  while (from < to && bytes[from] == 0) from++;
  return from >= to;
}

static bool in_range(const char *field, uint64_t value, uint64_t min, uint64_t max,
                     mayhap_error *error) {
  if (value >= min && value <= max) return true;
  return FAIL_DAMAGED(error, "%s is %" PRIu64 ", expected %" PRIu64 " to %" PRIu64, field, value,
                      min, max);
}

bool mh_check_prefix(const uint8_t *file, size_t length, mayhap_error *error) {
  static const char sound[] = VERSION_1_PREFIX;
  if (length == 0) return FAIL(error, MAYHAP_NOT_A_FILTER, "not a Mayhap filter: it is empty");
  if (memcmp(file, sound, length < MAGIC_BYTES ? length : MAGIC_BYTES) != 0) {
    if (length >= MAGIC_NAME_BYTES && memcmp(file, sound, MAGIC_NAME_BYTES) == 0) {
      return FAIL_DAMAGED(error, "the magic number is altered, as by a transfer in text mode");
    }
    if (length >= PREFIX_BYTES &&
        memcmp(file + MAGIC_BYTES, &sound[MAGIC_BYTES], PREFIX_BYTES - MAGIC_BYTES) == 0) {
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
  if (version != 1) {
    return FAIL(error, MAYHAP_NEWER,
                "from a newer Mayhap: the format version is %" PRIu32 ", and this library reads 1",
                version);
  }
  return true;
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
  return in_range("the length", length, HEADER_BYTES + CHECKSUM_BYTES, MAX_LENGTH, error);
}

static bool check_chunks(const uint8_t *file, uint64_t body, uint64_t id, mayhap_error *error) {
  for (uint64_t i = 0; i * CHUNK_BYTES < body; i++) {
    uint32_t stored = load32(file + body + CHECKSUM_BYTES * i);
    uint32_t found = chunk_checksum(file, body, id, i);
    if (stored != found) {
      return FAIL_DAMAGED(error,
                          "the chunk at byte %" PRIu64 " has the checksum %08" PRIx32
                          ", expected %08" PRIx32,
                          i * CHUNK_BYTES, found, stored);
    }
  }
  return true;
}

static bool read_header(const uint8_t *file, mh_container *out, mayhap_error *error) {
  mh_header *header = &out->header;
  uint64_t rate_bits = load64(file + AT_RATE);
  memcpy(&header->rate, &rate_bits, sizeof rate_bits);
  header->keys = load64(file + AT_KEYS);
  header->seed = load64(file + AT_SEED);
  header->units = load64(file + AT_UNITS);
  header->family = file[AT_FAMILY];
  header->bits = file[AT_BITS];
  header->key_type = file[AT_KEY_TYPE];
  header->key_hash = file[AT_KEY_HASH];
  header->normalisation = file[AT_NORMALISATION];
  header->digest = file[AT_DIGEST];
  header->key_bytes = load16(file + AT_KEY_BYTES);
  out->section_count = load32(file + AT_SECTION_COUNT);

  if (!(header->rate >= 0 && header->rate <= 1)) {
    return FAIL_DAMAGED(error, "the false positive rate is %g, expected 0 to 1", header->rate);
  }
  if (!all_zero(file, AT_RESERVED, HEADER_BYTES)) {
    return FAIL_DAMAGED(error, "the header's reserved bytes are not zero");
  }
  return in_range("the number of keys", header->keys, 0, MAX_COUNT, error) &&
         in_range("the number of units", header->units, 1, MAX_COUNT, error) &&
         in_range("the number of sections", out->section_count, 2, MAX_SECTIONS, error);
}

static bool read_name(const uint8_t *entry, char name[NAME_BYTES]) {
  memcpy(name, entry, NAME_BYTES);
  if (name[NAME_BYTES - 1] != '\0') return false;
  size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789");
  return length > 0 && all_zero((const uint8_t *)name, length, NAME_BYTES);
}

static bool read_table(const uint8_t *file, uint64_t length, uint64_t body, mh_container *out,
                       mayhap_error *error) {
  uint64_t end = HEADER_BYTES + (uint64_t)ENTRY_BYTES * out->section_count;
  if (end > body) return FAIL_DAMAGED(error, "the section table runs past the body");
  for (uint32_t i = 0; i < out->section_count; i++) {
    const uint8_t *entry = file + HEADER_BYTES + ENTRY_BYTES * i;
    mh_section *section = &out->sections[i];
    if (!read_name(entry, section->name)) {
      return FAIL_DAMAGED(error, "section %" PRIu32 " has an illegal name", i);
    }
    uint64_t offset = aligned(end), stated = load64(entry + AT_SECTION_OFFSET);
    if (stated != offset) {
      return FAIL_DAMAGED(error, "section %s starts at %" PRIu64 ", expected %" PRIu64,
                          section->name, stated, offset);
    }
    section->length = pinned(load64(entry + AT_SECTION_LENGTH));
    bool last = i + 1 == out->section_count;
    if (last ? offset != body || section->length != length - body
             : section->length > body - offset) {
      return FAIL_DAMAGED(error, "section %s, of %" PRIu64 " bytes, does not fit the file",
                          section->name, section->length);
    }
    if (!all_zero(file, end, offset)) {
      return FAIL_DAMAGED(error, "the padding before section %s is not zero", section->name);
    }
    section->bytes = file + offset;
    end = offset + section->length;
  }
  const char *first = out->sections[0].name, *last = out->sections[out->section_count - 1].name;
  if (strcmp(first, "labels") != 0 || strcmp(last, "checksums") != 0) {
    return FAIL_DAMAGED(error, "the sections run from %s to %s, expected labels to checksums",
                        first, last);
  }
  return true;
}

static bool check_labels(const mh_section *labels, mayhap_error *error) {
  if (!in_range("the length of the labels", labels->length, 0, MAX_LABEL_BYTES, error)) {
    return false;
  }
  const uint8_t *at = labels->bytes, *end = at + labels->length, *previous = NULL;
  if (!mh_is_utf8(at, (size_t)labels->length)) return FAIL_DAMAGED(error, "a label is not UTF-8");
  while (at < end) {
    const uint8_t *name_end = memchr(at, 0, (size_t)(end - at));
    const uint8_t *value_end =
        name_end ? memchr(name_end + 1, 0, (size_t)(end - name_end - 1)) : NULL;
    if (!value_end) return FAIL_DAMAGED(error, "the last label is cut off");
    if (name_end == at) return FAIL_DAMAGED(error, "a label has no name");
    if (previous && strncmp((const char *)previous, (const char *)at, (size_t)(end - at)) >= 0) {
      return FAIL_DAMAGED(error, "the labels' names are out of order");
    }
    previous = at;
    at = value_end + 1;
  }
  return true;
}

static bool known(const char *field, int code, int first, int last, mayhap_error *error) {
  if (code >= first && code <= last) return true;
  return FAIL(error, MAYHAP_NEWER,
              "from a newer Mayhap: the %s is %d, and this library knows %d to %d", field, code,
              first, last);
}

static bool check_codes(const mh_header *header, mayhap_error *error) {
  return known("family", header->family, FAMILY_LINE, FAMILY_RIBBON128, error) &&
         known("key type", header->key_type, KEY_TEXT, KEY_U64, error) &&
         known("key hash", header->key_hash, HASH_NONE, HASH_XXH3, error) &&
         known("normalisation", header->normalisation, NORMALISE_NONE, NORMALISE_FOLDED, error) &&
         known("digest", header->digest, DIGEST_NONE, DIGEST_NTLM, error);
}

bool mh_read_container(const uint8_t *file, size_t length, mh_container *out, mayhap_error *error) {
  if (!mh_check_length(file, length, error)) return false;
  uint64_t chunks = ceil_div(length, CHUNK_BYTES + CHECKSUM_BYTES);
  uint64_t body = length - CHECKSUM_BYTES * chunks;
  if (body % ALIGNMENT != 0 || ceil_div(body, CHUNK_BYTES) != chunks) {
    return FAIL_DAMAGED(error, "no body and checksums add up to its length, %zu", length);
  }
  out->header.id = pinned(load64(file + AT_ID));
  return check_chunks(file, body, out->header.id, error) && read_header(file, out, error) &&
         read_table(file, length, body, out, error) && check_labels(&out->sections[0], error) &&
         check_codes(&out->header, error) &&
         in_range("the number of fingerprint bits", out->header.bits, 1, MAX_BITS, error);
}
