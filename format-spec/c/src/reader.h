/* All that it takes to answer for one filter, be it a whole file or a member of a store. */
#ifndef MAYHAP_READER_H
#define MAYHAP_READER_H

#include "overrides.h"

typedef struct {
  mh_header header;
  const mh_family *family;
  mh_layout layout;
  mh_overrides overrides;
  const uint8_t *shapes; /* NULL unless the keys are hosts. */
} mh_reader;

/* Judges a filter's description and its listed sections. Unless `thorough`, it leaves out the rules
 * that take reading a whole section. */
bool mh_read_filter(const mh_image *image, const uint8_t *description, mh_container *container,
                    bool thorough, mh_reader *out, mayhap_error *error);

static inline mh_answer ask_family(const mh_reader *reader, uint64_t key) {
  return reader->header.keys > 0 ? reader->family->query(&reader->layout, key) : ABSENT;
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
