#ifndef MAYHAP_TEST_FAULTS_H
#define MAYHAP_TEST_FAULTS_H

#include <stddef.h>

/* When above 0, the fallible call that brings it down to 0 fails. */
extern long calls_until_fault;

/* When above 0, it is the errno with which the fsync of every directory fails. */
extern int directory_fault;

/* When above 0, utf8proc seems too old to know this character. */
extern int hidden_character;

/* Memory for the tests themselves, which never fails. */
void *test_alloc(size_t size);

#endif
