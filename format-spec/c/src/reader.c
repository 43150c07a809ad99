#include "reader.h"

#include "container_read.h"
#include "error.h"
#include "levels.h"

static bool take_shapes(mh_cursor *cursor, mh_reader *reader) {
  return reader->header.key_type != KEY_HOST ||
         (mh_take(cursor, "shapes", SHAPES_BYTES, &reader->shapes) &&
          mh_verify(reader->layout.lazy, reader->shapes, SHAPES_BYTES, cursor->error));
}

static bool check_end(const mh_cursor *cursor, const mh_reader *reader) {
  if (cursor->next != cursor->end) {
    return FAIL_DAMAGED(cursor->error, "section %s is out of place in a %s filter of %s keys",
                        cursor->next->name, reader->family->name,
                        mh_key_type_name(&reader->header));
  }
  bool overridden = reader->overrides.added_count + reader->overrides.excepted_count > 0;
  return !overridden || reader->header.key_type != KEY_HEX || reader->header.key_bytes > 0 ||
         FAIL_DAMAGED(cursor->error, "it has overrides of hex keys, but no key length");
}

bool mh_read_filter(const mh_image *image, const uint8_t *description, mh_container *container,
                    bool thorough, mh_reader *out, mayhap_error *error) {
  const mh_header *header = &container->header;
  if (!mh_read_description(image, description, container, error) ||
      !mh_check_key_fields(header, error)) {
    return false;
  }
  const mh_image *lazy = image->lazy ? image : NULL;
  *out = (mh_reader){.header = *header,
                     .layout = {.lazy = lazy},
                     .overrides = {.lazy = lazy, .key_type = header->key_type}};
  mh_cursor cursor = {&container->sections[1], &container->sections[container->section_count - 1],
                      thorough, error};
  out->family = mh_read_family(header, &cursor, &out->layout);
  return out->family && take_shapes(&cursor, out) &&
         (container->is_v1 || mh_read_overrides(&cursor, &out->overrides)) &&
         check_end(&cursor, out);
}

static mh_answer ask_probes(const mh_reader *reader, const mh_key *key) {
  mh_answer answer = ABSENT;
  for (unsigned i = 0; i < key->count && answer == ABSENT; i++)
    answer = ask_probe(reader, &key->probes[i]);
  return answer;
}

mh_answer mh_ask(const mh_reader *reader, const mh_query *query) {
  if (reader->shapes) return mh_ask_levels(reader, &query->key.host);
  mh_answer answer = ask_probes(reader, &query->key);
  if (answer != ABSENT) return answer;
  answer = ask_probes(reader, &query->unmarked);
  return answer == MAYBE ? MARKED : answer;
}

bool mh_end_query(const mh_image *image, mh_answer answer, mayhap_error *error) {
  if (answer == STRAYED && image->lazy) {
    (void)FAIL_DAMAGED(error, "a part that the query needs fails its checksum or breaks a rule");
  } else if (answer == STRAYED) {
    mh_report(error, MAYHAP_OVERWRITTEN, "its bytes changed after they were verified");
  }
  return mh_end_reading(image, answer != STRAYED, error) &&
         (answer != MARKED || FAIL_KEY(error,
                                       "the key starts with a byte order mark (U+FEFF), and would "
                                       "be found without it: remove the mark"));
}
