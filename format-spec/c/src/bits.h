/* The arithmetic of FORMAT.md, and little-endian access at any alignment. */
#ifndef MAYHAP_BITS_H
#define MAYHAP_BITS_H

#include <stdint.h>

#define GUARD UINT64_C(0x2545f4914f6cdd1d)
#define M1 UINT64_C(0xc28f82822b650bed)
#define M2 UINT64_C(0x9e3779b97f4a7c15)

static inline uint64_t scatter(uint64_t h) {
  h = (h ^ h >> 33) * UINT64_C(0xff51afd7ed558ccd);
  return (h ^ h >> 33) * UINT64_C(0xc4ceb9fe1a85ec53);
}

static inline uint64_t mix(uint64_t h) {
  h = scatter(h);
  return h ^ h >> 33;
}

static inline uint64_t mulhi(uint64_t a, uint64_t b) {
#if defined(__SIZEOF_INT128__) && !defined(MAYHAP_PORTABLE)
  return (uint64_t)(__extension__(unsigned __int128) a * b >> 64);
#else
  uint64_t a0 = a & UINT32_MAX, a1 = a >> 32, b0 = b & UINT32_MAX, b1 = b >> 32;
  uint64_t middle = a1 * b0 + (a0 * b0 >> 32);
  return a1 * b1 + (middle >> 32) + (((middle & UINT32_MAX) + a0 * b1) >> 32);
#endif
}

static inline uint64_t ceil_div(uint64_t a, uint64_t b) {
  return a / b + (a % b != 0);
}

/* Compilers make one load of each of these. */
static inline uint32_t load16(const uint8_t *p) {
  return (uint32_t)p[0] | (uint32_t)p[1] << 8;
}

static inline uint32_t load32(const uint8_t *p) {
  return load16(p) | load16(p + 2) << 16;
}

static inline uint64_t load64(const uint8_t *p) {
  return load32(p) | (uint64_t)load32(p + 4) << 32;
}

static inline void store(uint8_t *p, uint64_t value, unsigned bytes) {
  for (unsigned i = 0; i < bytes; i++) p[i] = (uint8_t)(value >> 8 * i);
}

/* Keeps the compiler from reading a value again after it was checked: a mapping can change. */
static inline uint64_t pinned(uint64_t value) {
  __asm__("" : "+r"(value));
  return value;
}

#endif
