package io.mayhap.internal.keys;

import com.dynatrace.hash4j.hashing.ByteAccess;
import io.mayhap.options.Digest;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;

/**
 * Queries against a list of password digests. A query is digested exactly as given. If it could be
 * a digest itself it is tested as one too, so that neither meaning gets a wrong "no".
 */
@SuppressWarnings("exports") // The only readers of this package require hash4j themselves.
public final class PasswordProber implements WrittenKeys {
  private final Digest digest;
  private final LongPredicate filter;

  public PasswordProber(Digest digest, LongPredicate filter) {
    this.digest = digest;
    this.filter = filter;
  }

  public boolean mayContain(CharSequence query) {
    byte[] utf8 = Utf8.of(query);
    if (mayContainWritten(utf8, 0, utf8.length)) {
      return true;
    }
    int visible = (int) ByteOrderMark.skip(utf8, 0, utf8.length, KeyEncoder.ARRAYS);
    if (visible > 0 && mayContainWritten(utf8, visible, utf8.length - visible)) {
      throw ByteOrderMark.refusal();
    }
    return false;
  }

  /** A password, or a digest's hex digits. */
  public boolean mayContainWritten(byte[] utf8, int offset, int length) {
    byte[] parsed = HexDigits.parse(utf8, offset, length);
    return (parsed != null && holdsDigest(parsed, 0, parsed.length, KeyEncoder.ARRAYS))
        || holdsPassword(utf8, offset, length, KeyEncoder.ARRAYS);
  }

  @Override
  public long probes(byte[] utf8, int offset, int length, LongConsumer others) {
    long asPassword = Digester.of(digest).key(utf8, offset, length, KeyEncoder.ARRAYS);
    byte[] parsed = HexDigits.parse(utf8, offset, length);
    if (parsed != null && parsed.length == digest.length()) {
      others.accept(KeyEncoder.XXH3.hashBytesToLong(parsed));
    }
    return asPassword;
  }

  public boolean mayContain(byte[] query, int offset, int length) {
    return mayContain(query, offset, length, KeyEncoder.ARRAYS);
  }

  /** A password's bytes, a digest's bytes, or a digest's hex digits. */
  public <T> boolean mayContain(T query, long offset, long length, ByteAccess<T> access) {
    if (holdsDigest(query, offset, length, access)) {
      return true;
    }
    if (HexDigits.resembleKey(query, offset, length, digest.length(), access)) {
      return mayContainWritten(KeyEncoder.copy(query, offset, length, access), 0, (int) length);
    }
    boolean isOnlyADigest =
        digest == Digest.NTLM
            && length == digest.length()
            && !Utf8.isWellFormed(query, offset, offset + length, access);
    return !isOnlyADigest && holdsPassword(query, offset, length, access);
  }

  private <T> boolean holdsDigest(T bytes, long offset, long length, ByteAccess<T> access) {
    return length == digest.length()
        && filter.test(KeyEncoder.XXH3.hashBytesToLong(bytes, offset, length, access));
  }

  private <T> boolean holdsPassword(T password, long offset, long length, ByteAccess<T> access) {
    return filter.test(Digester.of(digest).key(password, offset, length, access));
  }
}
