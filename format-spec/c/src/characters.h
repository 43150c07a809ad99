/* What Unicode 16.0 says of single characters, whichever version utf8proc has. */
#ifndef MAYHAP_CHARACTERS_H
#define MAYHAP_CHARACTERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A code point, then its combining class, then where its properties come from. */
typedef uint32_t mh_character;

enum { CODE_BITS = 21, CLASS_BITS = 8, MAX_PARTS = 8 };

static inline uint32_t code_of(mh_character character) {
  return character & ((1u << CODE_BITS) - 1);
}

static inline unsigned class_of(mh_character character) {
  return character >> CODE_BITS & ((1u << CLASS_BITS) - 1);
}

/* Gives the full decomposition of the character, or with `fold`, of its case folding. Returns the
 * number of parts, or 0 if utf8proc cannot tell what Unicode 16.0 would give. */
size_t mh_decompose(uint32_t code, bool fold, mh_character parts[MAX_PARTS]);

/* Replaces the starter with the composite of the two, if they have one. */
bool mh_compose(mh_character *starter, mh_character next);

#endif
