/* Opens, describes and closes filters. */
#include "filter.h"

#include "container_read.h"
#include "error.h"
#include "file.h"
#include "labels.h"
#include "levels.h"

static mayhap_info describe(const mh_image *image, const mh_reader *reader) {
  const mh_header *header = &reader->header;
  return (mayhap_info){
      .id = image->id,
      .keys = header->keys,
      .seed = header->seed,
      .file_bytes = image->length,
      .false_positive_rate = header->rate,
      .family = reader->family->name,
      .key_type = mh_key_type_name(header),
      .digest = mh_digests[header->digest].name,
      .bits = header->bits,
      .key_bytes = header->key_bytes,
      .ignore_case = header->normalisation == NORMALISE_FOLDED || header->key_type == KEY_HOST,
      .subdomains = reader->shapes && has_shape(reader, SHAPE_SUBDOMAINS),
      .added_keys = reader->overrides.added_count,
      .excepted_keys = reader->overrides.excepted_count,
      .universe_keys = reader->universe_keys};
}

mayhap_filter *mh_new_filter(mh_image *image, const mh_reader *reader, const mh_section *labels,
                             mayhap_error *error) {
  mayhap_filter *filter = malloc(sizeof *filter);
  if (filter) {
    *filter = (mayhap_filter){
        .image = mh_retain(image), .reader = *reader, .info = describe(image, reader)};
  }
  bool made = filter ? mh_copy_labels(labels, &filter->labels, error) : FAIL_MEMORY(error);
  if (mh_end_reading(image, made, error)) return filter;
  mayhap_close(filter);
  return NULL;
}

mayhap_filter *mh_adopt_filter(mh_image *image, mayhap_error *error) {
  if (!image) return NULL;
  mayhap_filter *filter = NULL;
  mh_container container;
  mh_reader reader;
  if (mh_read_container(image, A_FILTER, &container, error) &&
      mh_read_filter(image, image->file + (container.is_v1 ? V1_AT_DESCRIPTION : AT_DESCRIPTION),
                     &container, 1, !image->lazy, &reader, error)) {
    filter = mh_new_filter(image, &reader, &container.sections[0], error);
  } else {
    mh_end_reading(image, false, error);
  }
  mh_release(image);
  return filter;
}

mayhap_filter *mayhap_open(const char *path, mayhap_error *error) {
  return mh_adopt_filter(mh_read_path(path, MAPPED, error), error);
}

mayhap_filter *mayhap_open_lazily(const char *path, mayhap_error *error) {
  return mh_adopt_filter(mh_read_path(path, MAPPED_LAZILY, error), error);
}

mayhap_filter *mayhap_load(const char *path, mayhap_error *error) {
  return mh_adopt_filter(mh_read_path(path, ALLOCATED, error), error);
}

mayhap_filter *mayhap_wrap(const void *bytes, size_t length, mayhap_error *error) {
  return mh_adopt_filter(mh_borrow(bytes, length, error), error);
}

int mayhap_open_if_changed(const mayhap_filter *filter, mayhap_filter **fresh,
                           mayhap_error *error) {
  if (!fresh) return (void)FAIL_NULL(error, "the place for the new filter"), -1;
  *fresh = NULL;
  if (filter && filter->is_member) {
    mh_report(error, MAYHAP_MISUSE, "it is a member: reopen its store, and get the member again");
    return -1;
  }
  mh_image *image;
  if (!mh_read_if_changed(filter ? filter->image : NULL, &image, error)) return -1;
  if (!image) return 0;
  *fresh = mh_adopt_filter(image, error);
  return *fresh ? 1 : -1;
}

/* The caller's pointer stays good, since the two exchange their contents. */
int mayhap_reopen(mayhap_filter *filter, mayhap_error *error) {
  mayhap_filter *fresh;
  int result = mayhap_open_if_changed(filter, &fresh, error);
  if (result == 1) {
    mayhap_filter old = *filter;
    *filter = *fresh;
    *fresh = old;
    mayhap_close(fresh);
  }
  return result;
}

void mayhap_close(mayhap_filter *filter) {
  if (!filter) return;
  mh_release(filter->image);
  free(filter->labels);
  free(filter);
}

const mayhap_info *mayhap_get_info(const mayhap_filter *filter) {
  return filter ? &filter->info : NULL;
}

const char *mayhap_get_label(const mayhap_filter *filter, const char *name) {
  return filter ? mh_find_label(filter->labels, name) : NULL;
}
