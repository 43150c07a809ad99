/* The C library's decoders follow the locale, which belongs to the program. */
#include "utf8.h"

bool mh_next_character(const uint8_t *text, size_t length, size_t *at, uint32_t *character) {
  static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
  uint32_t c = text[(*at)++];
  if (c >= 0x80) {
    size_t more = c >= 0xf0 ? 3 : c >= 0xe0 ? 2 : 1;
    if (c < 0xc0 || c >= 0xf8 || more > length - *at) return false;
    c &= 0x3fu >> more;
    for (size_t i = 0; i < more; i++) {
      uint32_t next = text[(*at)++];
      if ((next & 0xc0) != 0x80) return false;
      c = c << 6 | (next & 0x3f);
    }
    if (c < smallest[more] || c > 0x10ffff || (c >= 0xd800 && c <= 0xdfff)) return false;
  }
  *character = c;
  return true;
}

bool mh_is_utf8(const uint8_t *text, size_t length) {
  uint32_t character;
  for (size_t at = 0; at < length;) {
    if (!mh_next_character(text, length, &at, &character)) return false;
  }
  return true;
}
