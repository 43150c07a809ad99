/* Filling in a mayhap_error, which may be NULL. */
#ifndef MAYHAP_ERROR_H
#define MAYHAP_ERROR_H

#include <errno.h>

#include "mayhap.h"

static inline void mh_clear(mayhap_error *error) {
  if (error) {
    error->status = MAYHAP_OK;
    error->message[0] = '\0';
  }
}

__attribute__((cold, format(printf, 3, 4))) void mh_report(mayhap_error *error,
                                                           mayhap_status status, const char *format,
                                                           ...);

/* Reports errno as the reason why `action` failed. */
void mh_report_errno(mayhap_error *error, const char *action);

/* Puts the path, if there is one, before the message. */
void mh_name_path(mayhap_error *error, const char *path);

/* These are false, for `return FAIL(...)`. */
#define FAIL(error, ...) (mh_report(error, __VA_ARGS__), false)
#define FAIL_DAMAGED(error, ...) FAIL(error, MAYHAP_DAMAGED, "damaged: " __VA_ARGS__)
#define FAIL_ERRNO(error, action) (mh_report_errno(error, action), false)
#define FAIL_MEMORY(error) (errno = ENOMEM, FAIL(error, MAYHAP_SYSTEM, "out of memory"))
#define FAIL_KEY(error, ...) FAIL(error, MAYHAP_BAD_KEY, __VA_ARGS__)
#define FAIL_NULL(error, what) FAIL(error, MAYHAP_MISUSE, what " is NULL")

#endif
