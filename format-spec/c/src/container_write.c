#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "container.h"

static void write_header(uint8_t *file, const mh_header *header, uint64_t length,
                         uint32_t section_count) {
  uint64_t rate_bits;
  memcpy(&rate_bits, &header->rate, sizeof rate_bits);
  memcpy(file, VERSION_1_PREFIX, PREFIX_BYTES);
  store(file + AT_LENGTH, length, 8);
  store(file + AT_KEYS, header->keys, 8);
  store(file + AT_SEED, header->seed, 8);
  store(file + AT_RATE, rate_bits, 8);
  file[AT_FAMILY] = header->family;
  file[AT_BITS] = header->bits;
  file[AT_KEY_TYPE] = header->key_type;
  file[AT_KEY_HASH] = header->key_hash;
  file[AT_NORMALISATION] = header->normalisation;
  file[AT_DIGEST] = header->digest;
  store(file + AT_KEY_BYTES, header->key_bytes, 2);
  store(file + AT_UNITS, header->units, 8);
  store(file + AT_SECTION_COUNT, section_count, 4);
}

static void write_entry(uint8_t *file, uint32_t index, const char *name, uint64_t offset,
                        uint64_t length) {
  uint8_t *entry = file + HEADER_BYTES + ENTRY_BYTES * index;
  memcpy(entry, name, strlen(name));
  store(entry + AT_SECTION_OFFSET, offset, 8);
  store(entry + AT_SECTION_LENGTH, length, 8);
}

uint8_t *mh_write_container(const mh_header *header, const mh_section *sections, uint32_t count,
                            size_t *length) {
  uint32_t entries = count + 2;
  uint64_t offset = aligned(HEADER_BYTES + ENTRY_BYTES * entries), body = offset;
  for (uint32_t i = 0; i < count; i++) body += aligned(sections[i].length);
  uint64_t chunks = ceil_div(body, CHUNK_BYTES), total = body + CHECKSUM_BYTES * chunks;
  *length = (size_t)total;
  void *memory;
  if (*length != total || posix_memalign(&memory, ALIGNMENT, *length) != 0) return NULL;
  uint8_t *file = memset(memory, 0, *length);

  write_header(file, header, total, entries);
  write_entry(file, 0, "labels", offset, 0);
  for (uint32_t i = 0; i < count; i++) {
    write_entry(file, i + 1, sections[i].name, offset, sections[i].length);
    memcpy(file + offset, sections[i].bytes, (size_t)sections[i].length);
    offset += aligned(sections[i].length);
  }
  write_entry(file, count + 1, "checksums", body, total - body);

  uint64_t id = XXH3_64bits(file, (size_t)body);
  store(file + AT_ID, id, 8);
  for (uint64_t i = 0; i < chunks; i++) {
    store(file + body + CHECKSUM_BYTES * i, chunk_checksum(file, body, id, i), CHECKSUM_BYTES);
  }
  return file;
}
