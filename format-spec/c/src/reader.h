/* All that it takes to answer for one filter, be it a whole file or a member of a store. */
#ifndef MAYHAP_READER_H
#define MAYHAP_READER_H

#include "codes.h"
#include "overrides.h"

#define NO_SEAT UINT32_MAX

typedef struct mh_reader {
  mh_header header;
  const mh_family *family;
  /* Unless it is NULL, it says in the family's place whether a key passes. */
  mh_answer (*passes)(const struct mh_reader *reader, uint64_t key);
  mh_layout layout, veto;
  mh_overrides overrides;
  const uint8_t *shapes; /* NULL unless the keys are hosts. */
  uint64_t universe_keys;
  mh_codes codes;
  uint32_t seat; /* That of the member of a shared part for which it answers, or NO_SEAT. */
} mh_reader;

/* Judges a filter's description and its listed sections. Unless `thorough`, it leaves out the rules
 * that take reading a whole section. */
bool mh_read_filter(const mh_image *image, const uint8_t *description, mh_container *container,
                    uint32_t seats, bool thorough, mh_reader *out, mayhap_error *error);

static inline mh_answer ask_family(const mh_reader *reader, uint64_t key) {
  if (reader->header.keys == 0) return ABSENT;
  return reader->passes ? reader->passes(reader, key) : reader->family->query(&reader->layout, key);
}

static inline mh_answer ask_probe(const mh_reader *reader, const mh_probe *probe) {
  const mh_overrides *overrides = &reader->overrides;
  mh_answer answer = ask_family(reader, probe->key);
  if (answer == ABSENT && overrides->added_count > 0) return mh_ask_added(overrides, probe);
  if (answer != MAYBE || overrides->excepted_count == 0) return answer;
  unsigned reasons;
  if (!mh_find_reasons(overrides, probe, &reasons)) return STRAYED;
  return reasons != 0 ? ABSENT : MAYBE;
}

mh_answer mh_ask(const mh_reader *reader, const mh_query *query);

/* Ends a query: false, with the cause, unless the answer is ABSENT or MAYBE and can be trusted. */
bool mh_end_query(const mh_image *image, mh_answer answer, mayhap_error *error);

#endif
