/* Decomposes, orders, folds and composes. These steps are taken here and not by utf8proc_map, which
 * would fold before it orders, and would follow its own version of Unicode. */
#include "text.h"

#include <utf8proc.h>

#include "characters.h"
#include "error.h"
#include "utf8.h"

/* No byte of UTF-8 becomes more characters than this. */
enum { MAX_GROWTH = 2 };

/* Ordering takes quadratic time. The 1,000 marks that the format allows become fewer than this. */
enum { MAX_MARKS_PASSED = 2048 };

#define FAIL_UNKNOWN_TEXT(error)                                                            \
  FAIL(error, MAYHAP_UNSUPPORTED_KEY,                                                       \
       "the text has a character that utf8proc %s does not know as Unicode 16.0 does: use " \
       "utf8proc 2.8 or later",                                                             \
       utf8proc_version())

typedef struct {
  mh_character *characters;
  size_t count, capacity;
} sequence;

static bool append_in_order(sequence *to, mh_character next, mayhap_error *error) {
  if (to->count == to->capacity) return FAIL_UNKNOWN_TEXT(error);
  unsigned next_class = class_of(next);
  size_t at = to->count++;
  for (; next_class != 0 && at > 0 && class_of(to->characters[at - 1]) > next_class; at--) {
    if (to->count - at > MAX_MARKS_PASSED) {
      return FAIL_KEY(error, "the text has more than 1000 combining marks in a row");
    }
    to->characters[at] = to->characters[at - 1];
  }
  to->characters[at] = next;
  return true;
}

static bool append_decomposed(sequence *to, uint32_t code, bool fold, mayhap_error *error) {
  mh_character parts[MAX_PARTS];
  size_t count = mh_decompose(code, fold, parts);
  if (count == 0) return FAIL_UNKNOWN_TEXT(error);
  for (size_t i = 0; i < count; i++) {
    if (!append_in_order(to, parts[i], error)) return false;
  }
  return true;
}

static bool decompose(mh_span text, sequence *to, mayhap_error *error) {
  for (size_t at = 0; at < text.length;) {
    uint32_t code;
    if (!mh_next_character(text.bytes, text.length, &at, &code)) {
      return FAIL_KEY(error, "the text is not UTF-8");
    }
    if (!append_decomposed(to, code, false, error)) return false;
  }
  return true;
}

static bool fold_case(const sequence *from, sequence *to, mayhap_error *error) {
  for (size_t i = 0; i < from->count; i++) {
    if (!append_decomposed(to, code_of(from->characters[i]), true, error)) return false;
  }
  return true;
}

static void compose(sequence *text) {
  mh_character *kept = text->characters, *starter = NULL;
  for (size_t i = 0; i < text->count; i++) {
    mh_character next = text->characters[i];
    bool reaches = starter && (starter == kept - 1 || class_of(kept[-1]) < class_of(next));
    if (reaches && mh_compose(starter, next)) continue;
    if (class_of(next) == 0) starter = kept;
    *kept++ = next;
  }
  text->count = (size_t)(kept - text->characters);
}

/* A character's UTF-8 is never longer than the character that it overwrites. */
static mh_span encode_in_place(sequence *text) {
  uint8_t *bytes = (uint8_t *)text->characters;
  size_t length = 0;
  for (size_t i = 0; i < text->count; i++) {
    length += (size_t)utf8proc_encode_char((int32_t)code_of(text->characters[i]), bytes + length);
  }
  return (mh_span){bytes, length};
}

static bool normalise(mh_span *text, bool fold, mh_buffer *buffer, mayhap_error *error) {
  mh_character *memory = mh_reserve(buffer, text->length, 2 * MAX_GROWTH * sizeof *memory);
  if (!memory) return FAIL_MEMORY(error);
  size_t capacity = MAX_GROWTH * text->length;
  sequence decomposed = {memory, 0, capacity}, folded = {memory + capacity, 0, capacity};
  if (!decompose(*text, &decomposed, error)) return false;
  if (fold && !fold_case(&decomposed, &folded, error)) return false;
  sequence *result = fold ? &folded : &decomposed;
  compose(result);
  *text = encode_in_place(result);
  return true;
}

static bool lower(mh_span *text, mh_buffer *buffer, mayhap_error *error) {
  uint8_t *lowered = mh_reserve(buffer, text->length, 1);
  if (!lowered) return FAIL_MEMORY(error);
  for (size_t i = 0; i < text->length; i++) lowered[i] = to_lower(text->bytes[i]);
  text->bytes = lowered;
  return true;
}

bool mh_prepare_text(mh_span *text, bool fold, mh_buffer *buffer, mayhap_error *error) {
  bool ascii = true, has_upper = false;
  for (size_t i = 0; i < text->length; i++) {
    if (text->bytes[i] == 0) return FAIL_KEY(error, "the text holds U+0000");
    ascii &= text->bytes[i] < 0x80;
    has_upper |= is_upper(text->bytes[i]);
  }
  if (!ascii) return normalise(text, fold, buffer, error);
  return !(fold && has_upper) || lower(text, buffer, error);
}
