/* Opens and reopens paths. */
#include "file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "error.h"
#include "filter.h"

static bool read_start(int fd, uint8_t *into, size_t length, mayhap_error *error) {
  for (size_t done = 0; done < length;) {
    ssize_t count = pread(fd, into + done, length - done, (off_t)done);
    if (count == 0) return FAIL_DAMAGED(error, "it is cut off after %zu bytes", done);
    if (count < 0 && errno != EINTR) return FAIL_ERRNO(error, "read it");
    if (count > 0) done += (size_t)count;
  }
  return true;
}

static bool examine(mh_file *file, mayhap_error *error) {
  if (fstat(file->fd, &file->status) != 0) return FAIL_ERRNO(error, "examine it");
  if (!S_ISREG(file->status.st_mode)) {
    return FAIL(error, MAYHAP_NOT_A_FILTER, "not a Mayhap filter: it is not a regular file");
  }
  off_t size = file->status.st_size;
  memset(file->header, 0, HEADER_BYTES);
  return read_start(file->fd, file->header, size < HEADER_BYTES ? (size_t)size : HEADER_BYTES,
                    error);
}

bool mh_open_file(const char *path, mh_file *file, mayhap_error *error) {
  /* Without O_NONBLOCK, opening a named pipe would wait for a writer. */
  file->fd = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
  if (file->fd < 0) return FAIL_ERRNO(error, "open it");
  if (examine(file, error)) return true;
  close(file->fd);
  return false;
}

static bool map(int fd, size_t length, void **bytes, mayhap_error *error) {
  *bytes = mmap(NULL, length, PROT_READ, MAP_SHARED, fd, 0);
  return *bytes != MAP_FAILED || FAIL_ERRNO(error, "map it");
}

static bool copy(int fd, size_t length, void **bytes, mayhap_error *error) {
  if (posix_memalign(bytes, CACHE_LINE, length) != 0) return FAIL_MEMORY(error);
  if (read_start(fd, *bytes, length, error)) return true;
  free(*bytes);
  return false;
}

static mayhap_filter *read_filter(const mh_file *file, mh_storage storage, mayhap_error *error) {
  /* The header is judged first, so that a huge file of another kind costs no memory. */
  uint64_t size = (uint64_t)file->status.st_size;
  if (!mh_check_length(file->header, size, error)) return NULL;
  size_t length = (size_t)size;
  if (length != size) {
    mh_report(error, MAYHAP_SYSTEM, "it is too large for this process's address space");
    return NULL;
  }
  void *bytes;
  if (!(storage == MAPPED ? map : copy)(file->fd, length, &bytes, error)) return NULL;
  mayhap_filter *filter = mh_adopt(bytes, length, storage, error);
  if (filter) filter->source = file->status;
  return filter;
}

/* Daemons change directory after they start. Links stay unresolved, as they may be switched. */
static char *absolute(const char *path) {
  if (path[0] == '/') return strdup(path);
  char *directory = getcwd(NULL, 0);
  if (!directory) return NULL;
  size_t size = strlen(directory) + strlen(path) + sizeof "/";
  char *joined = malloc(size);
  if (joined) snprintf(joined, size, "%s/%s", directory, path);
  free(directory);
  return joined;
}

static mayhap_filter *open_path(const char *path, mh_storage storage, mayhap_error *error) {
  mh_clear(error);
  if (!path) {
    mh_report(error, MAYHAP_MISUSE, "the path is NULL");
    return NULL;
  }
  mayhap_filter *filter = NULL;
  mh_file file;
  if (mh_open_file(path, &file, error)) {
    filter = read_filter(&file, storage, error);
    close(file.fd);
  }
  if (filter && !(filter->path = absolute(path))) {
    mh_report_errno(error, "make its path absolute");
    mayhap_close(filter);
    filter = NULL;
  }
  if (!filter) mh_name_path(error, path);
  return filter;
}

mayhap_filter *mayhap_open(const char *path, mayhap_error *error) {
  return open_path(path, MAPPED, error);
}

mayhap_filter *mayhap_load(const char *path, mayhap_error *error) {
  return open_path(path, ALLOCATED, error);
}

/* The id catches what the rest can miss: inode numbers are reused, and times are coarse. */
static bool is_source(const mayhap_filter *filter, const mh_file *file) {
  const struct stat *then = &filter->source, *now = &file->status;
  return then->st_dev == now->st_dev && then->st_ino == now->st_ino &&
         then->st_size == now->st_size && then->st_mtim.tv_sec == now->st_mtim.tv_sec &&
         then->st_mtim.tv_nsec == now->st_mtim.tv_nsec &&
         load64(file->header + AT_ID) == filter->header.id;
}

/* The caller's pointer stays good, since the two exchange their contents. */
static void move_to(mayhap_filter *filter, mayhap_filter *fresh) {
  mayhap_filter old = *filter;
  *filter = *fresh;
  filter->path = old.path;
  old.path = NULL;
  *fresh = old;
  mayhap_close(fresh);
}

int mayhap_reopen(mayhap_filter *filter, mayhap_error *error) {
  mh_clear(error);
  if (!filter || !filter->path) {
    mh_report(error, MAYHAP_MISUSE, "the filter was not opened from a path");
    return -1;
  }
  mayhap_filter *fresh = NULL;
  mh_file file;
  if (mh_open_file(filter->path, &file, error)) {
    bool same = is_source(filter, &file);
    if (!same) fresh = read_filter(&file, filter->storage, error);
    close(file.fd);
    if (same) return 0;
  }
  if (!fresh) {
    mh_name_path(error, filter->path);
    return -1;
  }
  move_to(filter, fresh);
  return 1;
}
