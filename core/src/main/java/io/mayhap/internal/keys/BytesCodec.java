package io.mayhap.internal.keys;

import com.dynatrace.hash4j.hashing.ByteAccess;
import io.mayhap.options.KeyType;
import org.jspecify.annotations.Nullable;

/** Hashes bytes exactly as they are. */
final class BytesCodec extends SingleKeyCodec {
  @Override
  public KeyRules rules() {
    return new KeyRules(KeyType.BYTES, false, null, 0);
  }

  @Override
  long ofWritten(byte[] utf8, int offset, int length) {
    boolean isMarked = ByteOrderMark.skip(utf8, offset, offset + length, ARRAYS) > offset;
    return isMarked ? LOOK_CLOSER : ofBytes(utf8, offset, length);
  }

  @Override
  long ofBytes(byte[] key, int offset, int length) {
    return XXH3.hashBytesToLong(key, offset, length);
  }

  @Override
  <T> long ofBytes(T key, long offset, long length, ByteAccess<T> access) {
    return XXH3.hashBytesToLong(key, offset, length, access);
  }

  /** Only what is written can be marked: binary keys start with those bytes by chance. */
  @Override
  byte @Nullable [] withoutMark(KeyForm<?> form, byte[] key) {
    return form.isWritten() ? ByteOrderMark.strip(key, 0) : null;
  }
}
