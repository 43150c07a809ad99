/* The linker sends the Makefile's FALLIBLE calls here. */
#include "faults.h"

#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utf8proc.h>

long calls_until_fault;
int directory_fault, hidden_character;

static bool fails(int reason) {
  if (calls_until_fault <= 0 || --calls_until_fault > 0) return false;
  errno = reason;
  return true;
}

#define WRAP(type, name, parameters, arguments, reason, failure) \
  type __real_##name parameters;                                 \
  type __wrap_##name parameters {                                \
    return fails(reason) ? failure : __real_##name arguments;    \
  }

enum { SHORT_WRITE = 1000 };

WRAP(void *, malloc, (size_t n), (n), ENOMEM, NULL)
WRAP(void *, calloc, (size_t n, size_t size), (n, size), ENOMEM, NULL)
WRAP(char *, strdup, (const char *s), (s), ENOMEM, NULL)
WRAP(int, posix_memalign, (void **p, size_t to, size_t n), (p, to, n), ENOMEM, ENOMEM)
WRAP(ssize_t, write, (int fd, const void *p, size_t n), (fd, p, n < SHORT_WRITE ? n : SHORT_WRITE),
     ENOSPC, -1)
WRAP(int, renameat, (int d, const char *a, int e, const char *b), (d, a, e, b), EIO, -1)

int __real_fsync(int fd);
int __wrap_fsync(int fd) {
  struct stat status;
  if (directory_fault > 0 && fstat(fd, &status) == 0 && S_ISDIR(status.st_mode)) {
    errno = directory_fault;
    return -1;
  }
  return fails(EIO) ? -1 : __real_fsync(fd);
}

utf8proc_category_t __real_utf8proc_category(int32_t code);
utf8proc_category_t __wrap_utf8proc_category(int32_t code) {
  return code == hidden_character ? UTF8PROC_CATEGORY_CN : __real_utf8proc_category(code);
}

void *test_alloc(size_t size) {
  void *memory = __real_malloc(size);
  if (!memory) abort();
  return memory;
}
