#include "keys.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "digest.h"
#include "error.h"
#include "utf8.h"

enum { UUID_CHARACTERS = 36, SHORT_TEXT_BYTES = 1024 };

#define FAIL_KEY(error, ...) FAIL(error, MAYHAP_BAD_KEY, __VA_ARGS__)

const char *mh_key_type_name(const mh_header *header) {
  static const char *const names[] = {
      [KEY_TEXT] = "text", [KEY_BYTES] = "bytes", [KEY_HEX] = "hex", [KEY_U64] = "u64"};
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

static bool add(mh_keys *out, uint64_t key) {
  out->keys[out->count++] = key;
  return true;
}

static bool add_hash(mh_keys *out, const uint8_t *bytes, size_t length) {
  return add(out, XXH3_64bits(bytes, length));
}

/* <ctype.h> follows the locale, and keys must not. */
static bool is_space(uint8_t c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

static bool is_upper(uint8_t c) {
  return c >= 'A' && c <= 'Z';
}

static uint8_t to_lower(uint8_t c) {
  return is_upper(c) ? (uint8_t)(c - 'A' + 'a') : c;
}

static int hex_value(uint8_t c) {
  if (c >= '0' && c <= '9') return c - '0';
  c = to_lower(c);
  return c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

static mh_span stripped(mh_span text) {
  while (text.length > 0 && is_space(text.bytes[text.length - 1])) text.length--;
  for (; text.length > 0 && is_space(*text.bytes); text.length--) text.bytes++;
  return text;
}

static bool add_lowered(mh_span text, mh_keys *out, mayhap_error *error) {
  uint8_t short_text[SHORT_TEXT_BYTES];
  uint8_t *lowered = text.length <= sizeof short_text ? short_text : malloc(text.length);
  if (!lowered) return FAIL_MEMORY(error);
  memcpy(lowered, text.bytes, text.length);
  for (size_t i = 0; i < text.length; i++) lowered[i] = to_lower(lowered[i]);
  add_hash(out, lowered, text.length);
  if (lowered != short_text) free(lowered);
  return true;
}

static bool add_text(const mh_header *header, bool normalised, mh_span text, mh_keys *out,
                     mayhap_error *error) {
  text = stripped(text);
  bool ascii = true, has_upper = false, folded = header->normalisation == NORMALISE_FOLDED;
  for (size_t i = 0; i < text.length; i++) {
    if (text.bytes[i] == 0) return FAIL_KEY(error, "the text holds U+0000");
    ascii &= text.bytes[i] < 0x80;
    has_upper |= is_upper(text.bytes[i]);
  }
  if (!ascii) {
    if (!mh_is_utf8(text.bytes, text.length)) return FAIL_KEY(error, "the text is not UTF-8");
    /* A capital shows that the caller did not fold, whatever it vouches. */
    if (!normalised || (folded && has_upper)) {
      return FAIL(error, MAYHAP_NEEDS_NORMALISING,
                  "the text is not ASCII: pass %s to mayhap_may_contain_normalised",
                  folded ? "the NFC of the case folding of its NFD" : "its NFC");
    }
  }
  if (folded && has_upper) return add_lowered(text, out, error);
  return add_hash(out, text.bytes, text.length);
}

static bool add_raw_hex(const mh_header *header, mh_span raw, mh_keys *out, mayhap_error *error) {
  if (header->key_bytes != 0 && raw.length != header->key_bytes) {
    return FAIL_KEY(error, "the key has %zu bytes, but the filter's keys have %u", raw.length,
                    (unsigned)header->key_bytes);
  }
  if (raw.length < 1 || raw.length > MAX_HEX_BYTES) {
    return FAIL_KEY(error, "the key has %zu bytes, expected 1 to %d", raw.length, MAX_HEX_BYTES);
  }
  return add_hash(out, raw.bytes, raw.length);
}

static bool add_written_hex(const mh_header *header, mh_span text, mh_keys *out,
                            mayhap_error *error) {
  text = stripped(text);
  const uint8_t *s = text.bytes;
  bool uuid =
      text.length == UUID_CHARACTERS && s[8] == '-' && s[13] == '-' && s[18] == '-' && s[23] == '-';
  if (text.length > 2 * MAX_HEX_BYTES) {
    return FAIL_KEY(error, "the key is longer than %d hex digits", 2 * MAX_HEX_BYTES);
  }
  uint8_t raw[MAX_HEX_BYTES];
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

static bool add_password(const mh_header *header, mh_form form, mh_span password, mh_keys *out,
                         mayhap_error *error) {
  uint8_t digest[MAX_DIGEST_BYTES];
  if (mh_digests[header->digest].compute(password.bytes, password.length, digest)) {
    add_hash(out, digest, header->key_bytes);
  }
  if (password.length != header->key_bytes) {
    add_written_hex(header, password, out, NULL);
  } else if (form == AS_BYTES || !mh_is_utf8(password.bytes, password.length)) {
    add_hash(out, password.bytes, password.length);
  }
  return out->count > 0 || FAIL_KEY(error, "the password is not UTF-8, so it has no NTLM digest");
}

static bool add_decimal(mh_span text, mh_keys *out, mayhap_error *error) {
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
  return add(out, negative ? 0 - value : value);
}

bool mh_encode(const mh_header *header, mh_form form, mh_span query, mh_keys *out,
               mayhap_error *error) {
  out->count = 0;
  if (form == AS_RAW_DIGEST || form == AS_HEX_DIGEST) {
    if (header->key_type != KEY_HEX) {
      return FAIL_KEY(error, "the filter's keys are %s, not digests", mh_key_type_name(header));
    }
    return (form == AS_RAW_DIGEST ? add_raw_hex : add_written_hex)(header, query, out, error);
  }
  if (header->key_type == KEY_TEXT) {
    return add_text(header, form == AS_NORMALISED, query, out, error);
  }
  /* The other types take keys exactly as given, and normalising may have changed this one. */
  if (form == AS_NORMALISED) {
    return FAIL_KEY(error, "the filter's keys are %s, not text", mh_key_type_name(header));
  }
  if (header->key_type == KEY_BYTES) return add_hash(out, query.bytes, query.length);
  if (header->key_type == KEY_U64) {
    if (form == AS_BYTES) return FAIL_KEY(error, "the filter's keys are u64, not bytes");
    return add_decimal(query, out, error);
  }
  if (header->digest != DIGEST_NONE) return add_password(header, form, query, out, error);
  return (form == AS_BYTES ? add_raw_hex : add_written_hex)(header, query, out, error);
}
