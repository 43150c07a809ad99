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

static mh_image *read_image(const mh_file *file, const char *path, mh_storage storage,
                            mayhap_error *error) {
  /* The header is judged first, so that a huge file of another kind costs no memory. */
  uint64_t size = (uint64_t)file->status.st_size;
  if (!mh_check_length(file->header, size, error)) return NULL;
  size_t length = (size_t)size;
  if (length != size) {
    errno = EFBIG;
    mh_report(error, MAYHAP_SYSTEM, "it is too large for this process's address space");
    return NULL;
  }
  void *bytes;
  if (!(storage == ALLOCATED ? copy : map)(file->fd, length, &bytes, error)) return NULL;
  /* Reading ahead would fetch far more than a lazy query needs. */
  if (storage == MAPPED_LAZILY) posix_madvise(bytes, length, POSIX_MADV_RANDOM);
  mh_image *image = mh_new_image(bytes, length, storage, error);
  if (!image) return NULL;
  image->source = file->status;
  image->path = absolute(path);
  if (image->path) return image;
  mh_report_errno(error, "make its path absolute");
  mh_release(image);
  return NULL;
}

mh_image *mh_read_path(const char *path, mh_storage storage, mayhap_error *error) {
  mh_clear(error);
  if (!path) {
    (void)FAIL_NULL(error, "the path");
    return NULL;
  }
  mh_image *image = NULL;
  mh_file file;
  if (mh_open_file(path, &file, error)) {
    image = read_image(&file, path, storage, error);
    close(file.fd);
  }
  if (!image) mh_name_path(error, path);
  return image;
}

/* The id catches what the rest can miss: inode numbers are reused, and times are coarse. */
static bool is_source(const mh_image *image, const mh_file *file) {
  const struct stat *then = &image->source, *now = &file->status;
  return then->st_dev == now->st_dev && then->st_ino == now->st_ino &&
         then->st_size == now->st_size && then->st_mtim.tv_sec == now->st_mtim.tv_sec &&
         then->st_mtim.tv_nsec == now->st_mtim.tv_nsec && load64(file->header + AT_ID) == image->id;
}

bool mh_read_if_changed(const mh_image *image, mh_image **fresh, mayhap_error *error) {
  mh_clear(error);
  *fresh = NULL;
  if (!image || !image->path) return FAIL(error, MAYHAP_MISUSE, "it was not opened from a path");
  mh_file file;
  if (mh_open_file(image->path, &file, error)) {
    bool same = is_source(image, &file);
    if (!same) *fresh = read_image(&file, image->path, image->storage, error);
    close(file.fd);
    if (same || *fresh) return true;
  }
  mh_name_path(error, image->path);
  return false;
}
