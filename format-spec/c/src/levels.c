#include "levels.h"

#include <xxhash.h>

enum { TAG_ALONE = 1, TAG_BELOW, TAG_BOTH, TAG_IPV4 = 16, TAG_IPV6 = 32 };

/* A name's bit of `shapes` is its tag's block and its depth. An address's follows from its tag. */
enum { NAME_SHAPES = 128, ADDRESS_SHAPES = 48 };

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

/* `depth` is 0 for the prefix of an address. */
static void visit(walk *w, unsigned tag, mh_span body, unsigned depth) {
  bool own = has_shape(w->reader, depth > 0 ? NAME_SHAPES * tag + depth : ADDRESS_SHAPES + tag);
  bool both = depth > 0 && has_shape(w->reader, NAME_SHAPES * TAG_BOTH + depth);
  if (!own && !both && !w->overridden) return;
  uint64_t hash = XXH3_64bits(body.bytes, body.length);
  if (w->overridden) {
    mh_probe probe = {hash + tag * M2, (uint8_t)tag, body};
    unsigned reasons;
    if (!mh_find_reasons(&w->reader->overrides, &probe, &reasons)) w->settled = STRAYED;
    w->reasons |= reasons;
    if (w->settled != ABSENT || w->reasons & ALLOWED) return;
    w->settled = mh_ask_added(&w->reader->overrides, &probe);
    if (reasons & REMOVED) return;
  }
  if (own && !w->listed && w->settled == ABSENT) ask_listed(w, hash, tag);
  if (both && !w->listed && w->settled == ABSENT) ask_listed(w, hash, TAG_BOTH);
}

static void visit_names(walk *w, const mh_host *host) {
  mh_span name = {host->bytes, host->length};
  visit(w, TAG_ALONE, name, host->depth);
  for (unsigned depth = host->depth - 1; depth > 0 && w->settled == ABSENT; depth--) {
    const uint8_t *dot = memchr(name.bytes, '.', name.length);
    name = after(name, (size_t)(dot - name.bytes) + 1);
    visit(w, TAG_BELOW, name, depth);
  }
}

static void visit_prefixes(walk *w, const mh_host *host) {
  uint8_t prefix[IPV6_BYTES];
  memcpy(prefix, host->bytes, host->length);
  unsigned first_tag = host->length == IPV4_BYTES ? TAG_IPV4 : TAG_IPV6;
  for (unsigned nibbles = 2 * (unsigned)host->length; w->settled == ABSENT;) {
    visit(w, first_tag + nibbles, (mh_span){prefix, host->length}, 0);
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
