package io.mayhap.internal.keys;

import com.dynatrace.hash4j.hashing.ByteAccess;
import io.mayhap.options.Digest;
import org.jspecify.annotations.Nullable;

/**
 * Entries are digests, and a query is a password, which is digested exactly as given. If it could
 * be a digest itself it is tested as one too, so that neither meaning gets a wrong "no".
 */
final class PasswordCodec extends HexCodec {
  private final Digest digest;

  PasswordCodec(KeyRules rules, Digest digest) {
    super(rules, false);
    this.digest = digest;
  }

  @Override
  public @Nullable SingleKeyCodec direct() {
    return null;
  }

  @Override
  public <T> void probe(KeyForm<T> form, T query, long offset, long length, Probes out) {
    if (form == KeyForm.STRING || form == KeyForm.UUID) {
      byte[] utf8 = form.copy(query, offset, length);
      probe(KeyForm.UTF8, utf8, 0, utf8.length, out);
      return;
    }
    refuseAddress(form);
    ByteAccess<T> access = form.access();
    if (form.isWritten()) {
      long visible = ByteOrderMark.skip(query, offset, offset + length, access);
      if (visible > offset) {
        probeWritten(query, visible, offset + length - visible, access, out.mark());
      }
    } else if (length == digest.length()) {
      if (out.isExact()) {
        out.add(CanonicalKey.of(form.copy(query, offset, length)), 0);
      } else {
        out.add(XXH3.hashBytesToLong(query, offset, length, access), 0);
      }
      if (digest == Digest.NTLM && !Utf8.isWellFormed(query, offset, offset + length, access)) {
        return;
      }
    }
    probeWritten(query, offset, length, access, out);
  }

  /** A password, or a digest's hex digits. */
  private <T> void probeWritten(
      T text, long offset, long length, ByteAccess<T> access, Probes out) {
    if (HexDigits.resembleKey(text, offset, length, digest.length(), access)) {
      byte[] parsed = HexDigits.parse(KeyForm.copy(text, offset, length, access), 0, (int) length);
      if (parsed != null && parsed.length == digest.length()) {
        out.add(CanonicalKey.of(parsed), 0);
      }
    }
    Digester digester = Digester.of(digest);
    if (out.isExact()) {
      out.add(CanonicalKey.of(digester.digest(text, offset, length, access)), 0);
    } else {
      out.add(digester.key(text, offset, length, access), 0);
    }
  }
}
