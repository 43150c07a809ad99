/* Asks a `host` filter about a name and its parents, or about an address and its prefixes. */
#ifndef MAYHAP_LEVELS_H
#define MAYHAP_LEVELS_H

#include "reader.h"

enum { SHAPES_BYTES = 64, SHAPE_SUBDOMAINS = 0 };

static inline bool has_shape(const mh_reader *reader, unsigned bit) {
  return reader->shapes[bit / 8] >> bit % 8 & 1;
}

mh_answer mh_ask_levels(const mh_reader *reader, const mh_host *host);

#endif
