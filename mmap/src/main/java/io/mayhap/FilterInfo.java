package io.mayhap;

import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** What a filter says of itself. It stays valid after the filter is closed. */
public interface FilterInfo {
  /** {@return the version of the file format} */
  int formatVersion();

  /**
   * {@return 16 hex digits made from the content, the same for the same set and options; for a
   * member, its store's}
   */
  String id();

  /** {@return the kind of filter} */
  Family family();

  /** {@return the bits in a fingerprint} */
  int bits();

  /** {@return what the keys are} */
  KeyType keyType();

  /** {@return whether letter case counts for nothing, as in hosts, or text that was built so} */
  boolean ignoreCase();

  /** {@return the function that made the keys from passwords, if they are such digests} */
  Optional<Digest> digest();

  /** {@return the bytes in each hex key, or 0 where keys have no fixed length} */
  int keyLength();

  /** {@return the number of distinct keys that it was built from, which no update changes} */
  long keys();

  /** {@return the keys that updates have added, apart from any that passed already} */
  long addedKeys();

  /**
   * {@return the keys that are kept so that they get "no": from except lists, allow rules and
   * removals}
   */
  long exceptedKeys();

  /** {@return the bytes that the added and excepted keys take} */
  long tableBytes();

  /** {@return the bytes that the keys of the build take} */
  long payloadBytes();

  /** {@return the seed of the filter's hash} */
  long seed();

  /**
   * {@return the number of distinct keys among which it is exact, if it was built with a
   * {@linkplain FilterBuilder#universe universe}} They include its own keys, and no update changes
   * their number.
   */
  OptionalLong universe();

  /** {@return the share of absent keys that pass; with a universe, of those outside it} */
  double falsePositiveRate();

  /** {@return the length of the whole file; for a member, of the file that it would be alone} */
  long fileBytes();

  /**
   * {@return how many members of a store were built into this filter, or 1 if it is not shared} Its
   * keys, sizes and rate are those of them all.
   */
  int sharedBy();

  /** {@return the builder's own names and values} */
  Map<String, String> labels();

  /** {@return the whole file's bits for each key, or 0 if it has no keys} */
  default double bitsPerKey() {
    return keys() == 0 ? 0 : (double) fileBytes() * Byte.SIZE / keys();
  }
}
