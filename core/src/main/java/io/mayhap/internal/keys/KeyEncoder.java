package io.mayhap.internal.keys;

import com.dynatrace.hash4j.hashing.ByteAccess;
import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.lang.foreign.MemorySegment;
import java.util.UUID;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Gives a key's 64 bits, or throws IllegalArgumentException if it cannot be a key of this type. No
 * message quotes the key, which may be a secret. Safe for any number of threads.
 */
@SuppressWarnings("exports") // The only readers of this package require hash4j themselves.
public abstract sealed class KeyEncoder permits TextEncoder, BytesEncoder, HexEncoder, U64Encoder {
  public static final ByteAccess<MemorySegment> SEGMENTS = new SegmentAccess();

  public static final ByteAccess<byte[]> ARRAYS = ByteAccess.forByteArray();
  static final Hasher64 XXH3 = Hashing.xxh3_64();

  KeyEncoder() {}

  /** An encoder that gives every key the bits that the format gives it. */
  public static KeyEncoder of(KeyRules rules) {
    return create(rules, false, (marked, unmarked) -> false);
  }

  /** An encoder for queries. It asks the filter only about keys with a byte order mark. */
  public static KeyEncoder forQueries(KeyRules rules, LongPredicate filter) {
    return create(rules, false, ByteOrderMark.Rule.forQueries(filter));
  }

  /** An encoder for a build. The first hex key sets the length of all. */
  public static KeyEncoder forBuilding(KeyRules rules) {
    return create(rules, true, ByteOrderMark.Rule.FOR_BUILDING);
  }

  private static KeyEncoder create(KeyRules rules, boolean building, ByteOrderMark.Rule marks) {
    return switch (rules.type()) {
      case TEXT -> new TextEncoder(rules.ignoreCase(), marks);
      case BYTES -> new BytesEncoder(marks);
      case HEX -> new HexEncoder(rules, building);
      case U64 -> new U64Encoder();
    };
  }

  public abstract KeyRules rules();

  /** Null if a query has one probe, which is its encoding as a key. */
  public @Nullable Prober prober() {
    return null;
  }

  /** Throws unless a {@code long} is a key here, in which case it is its own 64 bits. */
  public void checkTakesLongs() {
    throw new IllegalArgumentException(
        "a long is not a key of a " + rules().type() + " filter: give a string or bytes");
  }

  public long encode(CharSequence key) {
    byte[] utf8 = Utf8.of(key);
    return encodeWritten(utf8, 0, utf8.length);
  }

  public long encode(UUID key) {
    return encode(key.toString());
  }

  public abstract long encode(byte[] key, int offset, int length);

  /** The same as for an array of these bytes. The caller has checked the bounds. */
  public abstract <T> long encode(T key, long offset, long length, ByteAccess<T> access);

  /** The same as for the string whose UTF-8 this is. */
  public abstract long encodeWritten(byte[] utf8, int offset, int length);

  static <T> byte[] copy(T key, long offset, long length, ByteAccess<T> access) {
    if (length > Integer.MAX_VALUE / 4) {
      throw new IllegalArgumentException("a key of " + length + " bytes is too long to prepare");
    }
    byte[] bytes = new byte[(int) length];
    access.copyToByteArray(key, offset, bytes, 0, bytes.length);
    return bytes;
  }
}
