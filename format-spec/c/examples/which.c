#include <mayhap.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
  if (argc != 3) return 2;
  mayhap_error error;
  mayhap_store *store = mayhap_store_open(argv[1], &error);
  size_t members = store ? mayhap_store_get_info(store)->members : 0;
  bool *holders = calloc(members + 1, sizeof *holders);
  if (!holders) return 2;
  if (store)
    mayhap_store_which(store, MAYHAP_AS_WRITTEN, argv[2], strlen(argv[2]), holders, members,
                       &error);
  for (size_t i = 0; i < members && error.status == MAYHAP_OK; i++) {
    char name[MAYHAP_NAME_BYTES];
    if (holders[i] && mayhap_store_name(store, i, name, &error)) puts(name);
  }
  if (error.status != MAYHAP_OK) fprintf(stderr, "%s\n", error.message);
  free(holders);
  mayhap_store_close(store);
  return error.status != MAYHAP_OK;
}
