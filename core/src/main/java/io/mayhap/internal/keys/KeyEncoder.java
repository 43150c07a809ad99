package io.mayhap.internal.keys;

import static io.mayhap.internal.container.LittleEndian.U64;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.dynatrace.hash4j.hashing.ByteAccess;
import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Gives a key's 64 bits, or throws IllegalArgumentException if it cannot be a key of this type. No
 * message quotes the key, which may be a secret. Safe for any number of threads.
 */
@SuppressWarnings("exports") // The only readers of this package require hash4j themselves.
public abstract sealed class KeyEncoder
    permits TextEncoder, BytesEncoder, HexEncoder, U64Encoder, HostEncoder {
  public static final ByteAccess<MemorySegment> SEGMENTS = new SegmentAccess();

  public static final ByteAccess<byte[]> ARRAYS = ByteAccess.forByteArray();
  static final Hasher64 XXH3 = Hashing.xxh3_64();

  KeyEncoder() {}

  /** An encoder that gives every key the bits that the format gives it. */
  public static KeyEncoder of(KeyRules rules) {
    return create(rules, Shapes.NONE, false, (marked, unmarked) -> false);
  }

  /** An encoder for queries. It asks the filter only about keys with a byte order mark. */
  public static KeyEncoder forQueries(KeyRules rules, Shapes shapes, LongPredicate filter) {
    return create(rules, shapes, false, ByteOrderMark.Rule.forQueries(filter));
  }

  /**
   * An encoder for a build. The first hex key sets the length of all, and keys add their shapes.
   */
  public static KeyEncoder forBuilding(KeyRules rules, Shapes shapes) {
    return create(rules, shapes, true, ByteOrderMark.Rule.FOR_BUILDING);
  }

  private static KeyEncoder create(
      KeyRules rules, Shapes shapes, boolean building, ByteOrderMark.Rule marks) {
    return switch (rules.type()) {
      case TEXT -> new TextEncoder(rules.ignoreCase(), marks);
      case BYTES -> new BytesEncoder(marks);
      case HEX -> new HexEncoder(rules, building);
      case U64 -> new U64Encoder();
      case HOST -> new HostEncoder(shapes);
    };
  }

  public abstract KeyRules rules();

  /** Null if a query has one probe, which is its encoding as a key. */
  public @Nullable Prober prober() {
    return null;
  }

  /** Null if an entry is one key, which is its encoding. */
  public @Nullable Expander expander() {
    return null;
  }

  /** Those that it was made with, and those of the entries that it has expanded. */
  public Shapes shapes() {
    return Shapes.NONE;
  }

  /** Whether the family's sections hold a key, given their answers for 64 bits. */
  public boolean isListed(SpelledKey key, LongPredicate passes) {
    return passes.test(key.key());
  }

  /** The answer for a query that stands for these keys. */
  public boolean answer(List<SpelledKey> keys, LongPredicate passes, Overrides overrides) {
    for (SpelledKey key : keys) {
      if (passes.test(key.key()) ? overrides.reasons(key) == 0 : overrides.isAdded(key)) {
        return true;
      }
    }
    return false;
  }

  /** Throws unless a {@code long} is a key here, in which case it is its own 64 bits. */
  public void checkTakesLongs() {
    throw new IllegalArgumentException(
        "a long is not a key of a " + rules().type() + " filter: give a string or bytes");
  }

  /** The answer for the 4 or 16 bytes of an IP address. Other types have no one way to write it. */
  public boolean anyPassesAddress(byte[] address, Probes filter) {
    throw new IllegalArgumentException(
        "an address is not a key of a "
            + rules().type()
            + " filter: give it as the list writes it, or build a host filter");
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

  /** The same key as {@code encode} gives, with its spelling. Call that first, for its checks. */
  public SpelledKey spell(byte[] key, int offset, int length) {
    return SpelledKey.of(Arrays.copyOfRange(key, offset, offset + length));
  }

  public SpelledKey spellWritten(byte[] utf8, int offset, int length) {
    return spell(utf8, offset, length);
  }

  public final SpelledKey spell(CharSequence key) {
    byte[] utf8 = utf8(key);
    return spellWritten(utf8, 0, utf8.length);
  }

  public final <T> SpelledKey spell(T key, long offset, long length, ByteAccess<T> access) {
    return spell(copy(key, offset, length, access), 0, (int) length);
  }

  /** A key as a list would write it, for a message about a key that is no secret. */
  public String show(SpelledKey key) {
    return new String(key.spelling(), UTF_8);
  }

  /** Throws for text that has no UTF-8. */
  public static byte[] utf8(CharSequence text) {
    return Utf8.of(text);
  }

  public static <T> byte[] copy(T key, long offset, long length, ByteAccess<T> access) {
    if (length > Integer.MAX_VALUE / 4) {
      throw new IllegalArgumentException("a key of " + length + " bytes is too long to prepare");
    }
    byte[] bytes = new byte[(int) length];
    access.copyToByteArray(key, offset, bytes, 0, bytes.length);
    return bytes;
  }
}
