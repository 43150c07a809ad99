#include "reader.h"

#include "container_read.h"
#include "error.h"
#include "levels.h"

static bool take_universe(mh_cursor *cursor, mh_reader *reader) {
  const mh_header *header = &reader->header;
  if (header->family != FAMILY_SLIDE || header->key_type == KEY_HOST ||
      header->digest != DIGEST_NONE || reader->codes.seats > 1) {
    return FAIL_DAMAGED(cursor->error, "a filter of this kind cannot have a universe");
  }
  const uint8_t *count;
  if (!mh_take(cursor, "universe", 8, &count) ||
      !mh_verify(reader->layout.lazy, count, 8, cursor->error))
    return false;
  reader->universe_keys = load64(count);
  return mh_in_range("the size of the universe", reader->universe_keys, header->keys, MAX_COUNT,
                     cursor->error);
}

static mh_answer passes_veto_too(const mh_reader *reader, uint64_t key) {
  mh_answer answer = mh_slide.query(&reader->layout, key);
  return answer == MAYBE ? mh_slide.query(&reader->veto, key) : answer;
}

static bool take_veto(mh_cursor *cursor, mh_reader *reader) {
  if (!mh_next_is(cursor, "veto_first")) return true;
  uint64_t blocks = mh_count_blocks(cursor, 8);
  mh_header header = {.family = FAMILY_SLIDE,
                      .bits = 1,
                      .seed = reader->header.seed + M2,
                      .units = blocks > 2 ? blocks - 1 : 1};
  reader->passes = passes_veto_too;
  reader->veto.lazy = reader->layout.lazy;
  cursor->prefix = "veto_";
  bool read = mh_read_family(&header, cursor, &reader->veto) != NULL;
  cursor->prefix = "";
  return read;
}

static mh_answer is_seat(void *wanted, uint32_t seat) {
  return seat == *(uint32_t *)wanted ? MAYBE : ABSENT;
}

static mh_answer passes_with_seat(const mh_reader *reader, uint64_t key) {
  return mh_visit_seats(&reader->layout, &reader->codes, key, is_seat, &(uint32_t){reader->seat});
}

static bool take_codes(mh_cursor *cursor, mh_reader *reader) {
  if (reader->codes.seats == 1) return true;
  if (reader->family != &mh_slide || reader->overrides.added_count > 0) {
    return FAIL_DAMAGED(cursor->error, "a shared part must be a slide filter with no added keys");
  }
  reader->passes = passes_with_seat;
  return mh_read_codes(cursor, &reader->layout, &reader->codes);
}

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
                    uint32_t seats, bool thorough, mh_reader *out, mayhap_error *error) {
  const mh_header *header = &container->header;
  if (!mh_read_description(image, description, container, error) ||
      !mh_check_key_fields(header, error)) {
    return false;
  }
  const mh_image *lazy = image->lazy ? image : NULL;
  *out = (mh_reader){.header = *header,
                     .layout = {.lazy = lazy},
                     .overrides = {.lazy = lazy, .key_type = header->key_type},
                     .codes = {.seats = seats},
                     .seat = NO_SEAT};
  mh_cursor cursor = {&container->sections[1], &container->sections[container->section_count - 1],
                      thorough, error, ""};
  bool has_universe = mh_next_is(&cursor, "universe");
  if (has_universe && !take_universe(&cursor, out)) return false;
  out->family = mh_read_family(header, &cursor, &out->layout);
  return out->family && (!has_universe || take_veto(&cursor, out)) && take_shapes(&cursor, out) &&
         (container->is_v1 || mh_read_overrides(&cursor, &out->overrides)) &&
         take_codes(&cursor, out) && check_end(&cursor, out);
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
