/* Damages a sound filter or store in every way. Each sweep returns how many steps went wrong. */
#ifndef MAYHAP_TEST_DAMAGE_H
#define MAYHAP_TEST_DAMAGE_H

#include <mayhap.h>

/* Adds to the queries that the sweeps ask, so that they reach the file's own keys and overrides. */
void remember_query(mayhap_form form, const void *key, size_t length);
void forget_queries(void);

/* Every cut, every flipped bit and one more byte must each be refused as damage. */
size_t sweep_damage(uint8_t *file, size_t length);

/* Flips each bit under mended checksums. What opens, lazily or not, must be queried within bounds.
 */
size_t sweep_resealed(uint8_t *file, size_t length);

/* Flips each bit under an open file. Queries must stay within bounds, and see a new id. */
size_t sweep_overwritten(uint8_t *file, size_t length);

/* Inverts each chunk in turn. A lazy reader must answer as before, or report the damage. */
size_t sweep_lazy(uint8_t *file, size_t length);

#endif
