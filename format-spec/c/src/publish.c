#include "publish.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#include "error.h"
#include "file.h"

enum { READ_ONLY = 0444, NAME_ATTEMPTS = 100, TEMPORARY_NAME_BYTES = 64 };

/* A damaged or newer filter may go, and so may an empty file, such as mktemp leaves. */
static bool may_replace(const char *path, mayhap_error *error) {
  struct stat status;
  if (lstat(path, &status) != 0) return errno == ENOENT || FAIL_ERRNO(error, "examine it");
  mayhap_error verdict = {.status = MAYHAP_OK};
  mh_file file;
  if (mh_open_file(path, &file, &verdict)) {
    close(file.fd);
    uint64_t size = (uint64_t)file.status.st_size;
    if (size > 0) mh_check_length(file.header, size, &verdict);
  }
  if (verdict.status != MAYHAP_NOT_A_FILTER && verdict.status != MAYHAP_SYSTEM) return true;
  return FAIL(error, verdict.status, "not replaced: %s", verdict.message);
}

/* mkstemp would ignore the umask, and keep other users from reading the filter. */
static int create_temporary(int directory, mode_t mode, char name[TEMPORARY_NAME_BYTES]) {
  int fd = -1;
  for (unsigned attempt = 0; attempt < NAME_ATTEMPTS; attempt++) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t unique = mix((uint64_t)getpid() << 32 ^ (uint64_t)now.tv_nsec) + attempt;
    snprintf(name, TEMPORARY_NAME_BYTES, ".%016" PRIx64 ".mayhap.tmp", unique);
    fd = openat(directory, name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (fd >= 0 || errno != EEXIST) break;
  }
  return fd;
}

#ifdef __linux__
static bool means_no_acl(int reason) {
  return reason == ENODATA || reason == ENOTSUP;
}

/* Gives the new file the old one's ACL, or removes the one that it got from its directory. */
static bool keep_acl(int fd, const char *path, mayhap_error *error) {
  static const char NAME[] = "system.posix_acl_access";
  enum { MAX_BYTES = 1 << 16 };
  void *acl = malloc(MAX_BYTES);
  if (!acl) return FAIL_MEMORY(error);
  ssize_t length = getxattr(path, NAME, acl, MAX_BYTES);
  bool kept = length >= 0
                  ? fsetxattr(fd, NAME, acl, (size_t)length, 0) == 0
                  : means_no_acl(errno) && (fremovexattr(fd, NAME) == 0 || means_no_acl(errno));
  if (!kept) mh_report_errno(error, "keep its access control list");
  free(acl);
  return kept;
}
#else
static bool keep_acl(int fd, const char *path, mayhap_error *error) {
  (void)fd, (void)path, (void)error;
  return true;
}
#endif

/* Those who could read the old file, and no others, can read the new one. */
static bool keep_readers(int fd, const char *path, const struct stat *old, mayhap_error *error) {
  bool same_group =
      fchown(fd, old->st_uid, old->st_gid) == 0 || fchown(fd, (uid_t)-1, old->st_gid) == 0;
  mode_t mode = old->st_mode & READ_ONLY;
  if (!same_group && !(mode & S_IRGRP) != !(mode & S_IROTH)) {
    return FAIL_ERRNO(error, "keep its group, which decides who may read it");
  }
  return keep_acl(fd, path, error) &&
         (fchmod(fd, mode) == 0 || FAIL_ERRNO(error, "set its permissions"));
}

static bool write_durably(int fd, const uint8_t *bytes, size_t length, mayhap_error *error) {
  for (size_t done = 0; done < length;) {
    ssize_t count = write(fd, bytes + done, length - done);
    if (count < 0 && errno != EINTR) return FAIL_ERRNO(error, "write it");
    if (count > 0) done += (size_t)count;
  }
  return fsync(fd) == 0 || FAIL_ERRNO(error, "flush it to disk");
}

static bool publish_in(int directory, const char *path, const uint8_t *bytes, size_t length,
                       mayhap_error *error) {
  char name[TEMPORARY_NAME_BYTES];
  struct stat old;
  bool replacing = stat(path, &old) == 0;
  int fd = create_temporary(directory, replacing ? S_IRUSR : READ_ONLY, name);
  if (fd < 0) return FAIL_ERRNO(error, "create a file in its directory");
  bool written = (!replacing || keep_readers(fd, path, &old, error)) &&
                 write_durably(fd, bytes, length, error);
  if (close(fd) != 0 && written) written = FAIL_ERRNO(error, "write it");
  /* The path is judged again, as something may have arrived there during the writing. */
  if (written && may_replace(path, error)) {
    if (renameat(directory, name, AT_FDCWD, path) == 0) {
      /* EINVAL: this file system has no fsync for directories. */
      return fsync(directory) == 0 || errno == EINVAL ||
             FAIL_ERRNO(error, "flush its directory, so the new file may not outlast a crash");
    }
    mh_report_errno(error, "move the new file into place");
  }
  unlinkat(directory, name, 0);
  return false;
}

static bool publish_at(const char *path, const uint8_t *bytes, size_t length, mayhap_error *error) {
  char *copy = strdup(path);
  if (!copy) return FAIL_MEMORY(error);
  int directory = open(dirname(copy), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (directory < 0) mh_report_errno(error, "open its directory");
  free(copy);
  if (directory < 0) return false;
  bool published = publish_in(directory, path, bytes, length, error);
  close(directory);
  return published;
}

bool mh_publish(const char *path, const uint8_t *bytes, size_t length, mayhap_error *error) {
  if (!may_replace(path, error)) return false;
  /* A link stays, and the file that it names is replaced. */
  char *target = realpath(path, NULL);
  if (!target && errno != ENOENT) return FAIL_ERRNO(error, "resolve it");
  bool published = publish_at(target ? target : path, bytes, length, error);
  free(target);
  return published;
}
