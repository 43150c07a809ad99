/* Finds the one host that a query names. */
#ifndef MAYHAP_HOST_H
#define MAYHAP_HOST_H

#include "mayhap.h"
#include "span.h"

enum { IPV4_BYTES = 4, IPV6_BYTES = 16, MAX_HOST_BYTES = 253 };

/* An address in network order, or a name in lower case with no final dot. */
typedef struct {
  unsigned depth; /* The labels of a name, or 0 for an address. */
  size_t length;
  uint8_t bytes[MAX_HOST_BYTES];
} mh_host;

/* Takes a URL, an e-mail address, or a name or an address with or without a port. */
bool mh_parse_host(mh_span query, mh_host *host, mayhap_error *error);

/* Takes the bytes of an address. */
bool mh_take_address(mh_span address, mh_host *host, mayhap_error *error);

#endif
