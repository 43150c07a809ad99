/* Checks with too many steps to drive from Python. Each returns how many steps went wrong. */
#ifndef MAYHAP_TEST_SWEEPS_H
#define MAYHAP_TEST_SWEEPS_H

#include <stddef.h>
#include <stdint.h>

/* A range may have 2^20 blocks and no more, and a newer family any number of bits. */
size_t sweep_limits(void);

/* Every set of `from` to `to` consecutive keys must hold. */
size_t sweep_sizes(uint32_t from, uint32_t to);

/* Null arguments and unpopulated filters must give errors, and never "no". */
size_t sweep_misuse(void);

#endif
