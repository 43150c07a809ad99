/* CRC-32C: by the processor's instruction where it has one, and otherwise by tables. */
#include "crc32c.h"

#include <pthread.h>

#include "bits.h"

#if defined(__x86_64__) && !defined(MAYHAP_PORTABLE)
#define CRC_TARGET "sse4.2"
#define CRC_AVAILABLE __builtin_cpu_supports("sse4.2")
#define CRC_WORD (uint32_t) __builtin_ia32_crc32di
#define CRC_BYTE __builtin_ia32_crc32qi
#elif defined(__aarch64__) && !defined(MAYHAP_PORTABLE)
#ifdef __clang__
#define CRC_TARGET "crc"
#define CRC_WORD __builtin_arm_crc32cd
#define CRC_BYTE __builtin_arm_crc32cb
#else
#define CRC_TARGET "+crc"
#define CRC_WORD __builtin_aarch64_crc32cx
#define CRC_BYTE __builtin_aarch64_crc32cb
#endif
#if defined(__ARM_FEATURE_CRC32)
#define CRC_AVAILABLE 1
#elif defined(__linux__)
#include <sys/auxv.h>
#define CRC_AVAILABLE (getauxval(AT_HWCAP) & HWCAP_CRC32)
#endif
#endif

#define REVERSED_POLYNOMIAL UINT32_C(0x82f63b78)

/* tables[k][b] is the CRC of the byte b followed by k zeros. */
static uint32_t tables[8][256];
static uint32_t (*update)(uint32_t crc, const uint8_t *p, size_t length);
static pthread_once_t chosen = PTHREAD_ONCE_INIT;

#ifdef CRC_AVAILABLE
__attribute__((target(CRC_TARGET))) static uint32_t by_instruction(uint32_t crc, const uint8_t *p,
                                                                   size_t length) {
  for (; length >= 8; p += 8, length -= 8) crc = CRC_WORD(crc, load64(p));
  for (; length > 0; p++, length--) crc = CRC_BYTE(crc, *p);
  return crc;
}
#endif

static uint32_t by_tables(uint32_t crc, const uint8_t *p, size_t length) {
  for (; length >= 8; p += 8, length -= 8) {
    uint64_t word = load64(p) ^ crc;
    crc = 0;
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) crc ^= tables[7 - i][word >> 8 * i & 255];
  }
  for (; length > 0; p++, length--) crc = crc >> 8 ^ tables[0][(crc ^ *p) & 255];
  return crc;
}

static void choose(void) {
#ifdef CRC_AVAILABLE
  if (CRC_AVAILABLE) {
    update = by_instruction;
    return;
  }
#endif
  for (uint32_t byte = 0; byte < 256; byte++) {
    uint32_t crc = byte;
    for (int k = 0; k < 8; k++) {
      for (int bit = 0; bit < 8; bit++) crc = crc >> 1 ^ (crc & 1 ? REVERSED_POLYNOMIAL : 0);
      tables[k][byte] = crc;
    }
  }
  update = by_tables;
}

uint32_t mh_crc32c(const uint8_t *bytes, size_t length) {
  pthread_once(&chosen, choose);
  return ~update(UINT32_MAX, bytes, length);
}
