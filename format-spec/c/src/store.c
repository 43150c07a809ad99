/* Opens, describes and closes stores, and hands out their members. */
#include "store.h"

#include "container_read.h"
#include "error.h"
#include "file.h"
#include "filter.h"
#include "labels.h"

mayhap_store *mh_adopt_store(mh_image *image, mayhap_error *error) {
  if (!image) return NULL;
  mayhap_store *store = calloc(1, sizeof *store);
  mh_container container;
  bool read = (store || FAIL_MEMORY(error)) &&
              mh_read_container(image, A_STORE, &container, error) &&
              mh_read_members(image, &container, &store->members, error) &&
              mh_copy_labels(&container.sections[0], &store->labels, error);
  if (store) {
    store->image = mh_retain(image);
    store->info = (mayhap_store_info){image->id, image->length, store->members.roster.members};
  }
  if (!mh_end_reading(image, read, error)) {
    mayhap_store_close(store);
    store = NULL;
  }
  mh_release(image);
  return store;
}

mayhap_store *mayhap_store_open(const char *path, mayhap_error *error) {
  return mh_adopt_store(mh_read_path(path, MAPPED, error), error);
}

mayhap_store *mayhap_store_open_lazily(const char *path, mayhap_error *error) {
  return mh_adopt_store(mh_read_path(path, MAPPED_LAZILY, error), error);
}

mayhap_store *mayhap_store_load(const char *path, mayhap_error *error) {
  return mh_adopt_store(mh_read_path(path, ALLOCATED, error), error);
}

mayhap_store *mayhap_store_wrap(const void *bytes, size_t length, mayhap_error *error) {
  return mh_adopt_store(mh_borrow(bytes, length, error), error);
}

int mayhap_store_open_if_changed(const mayhap_store *store, mayhap_store **fresh,
                                 mayhap_error *error) {
  if (!fresh) return (void)FAIL_NULL(error, "the place for the new store"), -1;
  *fresh = NULL;
  mh_image *image;
  if (!mh_read_if_changed(store ? store->image : NULL, &image, error)) return -1;
  if (!image) return 0;
  *fresh = mh_adopt_store(image, error);
  return *fresh ? 1 : -1;
}

/* The caller's pointer stays good, since the two exchange their contents. */
int mayhap_store_reopen(mayhap_store *store, mayhap_error *error) {
  mayhap_store *fresh;
  int result = mayhap_store_open_if_changed(store, &fresh, error);
  if (result == 1) {
    mayhap_store old = *store;
    *store = *fresh;
    *fresh = old;
    mayhap_store_close(fresh);
  }
  return result;
}

void mayhap_store_close(mayhap_store *store) {
  if (!store) return;
  mh_release(store->image);
  free(store->labels);
  free(store->parts);
  free(store);
}

const mayhap_store_info *mayhap_store_get_info(const mayhap_store *store) {
  return store ? &store->info : NULL;
}

const char *mayhap_store_get_label(const mayhap_store *store, const char *name) {
  return store ? mh_find_label(store->labels, name) : NULL;
}

static bool begin(const mayhap_store *store, const char *name, mayhap_error *error) {
  mh_clear(error);
  return (store || FAIL_NULL(error, "the store")) && (name || FAIL_NULL(error, "the name"));
}

bool mayhap_store_name(const mayhap_store *store, size_t index, char name[MAYHAP_NAME_BYTES],
                       mayhap_error *error) {
  if (name) name[0] = '\0';
  if (!begin(store, name, error)) return false;
  bool read = index < store->info.members
                  ? mh_read_name(&store->members, index, name, error)
                  : FAIL(error, MAYHAP_NO_MEMBER, "it has %zu members, so none has the index %zu",
                         store->info.members, index);
  if (mh_end_reading(store->image, read, error)) return true;
  name[0] = '\0';
  return false;
}

mayhap_filter *mayhap_store_member(const mayhap_store *store, const char *name,
                                   mayhap_error *error) {
  if (!begin(store, name, error)) return NULL;
  mh_part part;
  mh_section labels;
  if (!mh_read_member(&store->members, name, &part, &labels, error)) {
    mh_end_reading(store->image, false, error);
    return NULL;
  }
  mayhap_filter *member = mh_new_filter(store->image, &part.reader, &labels, error);
  if (member) member->is_member = true;
  return member;
}
