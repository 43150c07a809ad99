#include "keys.h"

#include <string.h>
#include <xxhash.h>

#include "error.h"
#include "text.h"
#include "utf8.h"

enum { UUID_CHARACTERS = 36 };

const char *mh_key_type_name(const mh_header *header) {
  static const char *const names[] = {[KEY_TEXT] = "text",
                                      [KEY_BYTES] = "bytes",
                                      [KEY_HEX] = "hex",
                                      [KEY_U64] = "u64",
                                      [KEY_HOST] = "host"};
  return names[header->key_type];
}

static bool key_length_fits(const mh_header *header) {
  if (header->key_type != KEY_HEX) return header->key_bytes == 0 && header->digest == DIGEST_NONE;
  if (header->digest != DIGEST_NONE) return header->key_bytes == mh_digests[header->digest].bytes;
  return header->key_bytes <= MAX_HEX_BYTES && (header->key_bytes > 0 || header->keys == 0);
}

bool mh_check_key_fields(const mh_header *header, mayhap_error *error) {
  if ((header->key_hash == HASH_NONE) == (header->key_type == KEY_U64) &&
      (header->normalisation != NORMALISE_NONE) == (header->key_type == KEY_TEXT) &&
      key_length_fits(header)) {
    return true;
  }
  return FAIL_DAMAGED(error, "%s keys cannot have hash %d, normalisation %d, digest %d, length %u",
                      mh_key_type_name(header), header->key_hash, header->normalisation,
                      header->digest, (unsigned)header->key_bytes);
}

bool mh_same_key_rules(const mh_header *a, const mh_header *b) {
  return a->key_type == b->key_type && a->normalisation == b->normalisation &&
         a->digest == b->digest &&
         (a->key_bytes == b->key_bytes || a->key_bytes == 0 || b->key_bytes == 0);
}

static bool add(mh_key *out, uint64_t key, mh_span spelling) {
  out->probes[out->count++] = (mh_probe){.key = key, .body = spelling};
  return true;
}

static bool add_hash(mh_key *out, mh_span spelling) {
  return add(out, XXH3_64bits(spelling.bytes, spelling.length), spelling);
}

static bool add_text(const mh_header *header, mh_span text, mh_key *out, mayhap_error *error) {
  text = stripped(text);
  return mh_prepare_text(&text, header->normalisation == NORMALISE_FOLDED, &out->buffer, error) &&
         add_hash(out, text);
}

static bool add_raw_hex(const mh_header *header, mh_span raw, mh_key *out, mayhap_error *error) {
  if (header->key_bytes != 0 && raw.length != header->key_bytes) {
    return FAIL_KEY(error, "the key has %zu bytes, but the filter's keys have %u", raw.length,
                    (unsigned)header->key_bytes);
  }
  if (raw.length < 1 || raw.length > MAX_HEX_BYTES) {
    return FAIL_KEY(error, "the key has %zu bytes, expected 1 to %d", raw.length, MAX_HEX_BYTES);
  }
  return add_hash(out, raw);
}

static bool add_written_hex(const mh_header *header, mh_span text, mh_key *out,
                            mayhap_error *error) {
  text = stripped(text);
  const uint8_t *s = text.bytes;
  bool uuid =
      text.length == UUID_CHARACTERS && s[8] == '-' && s[13] == '-' && s[18] == '-' && s[23] == '-';
  if (text.length > 2 * MAX_HEX_BYTES) {
    return FAIL_KEY(error, "the key is longer than %d hex digits", 2 * MAX_HEX_BYTES);
  }
  uint8_t *raw = (uint8_t *)out->buffer.room;
  size_t digits = 0;
  for (size_t i = 0; i < text.length; i++) {
    if (uuid && (i == 8 || i == 13 || i == 18 || i == 23)) continue;
    int value = hex_value(s[i]);
    if (value < 0) return FAIL_KEY(error, "character %zu of the key is not a hex digit", i + 1);
    raw[digits / 2] = (uint8_t)(digits % 2 ? raw[digits / 2] << 4 | value : value);
    digits++;
  }
  if (digits % 2) return FAIL_KEY(error, "the key has an odd number of hex digits, %zu", digits);
  return add_raw_hex(header, (mh_span){raw, digits / 2}, out, error);
}

static bool add_password(const mh_header *header, mayhap_form form, mh_span password, mh_key *out,
                         mayhap_error *error) {
  if (mh_digests[header->digest].compute(password.bytes, password.length, out->digest)) {
    add_hash(out, (mh_span){out->digest, header->key_bytes});
  }
  if (password.length != header->key_bytes) {
    add_written_hex(header, password, out, NULL);
  } else if (form == MAYHAP_AS_BYTES || !mh_is_utf8(password.bytes, password.length)) {
    add_hash(out, password);
  }
  return out->count > 0 || FAIL_KEY(error, "the password is not UTF-8, so it has no NTLM digest");
}

static bool add_decimal(mh_span text, mh_key *out, mayhap_error *error) {
  text = stripped(text);
  bool negative = text.length > 0 && text.bytes[0] == '-';
  size_t at = negative || (text.length > 0 && text.bytes[0] == '+');
  if (at == text.length) return FAIL_KEY(error, "the key has no digits");
  uint64_t value = 0, limit = negative ? UINT64_C(1) << 63 : UINT64_MAX;
  for (; at < text.length; at++) {
    unsigned digit = (unsigned)text.bytes[at] - '0';
    if (digit > 9) return FAIL_KEY(error, "character %zu of the key is not a digit", at + 1);
    if (value > (limit - digit) / 10) return FAIL_KEY(error, "the key does not fit in 64 bits");
    value = 10 * value + digit;
  }
  return add(out, negative ? 0 - value : value, (mh_span){NULL, 0});
}

static bool add_integer(mh_span native, mh_key *out, mayhap_error *error) {
  uint64_t key;
  if (native.length != sizeof key)
    return FAIL_KEY(error, "the integer has %zu bytes, expected 8", native.length);
  memcpy(&key, native.bytes, sizeof key);
  return add(out, key, (mh_span){NULL, 0});
}

static bool add_string(const mh_header *header, mayhap_form form, mh_span string, mh_key *out,
                       mayhap_error *error) {
  switch (header->key_type) {
    case KEY_TEXT:
      return add_text(header, string, out, error);
    case KEY_BYTES:
      return add_hash(out, string);
    case KEY_HOST:
      return mh_parse_host(string, &out->host, error);
    case KEY_HEX:
      if (header->digest != DIGEST_NONE) return add_password(header, form, string, out, error);
      return (form == MAYHAP_AS_BYTES ? add_raw_hex : add_written_hex)(header, string, out, error);
    default:
      if (form == MAYHAP_AS_BYTES) return FAIL_KEY(error, "the filter's keys are u64, not bytes");
      return add_decimal(string, out, error);
  }
}

bool mh_require_key_type(const mh_header *header, uint8_t key_type, const char *given,
                         mayhap_error *error) {
  return header->key_type == key_type ||
         FAIL_KEY(error, "the filter's keys are %s, not %s", mh_key_type_name(header), given);
}

static bool encode(const mh_header *header, mayhap_form form, mh_span given, mh_key *out,
                   mayhap_error *error) {
  switch (form) {
    case MAYHAP_AS_WRITTEN:
    case MAYHAP_AS_BYTES:
      return add_string(header, form, given, out, error);
    case MAYHAP_AS_U64:
      return mh_require_key_type(header, KEY_U64, "u64", error) && add_integer(given, out, error);
    case MAYHAP_AS_RAW_DIGEST:
      return mh_require_key_type(header, KEY_HEX, "digests", error) &&
             add_raw_hex(header, given, out, error);
    case MAYHAP_AS_HEX_DIGEST:
      return mh_require_key_type(header, KEY_HEX, "digests", error) &&
             add_written_hex(header, given, out, error);
    case MAYHAP_AS_ADDRESS:
      return mh_require_key_type(header, KEY_HOST, "addresses", error) &&
             mh_take_address(given, &out->host, error);
  }
  return FAIL(error, MAYHAP_MISUSE, "the form of the key is %d, which is no mayhap_form",
              (int)form);
}

/* What follows a string's byte order marks. Binary keys start with those bytes by chance. */
static mh_span without_marks(const mh_header *header, mayhap_form form, mh_span given) {
  if (header->key_type == KEY_TEXT) {
    given = stripped(given);
  } else if (form != MAYHAP_AS_WRITTEN || header->key_type == KEY_HOST) {
    return (mh_span){NULL, 0};
  }
  mh_span rest = given;
  while (rest.length >= 3 && memcmp(rest.bytes, "\xef\xbb\xbf", 3) == 0) rest = after(rest, 3);
  return rest.length < given.length ? rest : (mh_span){NULL, 0};
}

bool mh_encode(const mh_header *header, mayhap_form form, const void *bytes, size_t length,
               mh_query *out, mayhap_error *error) {
  out->key.count = out->unmarked.count = 0;
  out->key.buffer.heap = out->unmarked.buffer.heap = NULL;
  if (!bytes && length > 0) return FAIL_NULL(error, "the key");
  mh_span given = {bytes ? bytes : (const void *)"", length};
  if (!encode(header, form, given, &out->key, error)) return false;
  mh_span rest = without_marks(header, form, given);
  return !rest.bytes || encode(header, form, rest, &out->unmarked, error);
}

void mh_discard(mh_query *query) {
  free(query->key.buffer.heap);
  free(query->unmarked.buffer.heap);
}
