#ifndef MAYHAP_UTF8_H
#define MAYHAP_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Decodes the character at *at, which is below `length`, and moves past it. False if malformed. */
bool mh_next_character(const uint8_t *text, size_t length, size_t *at, uint32_t *character);

bool mh_is_utf8(const uint8_t *text, size_t length);

#endif
