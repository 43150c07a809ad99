package io.mayhap;

import io.mayhap.internal.container.FileHeader;

/**
 * What a store says of itself. It stays valid after the store is closed.
 *
 * @param formatVersion the version of the file format
 * @param id 16 hex digits made from the content, the same for the same members in any order
 * @param members the number of filters
 * @param fileBytes the length of the whole file
 */
public record StoreInfo(int formatVersion, String id, int members, long fileBytes) {
  static StoreInfo of(FileHeader file, int members) {
    return new StoreInfo(file.version().number(), file.hexId(), members, file.bytes());
  }
}
