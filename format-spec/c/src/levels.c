#include "levels.h"

#include <xxhash.h>

enum { TAG_ALONE = 1, TAG_BELOW, TAG_BOTH, TAG_IPV4 = 16, TAG_IPV6 = 32 };

/* A name's bit of `shapes` is its tag's block and its depth. An address's follows from its tag. */
enum { NAME_SHAPES = 128, ADDRESS_SHAPES = 48 };

/* A zero byte and a seat. */
enum { SEAT_BYTES = 5 };

/* What the levels so far have said. `settled` is ABSENT until a level ends the walk. */
typedef struct {
  const mh_reader *reader;
  bool overridden, listed;
  unsigned reasons;
  mh_answer settled;
} walk;

static void ask_listed(walk *w, uint64_t hash, unsigned tag) {
  mh_answer answer = ask_family(w->reader, hash + tag * M2);
  if (answer == MAYBE) w->listed = true;
  /* Only an override could take a listing back. */
  if (answer == STRAYED || !w->overridden) w->settled = answer;
}

/* A key's reasons, or 0. A search that strays ends the walk. */
static unsigned search(walk *w, const mh_probe *probe) {
  unsigned reasons = 0;
  if (!mh_find_reasons(&w->reader->overrides, probe, &reasons)) w->settled = STRAYED;
  return reasons;
}

/* A member of a shared part also has the reasons that are entered under its seat. */
static unsigned find_reasons(walk *w, const mh_probe *probe) {
  uint32_t seat = w->reader->seat;
  if (seat == NO_SEAT) return search(w, probe);
  uint8_t form[SEAT_BYTES + 1 + sizeof((mh_host *)0)->bytes];
  form[0] = 0;
  store(form + 1, __builtin_bswap32(seat), sizeof seat);
  form[SEAT_BYTES] = probe->tag;
  memcpy(form + SEAT_BYTES + 1, probe->body.bytes, probe->body.length);
  return search(w, probe) |
         search(w, &(mh_probe){probe->key, 0, {form, SEAT_BYTES + 1 + probe->body.length}});
}

/* `depth` is 0 for the prefix of an address. */
static bool has_tag(const walk *w, unsigned tag, unsigned depth) {
  return has_shape(w->reader, depth > 0 ? NAME_SHAPES * tag + depth : ADDRESS_SHAPES + tag);
}

/* Asks about a level's own key, and then about its twin, unless that is 0. */
static void visit(walk *w, unsigned own, unsigned twin, mh_span body, unsigned depth) {
  if (!w->overridden && !has_tag(w, own, depth) && !(twin && has_tag(w, twin, depth))) return;
  uint64_t hash = XXH3_64bits(body.bytes, body.length);
  for (unsigned tag = own; tag && w->settled == ABSENT; tag = tag == own ? twin : 0) {
    if (w->overridden) {
      mh_probe probe = {hash + tag * M2, (uint8_t)tag, body};
      unsigned reasons = find_reasons(w, &probe);
      if (tag == own) w->reasons |= reasons;
      if (w->settled != ABSENT || w->reasons & ALLOWED) return;
      w->settled = mh_ask_added(&w->reader->overrides, &probe);
      if (reasons & REMOVED) continue;
    }
    if (has_tag(w, tag, depth) && !w->listed && w->settled == ABSENT) ask_listed(w, hash, tag);
  }
}

static void visit_names(walk *w, const mh_host *host) {
  mh_span name = {host->bytes, host->length};
  visit(w, TAG_ALONE, TAG_BOTH, name, host->depth);
  for (unsigned depth = host->depth - 1; depth > 0 && w->settled == ABSENT; depth--) {
    const uint8_t *dot = memchr(name.bytes, '.', name.length);
    name = after(name, (size_t)(dot - name.bytes) + 1);
    visit(w, TAG_BELOW, TAG_BOTH, name, depth);
  }
}

static void visit_prefixes(walk *w, const mh_host *host) {
  uint8_t prefix[IPV6_BYTES];
  memcpy(prefix, host->bytes, host->length);
  unsigned first_tag = host->length == IPV4_BYTES ? TAG_IPV4 : TAG_IPV6;
  for (unsigned nibbles = 2 * (unsigned)host->length; w->settled == ABSENT;) {
    unsigned tag = first_tag + nibbles, twin = nibbles == 2 * host->length ? tag + 1 : 0;
    visit(w, tag, twin, (mh_span){prefix, host->length}, 0);
    if (nibbles-- == 0) break;
    prefix[nibbles / 2] &= nibbles % 2 ? 0xf0 : 0;
  }
}

mh_answer mh_ask_levels(const mh_reader *reader, const mh_host *host) {
  const mh_overrides *overrides = &reader->overrides;
  walk w = {.reader = reader,
            .overridden = overrides->added_count + overrides->excepted_count > 0,
            .settled = ABSENT};
  (host->depth > 0 ? visit_names : visit_prefixes)(&w, host);
  if (w.settled != ABSENT) return w.settled;
  return w.listed && !(w.reasons & EXEMPT) ? MAYBE : ABSENT;
}
