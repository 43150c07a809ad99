/* Asks all members of a store about a key that is encoded once. */
#include <stdio.h>

#include "error.h"
#include "store.h"

enum { FAILED = 1, RULES_BYTES = 48 };

struct mh_parts {
  size_t usual, odd; /* A part whose key rules are used, and one with others, or `usual` again. */
  mh_part all[];
};

static const mh_header *rules_of(const mh_parts *parts, size_t index) {
  return &parts->all[index].reader.header;
}

/* Picks the rules that most parts have, if any do, so that the one left over is the odd one. */
static void compare_rules(mh_parts *parts, size_t count) {
  size_t usual = 0, lead = 0;
  for (size_t i = 0; i < count; i++) {
    if (lead == 0) usual = i;
    lead = mh_same_key_rules(rules_of(parts, usual), rules_of(parts, i)) ? lead + 1 : lead - 1;
  }
  /* A `hex` part with no key length goes with all others, so it cannot speak for them. */
  for (size_t i = 0; i < count && rules_of(parts, usual)->key_bytes == 0; i++) {
    if (rules_of(parts, i)->key_bytes > 0 &&
        mh_same_key_rules(rules_of(parts, usual), rules_of(parts, i)))
      usual = i;
  }
  parts->usual = parts->odd = usual;
  for (size_t i = 0; i < count && parts->odd == usual; i++) {
    if (!mh_same_key_rules(rules_of(parts, usual), rules_of(parts, i))) parts->odd = i;
  }
}

static mh_parts *read_parts(const mh_members *members, mayhap_error *error) {
  size_t count = members->roster.parts;
  bool fits = count < (SIZE_MAX - sizeof(mh_parts)) / sizeof(mh_part);
  mh_parts *parts = fits ? malloc(sizeof *parts + count * sizeof(mh_part)) : NULL;
  bool read = parts || FAIL_MEMORY(error);
  for (size_t i = 0; read && i < count; i++)
    read = mh_read_part(members, i, &parts->all[i], NULL, error);
  if (!mh_end_reading(members->image, read, error)) {
    free(parts);
    return NULL;
  }
  compare_rules(parts, count);
  return parts;
}

/* Threads that race here each make one, and the first to finish gives its own to all. */
static const mh_parts *parts_of(const mayhap_store *store, mayhap_error *error) {
  mh_parts **shared = (mh_parts **)(uintptr_t)&store->parts;
  mh_parts *parts = __atomic_load_n(shared, __ATOMIC_ACQUIRE);
  if (parts) return parts;
  mh_parts *own = read_parts(&store->members, error);
  if (!own ||
      __atomic_compare_exchange_n(shared, &parts, own, false, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE)) {
    return own;
  }
  free(own);
  return parts;
}

static const char *describe_rules(const mh_header *header, char text[RULES_BYTES]) {
  const char *digest = mh_digests[header->digest].name;
  if (digest) {
    snprintf(text, RULES_BYTES, "%s digests", digest);
  } else if (header->key_bytes > 0) {
    snprintf(text, RULES_BYTES, "hex keys of %u bytes", (unsigned)header->key_bytes);
  } else {
    snprintf(text, RULES_BYTES, "%s keys%s", mh_key_type_name(header),
             header->normalisation == NORMALISE_FOLDED ? " that ignore case" : "");
  }
  return text;
}

/* Names the first member of a part. */
static bool name_part(const mayhap_store *store, const mh_part *part, char name[MAYHAP_NAME_BYTES],
                      mayhap_error *error) {
  uint32_t member = VACANT;
  for (uint32_t i = 0; i < part->seats.count && member == VACANT; i++) {
    if (!mh_find_occupant(&store->members.roster, part->seats.first + i, &member, error))
      return false;
  }
  return member == VACANT ? FAIL_DAMAGED(error, "a part has no member")
                          : mayhap_store_name(store, member, name, error);
}

static bool check_rules(const mayhap_store *store, const mh_parts *parts, mayhap_error *error) {
  if (parts->odd == parts->usual) return true;
  char odd[MAYHAP_NAME_BYTES], usual[MAYHAP_NAME_BYTES], odd_rules[RULES_BYTES],
      usual_rules[RULES_BYTES];
  return name_part(store, &parts->all[parts->odd], odd, error) &&
         name_part(store, &parts->all[parts->usual], usual, error) &&
         FAIL(error, MAYHAP_MIXED_KEY_RULES,
              "the members cannot be asked together: %s has %s, but %s has %s", odd,
              describe_rules(rules_of(parts, parts->odd), odd_rules), usual,
              describe_rules(rules_of(parts, parts->usual), usual_rules));
}

/* One query of all members. `any` is what they have answered so far. */
typedef struct {
  const mh_roster *roster;
  const mh_query *query;
  bool *holders;
  mh_answer any;
} census;

static bool is_over(const census *p) {
  return p->any == STRAYED || p->any == (p->holders ? MARKED : MAYBE);
}

/* Enters the answer of a seat, which counts among those of all parts. */
static void enter(census *p, uint32_t seat, mh_answer answer) {
  uint32_t member;
  if (answer == ABSENT) return;
  if (answer == STRAYED || !mh_find_occupant(p->roster, seat, &member, NULL)) {
    p->any = STRAYED;
  } else if (member != VACANT && !(p->holders && p->holders[member])) {
    p->any = answer;
    if (p->holders) p->holders[member] = true;
  }
}

/* A shared part's reader, with a `passes` that knows of more than the reader. */
typedef struct {
  mh_reader reader;
  census *census;
  const mh_part *part;
  uint64_t key;
} stand_in;

static mh_answer is_that_key(const mh_reader *reader, uint64_t key) {
  return key == ((const stand_in *)reader)->key ? MAYBE : ABSENT;
}

/* Asks a member as if it held one key alone, so that a long list is not walked again for each seat.
 */
static mh_answer ask_seat(void *context, uint32_t seat) {
  stand_in *member = context;
  member->reader.seat = seat;
  enter(member->census, member->part->seats.first + seat,
        mh_ask(&member->reader, member->census->query));
  return is_over(member->census) ? MAYBE : ABSENT;
}

/* It passes no key while the census lasts, so it is shown all that the query stands for. */
static mh_answer ask_seats_of(const mh_reader *reader, uint64_t key) {
  stand_in member = *(const stand_in *)reader;
  member.reader.passes = is_that_key;
  member.key = key;
  return is_over(member.census)
             ? ABSENT
             : mh_visit_seats(&reader->layout, &reader->codes, key, ask_seat, &member);
}

static void ask_part(census *p, const mh_part *part) {
  if (part->seats.count == 1) {
    enter(p, part->seats.first, mh_ask(&part->reader, p->query));
    return;
  }
  stand_in all = {part->reader, p, part, 0};
  all.reader.passes = ask_seats_of;
  if (mh_ask(&all.reader, p->query) == STRAYED) p->any = STRAYED;
}

static mh_answer ask_all(const mh_roster *roster, const mh_parts *parts, const mh_query *query,
                         bool *holders) {
  census p = {roster, query, holders, ABSENT};
  if (holders) memset(holders, false, roster->members);
  for (size_t i = 0; i < roster->parts && !is_over(&p); i++) ask_part(&p, &parts->all[i]);
  return p.any;
}

static bool which(const mayhap_store *store, mayhap_form form, const void *key, size_t length,
                  bool *holders, size_t room, mh_answer *any, mayhap_error *error) {
  if (!store) return FAIL_NULL(error, "the store");
  size_t count = store->info.members;
  if (holders && room < count) {
    return FAIL(error, MAYHAP_MISUSE,
                "there is room for %zu answers, but the store has %zu members", room, count);
  }
  if (count == 0) return mh_end_query(store->image, *any = ABSENT, error);
  const mh_parts *parts = parts_of(store, error);
  if (!parts || !check_rules(store, parts, error)) return false;
  mh_query query;
  bool encoded = mh_encode(rules_of(parts, parts->usual), form, key, length, &query, error);
  if (encoded) *any = ask_all(&store->members.roster, parts, &query, holders);
  mh_discard(&query);
  return encoded && mh_end_query(store->image, *any, error);
}

int mayhap_store_which(const mayhap_store *store, mayhap_form form, const void *key, size_t length,
                       bool *holders, size_t room, mayhap_error *error) {
  mh_clear(error);
  mh_answer any;
  if (which(store, form, key, length, holders, room, &any, error)) return any == MAYBE;
  for (size_t i = 0; holders && i < room; i++) holders[i] = true;
  return FAILED;
}
