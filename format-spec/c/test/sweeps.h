/* Checks with too many steps to drive from Python. Each returns how many steps went wrong. */
#ifndef MAYHAP_TEST_SWEEPS_H
#define MAYHAP_TEST_SWEEPS_H

#include <stddef.h>
#include <stdint.h>

/* Every cut, every flipped bit and one more byte must each be refused as damage. */
size_t sweep_damage(uint8_t *file, size_t length);

/* Flips each bit under mended checksums. What opens must be queried within bounds. */
size_t sweep_resealed(uint8_t *file, size_t length);

/* Flips each bit under an open filter. Queries must stay within bounds, and see a new id. */
size_t sweep_overwritten(uint8_t *file, size_t length);

/* A range may have 2^20 blocks and no more, and a newer family any number of bits. */
size_t sweep_limits(void);

/* Every set of `from` to `to` consecutive keys must hold. */
size_t sweep_sizes(uint32_t from, uint32_t to);

/* Null arguments and unpopulated filters must give errors, and never "no". */
size_t sweep_misuse(void);

#endif
