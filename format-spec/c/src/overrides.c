#include "overrides.h"

#include <inttypes.h>
#include <sha2.h>

#include "error.h"

enum { KEY_SIZE = 8, WITNESS_BYTES = 16, FENCE_BYTES = 8, FENCE_RECORDS = 16 };
enum { RECORD_WORD_BYTES = 4, REASON_BITS = 3 };

typedef struct {
  unsigned reasons;
  mh_span spelling;
} record;

static bool has_spellings(const mh_overrides *overrides) {
  return overrides->key_type != KEY_U64;
}

static uint64_t added_bytes(const mh_overrides *overrides) {
  return has_spellings(overrides) ? KEY_SIZE + WITNESS_BYTES : KEY_SIZE;
}

static int compare_keys(uint64_t a, uint64_t b) {
  return (a > b) - (a < b);
}

/* Reads the record at *at, and moves past it. False if it breaks a rule. */
static bool next_record(const mh_overrides *overrides, uint64_t *at, record *out) {
  if (*at > overrides->record_bytes || overrides->record_bytes - *at < RECORD_WORD_BYTES)
    return false;
  const uint8_t *start = overrides->records + *at;
  if (!is_sound(overrides->lazy, start, RECORD_WORD_BYTES)) return false;
  uint32_t word = (uint32_t)pinned(load32(start));
  *out =
      (record){word & ((1u << REASON_BITS) - 1), {start + RECORD_WORD_BYTES, word >> REASON_BITS}};
  *at += RECORD_WORD_BYTES + out->spelling.length;
  return *at <= overrides->record_bytes &&
         (overrides->key_type == KEY_HOST ? out->reasons != 0 : out->reasons == REMOVED);
}

static bool check_added(const mh_overrides *overrides, mayhap_error *error) {
  uint64_t size = added_bytes(overrides);
  for (uint64_t i = 1; i < overrides->added_count; i++) {
    const uint8_t *entry = overrides->added + size * i, *previous = entry - size;
    int order = compare_keys(load64(previous), load64(entry));
    if (order == 0) order = memcmp(previous, entry, (size_t)size);
    if (order >= 0)
      return FAIL_DAMAGED(error, "the added keys are out of order at entry %" PRIu64, i);
  }
  return true;
}

static bool check_excepted(const mh_overrides *overrides, mayhap_error *error) {
  record previous = {0}, current = {0};
  uint64_t at = 0;
  for (uint64_t i = 0; i < overrides->excepted_count; i++, previous = current) {
    if (has_spellings(overrides)) {
      if (i % FENCE_RECORDS == 0 &&
          load64(overrides->fences + FENCE_BYTES * (i / FENCE_RECORDS)) != at) {
        return FAIL_DAMAGED(error, "the fence of spelling %" PRIu64 " does not point to it", i);
      }
      if (!next_record(overrides, &at, &current)) {
        return FAIL_DAMAGED(error, "spelling %" PRIu64 " is cut off, or has illegal reasons", i);
      }
    }
    if (i == 0) continue;
    const uint8_t *key = overrides->excepted + KEY_SIZE * i;
    int order = compare_keys(load64(key - KEY_SIZE), load64(key));
    if (order == 0) order = compare_spans(previous.spelling, current.spelling);
    if (order >= 0)
      return FAIL_DAMAGED(error, "the excepted keys are out of order at entry %" PRIu64, i);
  }
  return at == overrides->record_bytes || FAIL_DAMAGED(error, "bytes follow the last spelling");
}

static bool take_entries(mh_cursor *cursor, const char *name, uint64_t size,
                         const uint8_t **entries, uint64_t *count) {
  if (!mh_next_is(cursor, name)) return true;
  *count = mh_count_blocks(cursor, size);
  return mh_take(cursor, name, size * (*count > 0 ? *count : 1), entries);
}

static bool take_spellings(mh_cursor *cursor, mh_overrides *overrides) {
  if (overrides->excepted_count == 0 || !has_spellings(overrides)) return true;
  uint64_t length = cursor->next->length, count = overrides->excepted_count;
  uint64_t fence_bytes = FENCE_BYTES * ceil_div(count, FENCE_RECORDS);
  if (!mh_take(cursor, "spellings", length, &overrides->fences)) return false;
  if (length < fence_bytes + RECORD_WORD_BYTES * count) {
    return FAIL_DAMAGED(cursor->error, "%" PRIu64 " bytes are too few for %" PRIu64 " spellings",
                        length, count);
  }
  overrides->records = overrides->fences + fence_bytes;
  overrides->record_bytes = length - fence_bytes;
  return true;
}

bool mh_read_overrides(mh_cursor *cursor, mh_overrides *overrides) {
  return take_entries(cursor, "added", added_bytes(overrides), &overrides->added,
                      &overrides->added_count) &&
         take_entries(cursor, "excepted", KEY_SIZE, &overrides->excepted,
                      &overrides->excepted_count) &&
         take_spellings(cursor, overrides) &&
         (!cursor->thorough ||
          (check_added(overrides, cursor->error) && check_excepted(overrides, cursor->error)));
}

static int compare_witness(const uint8_t *witness, const mh_probe *probe) {
  uint8_t digest[SHA256_DIGEST_LENGTH];
  SHA2_CTX context;
  SHA256Init(&context);
  if (probe->tag != 0) SHA256Update(&context, &probe->tag, 1);
  SHA256Update(&context, probe->body.bytes, probe->body.length);
  SHA256Final(digest, &context);
  return memcmp(witness, digest, WITNESS_BYTES);
}

mh_answer mh_ask_added(const mh_overrides *overrides, const mh_probe *probe) {
  uint64_t size = added_bytes(overrides);
  for (uint64_t low = 0, high = overrides->added_count; low < high;) {
    uint64_t middle = low + (high - low) / 2;
    const uint8_t *entry = overrides->added + size * middle;
    if (!is_sound(overrides->lazy, entry, size)) return STRAYED;
    int order = compare_keys(load64(entry), probe->key);
    if (order == 0 && has_spellings(overrides)) order = compare_witness(entry + KEY_SIZE, probe);
    if (order == 0) return MAYBE;
    if (order < 0) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return ABSENT;
}

static bool find_record(const mh_overrides *overrides, uint64_t index, record *out) {
  const uint8_t *fence = overrides->fences + FENCE_BYTES * (index / FENCE_RECORDS);
  if (!is_sound(overrides->lazy, fence, FENCE_BYTES)) return false;
  uint64_t at = pinned(load64(fence));
  for (uint64_t i = 0; i <= index % FENCE_RECORDS; i++) {
    if (!next_record(overrides, &at, out)) return false;
  }
  return is_sound(overrides->lazy, out->spelling.bytes, out->spelling.length);
}

static int compare_spelling(mh_span spelling, const mh_probe *probe) {
  if (probe->tag == 0) return compare_spans(spelling, probe->body);
  if (spelling.length == 0) return -1;
  int order = spelling.bytes[0] - probe->tag;
  return order != 0 ? order : compare_spans(after(spelling, 1), probe->body);
}

bool mh_find_reasons(const mh_overrides *overrides, const mh_probe *probe, unsigned *reasons) {
  *reasons = 0;
  for (uint64_t low = 0, high = overrides->excepted_count; low < high;) {
    uint64_t middle = low + (high - low) / 2;
    const uint8_t *key = overrides->excepted + KEY_SIZE * middle;
    if (!is_sound(overrides->lazy, key, KEY_SIZE)) return false;
    record found = {.reasons = REMOVED};
    int order = compare_keys(load64(key), probe->key);
    if (order == 0 && has_spellings(overrides)) {
      if (!find_record(overrides, middle, &found)) return false;
      order = compare_spelling(found.spelling, probe);
    }
    if (order == 0) {
      *reasons = found.reasons;
      break;
    }
    if (order < 0) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return true;
}
