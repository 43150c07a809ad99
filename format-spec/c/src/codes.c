#include "codes.h"

#include <inttypes.h>

#include "error.h"
#include "slide.h"

/* One group's share of `codes`. */
typedef struct {
  uint64_t width, list_bytes;
  const uint8_t *systems[2], *list;
} group;

/* False if the group breaks a rule. */
static bool find_group(const mh_layout *layout, const mh_codes *codes, uint64_t index, group *out) {
  const uint8_t *starts = codes->starts + 8 * index;
  uint64_t base, n;
  if (!is_sound(layout->lazy, codes->widths + index, 1) || !is_sound(layout->lazy, starts, 16) ||
      !find_range(layout, index, &base, &n)) {
    return false;
  }
  uint64_t start = pinned(load64(starts)), end = pinned(load64(starts + 8));
  uint64_t width = pinned(codes->widths[index]), left = layout->units - GROUP_UNITS * index;
  uint64_t f = layout->units == 1 ? 0 : (left < GROUP_UNITS ? left : GROUP_UNITS) + 1;
  uint64_t block_bytes = 8 * width * (f + n);
  if (width > MAX_BITS || start > end || end > codes->code_bytes || end - start < block_bytes)
    return false;
  const uint8_t *first = codes->codes + start;
  *out = (group){
      width, end - start - block_bytes, {first, first + 8 * width * f}, first + block_bytes};
  return true;
}

bool mh_read_codes(mh_cursor *cursor, const mh_layout *layout, mh_codes *codes) {
  if (!mh_take(cursor, "widths", layout->ranges, &codes->widths) ||
      !mh_take(cursor, "starts", 8 * (layout->ranges + 1), &codes->starts)) {
    return false;
  }
  codes->code_bytes = cursor->next->length;
  if (!mh_take(cursor, "codes", codes->code_bytes, &codes->codes) ||
      !mh_take(cursor, "stashed", 8 * layout->stashed, &codes->stashed)) {
    return false;
  }
  if (!cursor->thorough) return true;
  for (uint64_t i = 0; i < layout->ranges; i++) {
    if (!find_group(layout, codes, i, &(group){0})) {
      return FAIL_DAMAGED(cursor->error,
                          "the codes of group %" PRIu64 " are too wide, or do not fit", i);
    }
  }
  return (load64(codes->starts) == 0 &&
          load64(codes->starts + 8 * layout->ranges) == codes->code_bytes) ||
         FAIL_DAMAGED(cursor->error, "the groups do not fill the codes");
}

static uint64_t low_bits(uint64_t value, uint64_t bits) {
  return value & ((UINT64_C(1) << bits) - 1);
}

static bool read_code(const mh_layout *layout, const mh_codes *codes, const mh_place *place,
                      const group *own, uint64_t *code) {
  if (place->system == IN_STASH) {
    *code = load64(codes->stashed + 8 * place->at);
    return is_sound(layout->lazy, codes->stashed + 8 * place->at, 8);
  }
  /* The bases were read twice, and may have changed in between. */
  const uint8_t *system = own->systems[place->system];
  if (8 * own->width * (place->at + WINDOW_BLOCKS) > (uint64_t)(own->list - system)) return false;
  const uint8_t *window = system + 8 * own->width * place->at;
  *code = low_bits(sum_picks(window, own->width, place->g), own->width);
  return is_sound(layout->lazy, window, 8 * own->width * WINDOW_BLOCKS);
}

mh_answer mh_visit_seats(const mh_layout *layout, const mh_codes *codes, uint64_t key,
                         mh_answer (*visit)(void *context, uint32_t seat), void *context) {
  mh_place place;
  mh_answer answer = mh_find_in_slide(layout, key, &place);
  if (answer != MAYBE) return answer;
  group own;
  uint64_t code, seats = codes->seats;
  if (!find_group(layout, codes, place.group, &own) ||
      !read_code(layout, codes, &place, &own, &code)) {
    return STRAYED;
  }
  uint64_t bits = 65 - (uint64_t)__builtin_clzll(seats - 1), entries = 8 * own.list_bytes / bits;
  if (code < seats || code - seats >= entries) return visit(context, (uint32_t)(code % seats));
  /* The seats must rise, so no list leads to more visits than the part has seats. */
  for (uint64_t i = code - seats, least = 0; i < entries; i++) {
    const uint8_t *bytes = own.list + i * bits / 8;
    if (!is_sound(layout->lazy, bytes, ceil_div(i * bits % 8 + bits, 8))) return STRAYED;
    uint64_t entry = low_bits(load64(bytes) >> i * bits % 8, bits), seat = (entry >> 1) % seats;
    if (seat < least) break;
    answer = visit(context, (uint32_t)seat);
    if (answer != ABSENT || !(entry & 1)) return answer;
    least = seat + 1;
  }
  return ABSENT;
}
