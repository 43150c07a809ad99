/* The section table of each version, which is all that says where a file's sections lie. */
#ifndef MAYHAP_SECTION_TABLE_H
#define MAYHAP_SECTION_TABLE_H

#include "container.h"

enum { AT_TABLE = AT_DESCRIPTION + DESCRIPTION_BYTES, ENTRY_BYTES = 8, KIND_BITS = 16 };

/* The kind that stands for a name in version 2, or 0 if none does. */
uint16_t mh_section_kind(const char *name);

/* Where a section of version 2 starts, if what comes before it ends at `end`. */
uint64_t mh_section_start(uint64_t end, uint64_t length);

/* The length of a body that was `body`, once it holds a section and the margin after it. */
uint64_t mh_extend_body(uint64_t body, uint16_t kind, uint64_t section_end);

/* Each checks its table and the padding, and lists all sections but the optional ones. */
bool mh_read_table_v1(const uint8_t *file, uint64_t length, uint64_t body, mh_container *out,
                      mayhap_error *error);
bool mh_read_table_v2(const uint8_t *file, uint64_t body, mh_container *out, mayhap_error *error);

/* The same for a member of a store. Its `count` entries are at `table`, and its sections lie in
 * `members` from *end on. Moves *end to the end of its record. */
bool mh_read_member_table(const mh_section *members, const uint8_t *table, uint32_t count,
                          uint64_t *end, mh_container *out, mayhap_error *error);

#endif
