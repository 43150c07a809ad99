/* Runs of bytes, read as ASCII. <ctype.h> follows the locale, and keys must not. */
#ifndef MAYHAP_SPAN_H
#define MAYHAP_SPAN_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
  const uint8_t *bytes;
  size_t length;
} mh_span;

static inline mh_span before(mh_span span, size_t end) {
  return (mh_span){span.bytes, end};
}

static inline mh_span after(mh_span span, size_t start) {
  return (mh_span){span.bytes + start, span.length - start};
}

/* In byte order, where a prefix comes first. */
static inline int compare_spans(mh_span a, mh_span b) {
  size_t shared = a.length < b.length ? a.length : b.length;
  int order = shared == 0 ? 0 : memcmp(a.bytes, b.bytes, shared);
  return order != 0 ? order : (a.length > b.length) - (a.length < b.length);
}

static inline bool is_space(uint8_t c) {
  return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool is_digit(uint8_t c) {
  return c >= '0' && c <= '9';
}

static inline bool is_upper(uint8_t c) {
  return c >= 'A' && c <= 'Z';
}

static inline uint8_t to_lower(uint8_t c) {
  return is_upper(c) ? (uint8_t)(c - 'A' + 'a') : c;
}

static inline bool is_letter(uint8_t c) {
  return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

static inline bool is_one_of(uint8_t c, const char *set) {
  return c != 0 && strchr(set, c) != NULL;
}

static inline int hex_value(uint8_t c) {
  if (is_digit(c)) return c - '0';
  c = to_lower(c);
  return c >= 'a' && c <= 'f' ? c - 'a' + 10 : -1;
}

static inline mh_span stripped(mh_span text) {
  while (text.length > 0 && is_space(text.bytes[text.length - 1])) text.length--;
  for (; text.length > 0 && is_space(*text.bytes); text.length--) text.bytes++;
  return text;
}

#endif
