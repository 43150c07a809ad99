#ifndef MAYHAP_CRC32C_H
#define MAYHAP_CRC32C_H

#include <stddef.h>
#include <stdint.h>

uint32_t mh_crc32c(const uint8_t *bytes, size_t length);

#endif
