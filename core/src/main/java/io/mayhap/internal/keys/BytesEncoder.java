package io.mayhap.internal.keys;

import com.dynatrace.hash4j.hashing.ByteAccess;
import io.mayhap.options.KeyType;

/** Hashes bytes exactly as they are. */
final class BytesEncoder extends KeyEncoder {
  private final ByteOrderMark.Rule marks;

  BytesEncoder(ByteOrderMark.Rule marks) {
    this.marks = marks;
  }

  @Override
  public KeyRules rules() {
    return new KeyRules(KeyType.BYTES, false, null, 0);
  }

  /** Only a string is checked for a mark: binary keys start with those bytes by chance. */
  @Override
  public long encode(CharSequence key) {
    byte[] utf8 = Utf8.of(key);
    long hash = encode(utf8, 0, utf8.length);
    int visible = (int) ByteOrderMark.skip(utf8, 0, utf8.length, ARRAYS);
    if (visible > 0 && marks.refuses(hash, encode(utf8, visible, utf8.length - visible))) {
      throw ByteOrderMark.refusal();
    }
    return hash;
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
