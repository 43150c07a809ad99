// Uses the installed header from C++, and holds the five calls to the shapes of xor8's.
#include <mayhap.h>

#include <cstddef>

static_assert(sizeof(mayhap_error) == 512 && offsetof(mayhap_error, message) == 4,
              "bindings rely on this layout");

int main() {
  bool (*allocate)(uint32_t, mayhap8_t *) = mayhap8_allocate;
  bool (*populate)(const uint64_t *, uint32_t, mayhap8_t *) = mayhap8_populate;
  bool (*contain)(uint64_t, const mayhap8_t *) = mayhap8_contain;
  size_t (*size_in_bytes)(const mayhap8_t *) = mayhap8_size_in_bytes;
  void (*release)(mayhap8_t *) = mayhap8_free;

  const uint64_t keys[] = {1, 2, 3};
  mayhap8_t filter;
  bool right = allocate(3, &filter) && populate(keys, 3, &filter) && contain(2, &filter) &&
               !contain(4, &filter) && size_in_bytes(&filter) > 0;
  release(&filter);
  return right ? 0 : 1;
}
