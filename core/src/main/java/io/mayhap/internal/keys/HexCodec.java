package io.mayhap.internal.keys;

import com.dynatrace.hash4j.hashing.ByteAccess;
import io.mayhap.options.Digest;
import io.mayhap.options.KeyType;
import java.util.HexFormat;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Digests and UUIDs. All of a file's have one length, so that a cut or mixed-up key is noticed. */
sealed class HexCodec extends SingleKeyCodec permits PasswordCodec {
  private static final int UNKNOWN = 0;

  private final @Nullable Digest digest;
  private final boolean learnsLength;
  private final AtomicInteger keyLength;

  HexCodec(KeyRules rules, boolean learnsLength) {
    this.digest = rules.digest();
    this.learnsLength = learnsLength;
    this.keyLength = new AtomicInteger(digest == null ? rules.length() : digest.length());
  }

  @Override
  public KeyRules rules() {
    return new KeyRules(KeyType.HEX, false, digest, keyLength.get());
  }

  @Override
  long ofUuid(UUID key) {
    checkLength(2 * Long.BYTES);
    return XXH3.hashLongLongToLong(
        Long.reverseBytes(key.getMostSignificantBits()),
        Long.reverseBytes(key.getLeastSignificantBits()));
  }

  @Override
  long ofBytes(byte[] key, int offset, int length) {
    checkLength(length);
    return XXH3.hashBytesToLong(key, offset, length);
  }

  @Override
  <T> long ofBytes(T key, long offset, long length, ByteAccess<T> access) {
    checkLength(length);
    return XXH3.hashBytesToLong(key, offset, length, access);
  }

  @Override
  long ofWritten(byte[] utf8, int offset, int length) {
    byte[] bytes = parse(utf8, offset, length);
    return ofBytes(bytes, 0, bytes.length);
  }

  @Override
  CanonicalKey canonical(byte[] key, boolean isWritten) {
    return CanonicalKey.of(isWritten ? parse(key, 0, key.length) : key);
  }

  @Override
  public String show(CanonicalKey key) {
    return HexFormat.of().formatHex(key.bytes());
  }

  private static byte[] parse(byte[] utf8, int offset, int length) {
    byte[] bytes = HexDigits.parse(utf8, offset, length);
    if (bytes == null) {
      throw new IllegalArgumentException(HexDigits.fault(utf8, offset, length));
    }
    return bytes;
  }

  private void checkLength(long length) {
    if (length < 1 || length > KeyRules.MAX_LENGTH) {
      throw new IllegalArgumentException(
          "a hex key has 1 to " + KeyRules.MAX_LENGTH + " bytes, and this one has " + length);
    }
    int expected = keyLength.getPlain();
    if (expected == UNKNOWN && learnsLength) {
      expected = keyLength.compareAndExchange(UNKNOWN, (int) length);
    }
    if (expected != UNKNOWN && expected != length) {
      throw new IllegalArgumentException(
          "the key has %s hex digits (%s bytes), but this filter's %s have %s"
              .formatted(
                  2 * length, length, digest == null ? "keys" : digest + " digests", 2 * expected));
    }
  }
}
