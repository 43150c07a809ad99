/* Unicode never changes how a character normalises once it is assigned. So utf8proc is asked about
 * those that Unicode 15.0 had, unless it is older still and lacks them. It is never asked about the
 * recent ones, which it may lack, or about the unassigned ones, which it may have. */
#include "characters.h"

#include <utf8proc.h>

#include "unicode16.h"

typedef enum { FROM_UTF8PROC, FROM_RECENT, FROM_NOWHERE } source;

enum { FIRST_MARK = 0x300, HANGUL_BEFORE_FINALS = 0x11a7 };

#define COUNT(table) (sizeof table / sizeof *table)

static bool in_ranges(const code_range *ranges, size_t count, uint32_t code) {
  if (code < ranges[0].first) return false;
  while (count > 1) {
    size_t half = count / 2;
    if (ranges[half].first <= code) ranges += half;
    count -= half;
  }
  return code <= ranges->last;
}

static uint32_t value_of(const code_value *values, size_t count, uint32_t code,
                         uint32_t otherwise) {
  for (size_t i = 0; i < count; i++) {
    if (values[i].code == code) return values[i].value;
  }
  return otherwise;
}

static source source_of_code(uint32_t code) {
  if (in_ranges(UNASSIGNED, COUNT(UNASSIGNED), code)) return FROM_NOWHERE;
  return in_ranges(RECENT, COUNT(RECENT), code) ? FROM_RECENT : FROM_UTF8PROC;
}

static source source_of(mh_character character) {
  return (source)(character >> (CODE_BITS + CLASS_BITS));
}

static mh_character pack(uint32_t code, uint32_t combining_class, source from) {
  return code | combining_class << CODE_BITS | (uint32_t)from << (CODE_BITS + CLASS_BITS);
}

static size_t decompose_recent(uint32_t code, mh_character *parts) {
  for (const code_pair *pair = RECENT_PAIRS; pair < RECENT_PAIRS + COUNT(RECENT_PAIRS); pair++) {
    if (pair->code != code) continue;
    /* A pair's first part is recent too, and its second does not decompose. */
    size_t count = decompose_recent(pair->first, parts);
    mh_character second[MAX_PARTS];
    if (mh_decompose(pair->second, false, second) != 1) return 0;
    parts[count] = second[0];
    return count + 1;
  }
  parts[0] = pack(code, value_of(RECENT_CLASSES, COUNT(RECENT_CLASSES), code, 0), FROM_RECENT);
  return 1;
}

static size_t decompose_older(uint32_t code, bool fold, mh_character parts[MAX_PARTS]) {
  if (utf8proc_category((int32_t)code) == UTF8PROC_CATEGORY_CN) return 0;
  int32_t codes[MAX_PARTS];
  int unused = 0;
  utf8proc_option_t options = fold ? UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD : UTF8PROC_DECOMPOSE;
  utf8proc_ssize_t count =
      utf8proc_decompose_char((int32_t)code, codes, MAX_PARTS, options, &unused);
  if (count < 1 || count > MAX_PARTS) return 0;
  for (utf8proc_ssize_t i = 0; i < count; i++) {
    uint32_t part = (uint32_t)codes[i];
    /* In Unicode 16.0, no older character folds to a newer one. */
    if (part != code && source_of_code(part) != FROM_UTF8PROC) return 0;
    parts[i] =
        pack(part, (uint32_t)utf8proc_get_property(codes[i])->combining_class, FROM_UTF8PROC);
  }
  return (size_t)count;
}

size_t mh_decompose(uint32_t code, bool fold, mh_character parts[MAX_PARTS]) {
  source from = source_of_code(code);
  if (from == FROM_UTF8PROC) return decompose_older(code, fold, parts);
  if (from == FROM_NOWHERE) {
    parts[0] = pack(code, 0, FROM_NOWHERE);
    return 1;
  }
  if (!fold) return decompose_recent(code, parts);
  return mh_decompose(value_of(RECENT_FOLDINGS, COUNT(RECENT_FOLDINGS), code, code), false, parts);
}

static bool compose_recent(mh_character *starter, uint32_t next) {
  for (const code_pair *pair = RECENT_PAIRS; pair < RECENT_PAIRS + COUNT(RECENT_PAIRS); pair++) {
    if (pair->first != code_of(*starter) || pair->second != next) continue;
    *starter = pack(pair->code, 0, FROM_RECENT);
    return true;
  }
  return false;
}

bool mh_compose(mh_character *starter, mh_character next) {
  if (code_of(next) < FIRST_MARK) return false;
  if (source_of(*starter) == FROM_RECENT) return compose_recent(starter, code_of(next));
  if (source_of(*starter) != FROM_UTF8PROC || source_of(next) != FROM_UTF8PROC) return false;
  /* utf8proc 2.8 takes this vowel for a final consonant, and drops it after a syllable. */
  if (code_of(next) == HANGUL_BEFORE_FINALS) return false;
  int32_t codes[] = {(int32_t)code_of(*starter), (int32_t)code_of(next)};
  if (utf8proc_normalize_utf32(codes, 2, UTF8PROC_COMPOSE | UTF8PROC_STABLE) != 1) return false;
  *starter = pack((uint32_t)codes[0], 0, FROM_UTF8PROC);
  return true;
}
