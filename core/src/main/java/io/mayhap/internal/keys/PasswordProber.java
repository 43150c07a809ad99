package io.mayhap.internal.keys;

import com.dynatrace.hash4j.hashing.ByteAccess;
import io.mayhap.options.Digest;
import java.util.List;

/**
 * Queries against a list of password digests. A query is digested exactly as given. If it could be
 * a digest itself it is tested as one too, so that neither meaning gets a wrong "no".
 */
final class PasswordProber implements Prober {
  private final Digest digest;

  PasswordProber(Digest digest) {
    this.digest = digest;
  }

  @Override
  public boolean anyPasses(CharSequence query, Probes filter) {
    byte[] utf8 = Utf8.of(query);
    if (anyPassesWritten(utf8, 0, utf8.length, filter)) {
      return true;
    }
    int visible = (int) ByteOrderMark.skip(utf8, 0, utf8.length, KeyEncoder.ARRAYS);
    if (visible > 0 && anyPassesWritten(utf8, visible, utf8.length - visible, filter)) {
      throw ByteOrderMark.refusal();
    }
    return false;
  }

  /** A password, or a digest's hex digits. */
  @Override
  public boolean anyPassesWritten(byte[] utf8, int offset, int length, Probes filter) {
    byte[] parsed = HexDigits.parse(utf8, offset, length);
    return (parsed != null && passesAsDigest(parsed, 0, parsed.length, KeyEncoder.ARRAYS, filter))
        || passesAsPassword(utf8, offset, length, KeyEncoder.ARRAYS, filter);
  }

  /** A password's bytes, a digest's bytes, or a digest's hex digits. */
  @Override
  public <T> boolean anyPasses(
      T query, long offset, long length, ByteAccess<T> access, Probes filter) {
    if (passesAsDigest(query, offset, length, access, filter)) {
      return true;
    }
    if (HexDigits.resembleKey(query, offset, length, digest.length(), access)) {
      return anyPassesWritten(
          KeyEncoder.copy(query, offset, length, access), 0, (int) length, filter);
    }
    boolean isOnlyADigest =
        digest == Digest.NTLM
            && length == digest.length()
            && !Utf8.isWellFormed(query, offset, offset + length, access);
    return !isOnlyADigest && passesAsPassword(query, offset, length, access, filter);
  }

  private <T> boolean passesAsDigest(
      T bytes, long offset, long length, ByteAccess<T> access, Probes filter) {
    if (length != digest.length()) {
      return false;
    }
    long key = KeyEncoder.XXH3.hashBytesToLong(bytes, offset, length, access);
    return filter.mayOverrule(key)
        ? filter.holds(List.of(SpelledKey.of(KeyEncoder.copy(bytes, offset, length, access))))
        : filter.passes(key);
  }

  private <T> boolean passesAsPassword(
      T password, long offset, long length, ByteAccess<T> access, Probes filter) {
    Digester digester = Digester.of(digest);
    long key = digester.key(password, offset, length, access);
    return filter.mayOverrule(key)
        ? filter.holds(List.of(SpelledKey.of(digester.digest(password, offset, length, access))))
        : filter.passes(key);
  }
}
