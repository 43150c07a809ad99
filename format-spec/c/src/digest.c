/* libmd has all four, and unlike OpenSSL 3 it needs no provider loaded for MD4. */
#include "digest.h"

#include <md4.h>
#include <md5.h>
#include <sha1.h>
#include <sha2.h>

#include "utf8.h"

static bool sha1(const uint8_t *password, size_t length, uint8_t *digest) {
  SHA1_CTX context;
  SHA1Init(&context);
  SHA1Update(&context, password, length);
  SHA1Final(digest, &context);
  return true;
}

static bool sha256(const uint8_t *password, size_t length, uint8_t *digest) {
  SHA2_CTX context;
  SHA256Init(&context);
  SHA256Update(&context, password, length);
  SHA256Final(digest, &context);
  return true;
}

static bool md5(const uint8_t *password, size_t length, uint8_t *digest) {
  MD5_CTX context;
  MD5Init(&context);
  MD5Update(&context, password, length);
  MD5Final(digest, &context);
  return true;
}

static void add_utf16_unit(MD4_CTX *context, uint32_t unit) {
  uint8_t bytes[2];
  store(bytes, unit, sizeof bytes);
  MD4Update(context, bytes, sizeof bytes);
}

static bool ntlm(const uint8_t *password, size_t length, uint8_t *digest) {
  MD4_CTX context;
  MD4Init(&context);
  bool well_formed = true;
  for (size_t at = 0; at < length;) {
    uint32_t c;
    well_formed = mh_next_character(password, length, &at, &c);
    if (!well_formed) break;
    if (c > 0xffff) add_utf16_unit(&context, 0xd800 + ((c - 0x10000) >> 10));
    add_utf16_unit(&context, c > 0xffff ? 0xdc00 + (c & 0x3ff) : c);
  }
  MD4Final(digest, &context);
  return well_formed;
}

const mh_digest mh_digests[DIGEST_NTLM + 1] = {
    [DIGEST_SHA1] = {"sha1", SHA1_DIGEST_LENGTH, sha1},
    [DIGEST_SHA256] = {"sha256", SHA256_DIGEST_LENGTH, sha256},
    [DIGEST_MD5] = {"md5", MD5_DIGEST_LENGTH, md5},
    [DIGEST_NTLM] = {"ntlm", MD4_DIGEST_LENGTH, ntlm}};
