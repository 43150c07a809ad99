/* Asks all members of a store about a key that is encoded once. */
#include <stdio.h>

#include "error.h"
#include "store.h"

enum { FAILED = 1, RULES_BYTES = 48 };

struct mh_roster {
  size_t usual, odd; /* A member whose key rules are used, and one with others, or `usual` again. */
  mh_reader readers[];
};

/* Picks the rules that most members have, if any do, so that the one left over is the odd one. */
static void compare_rules(mh_roster *roster, size_t count) {
  const mh_reader *readers = roster->readers;
  size_t usual = 0, lead = 0;
  for (size_t i = 0; i < count; i++) {
    if (lead == 0) usual = i;
    bool same = mh_same_key_rules(&readers[usual].header, &readers[i].header);
    lead = same ? lead + 1 : lead - 1;
  }
  /* A `hex` member with no key length goes with all others, so it cannot speak for them. */
  for (size_t i = 0; i < count && readers[usual].header.key_bytes == 0; i++) {
    if (readers[i].header.key_bytes > 0 &&
        mh_same_key_rules(&readers[usual].header, &readers[i].header))
      usual = i;
  }
  roster->usual = roster->odd = usual;
  for (size_t i = 0; i < count && roster->odd == usual; i++) {
    if (!mh_same_key_rules(&readers[usual].header, &readers[i].header)) roster->odd = i;
  }
}

static mh_roster *read_roster(const mh_members *members, mayhap_error *error) {
  bool fits = members->count < (SIZE_MAX - sizeof(mh_roster)) / sizeof(mh_reader);
  mh_roster *roster = fits ? malloc(sizeof *roster + members->count * sizeof(mh_reader)) : NULL;
  bool read = roster || FAIL_MEMORY(error);
  for (size_t i = 0; read && i < members->count; i++) {
    mh_record record;
    read = mh_read_record(members, i, &record, error) &&
           mh_read_member(members, &record, false, &roster->readers[i], NULL, error);
  }
  if (!mh_end_reading(members->image, read, error)) {
    free(roster);
    return NULL;
  }
  compare_rules(roster, members->count);
  return roster;
}

/* Threads that race here each make one, and the first to finish gives its own to all. */
static const mh_roster *roster_of(const mayhap_store *store, mayhap_error *error) {
  mh_roster **shared = (mh_roster **)(uintptr_t)&store->roster;
  mh_roster *roster = __atomic_load_n(shared, __ATOMIC_ACQUIRE);
  if (roster) return roster;
  mh_roster *own = read_roster(&store->members, error);
  if (!own || __atomic_compare_exchange_n(shared, &roster, own, false, __ATOMIC_ACQ_REL,
                                          __ATOMIC_ACQUIRE)) {
    return own;
  }
  free(own);
  return roster;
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

static bool check_rules(const mayhap_store *store, const mh_roster *roster, mayhap_error *error) {
  if (roster->odd == roster->usual) return true;
  char odd[MAYHAP_NAME_BYTES], usual[MAYHAP_NAME_BYTES], odd_rules[RULES_BYTES],
      usual_rules[RULES_BYTES];
  return mayhap_store_name(store, roster->odd, odd, error) &&
         mayhap_store_name(store, roster->usual, usual, error) &&
         FAIL(error, MAYHAP_MIXED_KEY_RULES,
              "the members cannot be asked together: %s has %s, but %s has %s", odd,
              describe_rules(&roster->readers[roster->odd].header, odd_rules), usual,
              describe_rules(&roster->readers[roster->usual].header, usual_rules));
}

static mh_answer ask_all(const mh_roster *roster, size_t count, const mh_query *query,
                         bool *holders) {
  mh_answer any = ABSENT;
  for (size_t i = 0; i < count; i++) {
    mh_answer answer = mh_ask(&roster->readers[i], query);
    if (answer == STRAYED || answer == (holders ? MARKED : MAYBE)) return answer;
    if (holders) holders[i] = answer == MAYBE;
    if (answer != ABSENT) any = answer;
  }
  return any;
}

static bool which(const mayhap_store *store, mayhap_form form, const void *key, size_t length,
                  bool *holders, size_t room, mh_answer *any, mayhap_error *error) {
  if (!store) return FAIL_NULL(error, "the store");
  size_t count = store->members.count;
  if (holders && room < count) {
    return FAIL(error, MAYHAP_MISUSE,
                "there is room for %zu answers, but the store has %zu members", room, count);
  }
  if (count == 0) return mh_end_query(store->image, *any = ABSENT, error);
  const mh_roster *roster = roster_of(store, error);
  if (!roster || !check_rules(store, roster, error)) return false;
  mh_query query;
  bool encoded =
      mh_encode(&roster->readers[roster->usual].header, form, key, length, &query, error);
  if (encoded) *any = ask_all(roster, count, &query, holders);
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
