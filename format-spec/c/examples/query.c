#include <mayhap.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
  mayhap_error error;
  mayhap_filter *filter = mayhap_open(argv[1], &error);
  for (int i = 2; i < argc && error.status == MAYHAP_OK; i++) {
    int maybe = mayhap_may_contain(filter, argv[i], strlen(argv[i]), &error);
    if (error.status == MAYHAP_OK) puts(maybe ? "maybe" : "no");
  }
  if (error.status != MAYHAP_OK) fprintf(stderr, "%s\n", error.message);
  mayhap_close(filter);
  return error.status != MAYHAP_OK;
}
