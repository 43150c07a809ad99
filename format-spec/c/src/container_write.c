#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "section_table.h"

static void write_description(uint8_t *to, const mh_header *header) {
  uint64_t rate_bits;
  memcpy(&rate_bits, &header->rate, sizeof rate_bits);
  store(to + AT_KEYS, header->keys, 8);
  store(to + AT_SEED, header->seed, 8);
  store(to + AT_RATE, rate_bits, 8);
  to[AT_FAMILY] = header->family;
  to[AT_BITS] = header->bits;
  to[AT_KEY_TYPE] = header->key_type;
  to[AT_KEY_HASH] = header->key_hash;
  to[AT_NORMALISATION] = header->normalisation;
  to[AT_DIGEST] = header->digest;
  store(to + AT_KEY_BYTES, header->key_bytes, 2);
  store(to + AT_UNITS, header->units, 6);
}

static void write_entry(uint8_t *file, uint32_t index, const char *name, uint64_t length) {
  store(file + AT_TABLE + ENTRY_BYTES * index, length << KIND_BITS | mh_section_kind(name), 8);
}

uint8_t *mh_write_container(const mh_header *header, const mh_section *sections, uint32_t count,
                            size_t *length) {
  uint32_t entries = count + 1;
  uint64_t offsets[MAX_SECTIONS], end = AT_TABLE + ENTRY_BYTES * entries, body = 0;
  for (uint32_t i = 0; i < count; i++) {
    offsets[i] = mh_section_start(end, sections[i].length);
    end = offsets[i] + sections[i].length;
    body = mh_extend_body(body, mh_section_kind(sections[i].name), end);
  }
  uint64_t chunks = ceil_div(body, CHUNK_BYTES), total = body + CHECKSUM_BYTES * chunks;
  *length = (size_t)total;
  void *memory;
  if (*length != total || posix_memalign(&memory, CACHE_LINE, *length) != 0) return NULL;
  uint8_t *file = memset(memory, 0, *length);

  memcpy(file, VERSION_2_PREFIX, PREFIX_BYTES);
  store(file + AT_LENGTH, total, 8);
  write_description(file + AT_DESCRIPTION, header);
  store(file + AT_DESCRIPTION + AT_SECTION_COUNT, entries, 2);
  write_entry(file, 0, "labels", 0);
  for (uint32_t i = 0; i < count; i++) {
    write_entry(file, i + 1, sections[i].name, sections[i].length);
    memcpy(file + offsets[i], sections[i].bytes, (size_t)sections[i].length);
  }

  uint64_t id = XXH3_64bits(file, (size_t)body);
  store(file + AT_ID, id, 8);
  store(file + AT_ID_COPY, id, 8);
  for (uint64_t i = 0; i < chunks; i++) {
    store(file + body + CHECKSUM_BYTES * i, chunk_checksum(file, body, id, i), CHECKSUM_BYTES);
  }
  return file;
}
