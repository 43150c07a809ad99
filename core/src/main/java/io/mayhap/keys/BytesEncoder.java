package io.mayhap.keys;

import com.dynatrace.hash4j.hashing.ByteAccess;
import io.mayhap.options.KeyType;

/** Hashes bytes exactly as they are. */
final class BytesEncoder extends KeyEncoder {
  @Override
  public KeyRules rules() {
    return new KeyRules(KeyType.BYTES, false, null, 0);
  }

  @Override
  public long encode(byte[] key, int offset, int length) {
    return XXH3.hashBytesToLong(key, offset, length);
  }

  @Override
  public <T> long encode(T key, long offset, long length, ByteAccess<T> access) {
    return XXH3.hashBytesToLong(key, offset, length, access);
  }

  @Override
  public long encodeWritten(byte[] utf8, int offset, int length) {
    return encode(utf8, offset, length);
  }
}
