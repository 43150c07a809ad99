/* With it, glibc has another strerror_r, which may leave the buffer empty. */
#undef _GNU_SOURCE

#include "error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MAX_PATH_SHOWN = 300 };

void mh_report(mayhap_error *error, mayhap_status status, const char *format, ...) {
  if (!error) return;
  int reason = errno;
  va_list arguments;
  va_start(arguments, format);
  error->status = status;
  vsnprintf(error->message, sizeof error->message, format, arguments);
  va_end(arguments);
  errno = reason;
}

void mh_report_errno(mayhap_error *error, const char *action) {
  char reason[128] = "";
  strerror_r(errno, reason, sizeof reason);
  mh_report(error, MAYHAP_SYSTEM, "cannot %s: %s", action, reason);
}

void mh_name_path(mayhap_error *error, const char *path) {
  if (!error || !path) return;
  mayhap_error cause = *error;
  /* A long path loses its start, in whole characters, so that the cause always fits. */
  size_t length = strlen(path);
  const char *shown = length > MAX_PATH_SHOWN ? path + length - MAX_PATH_SHOWN : path;
  while (shown != path && (*shown & 0xc0) == 0x80) shown++;
  mh_report(error, cause.status, "%s%s: %s", shown == path ? "" : "...", shown, cause.message);
}
