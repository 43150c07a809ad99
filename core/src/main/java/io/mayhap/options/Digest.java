package io.mayhap.options;

import java.util.Locale;

/** The function that turned passwords into a list's digests. */
public enum Digest {
  /** SHA-1 of the password's UTF-8, as in Have I Been Pwned. */
  SHA1(20),
  /** SHA-256 of the password's UTF-8. */
  SHA256(32),
  /** MD5 of the password's UTF-8. */
  MD5(16),
  /** MD4 of the password's UTF-16LE, as Windows stores it. */
  NTLM(16);

  private final int length;

  Digest(int length) {
    this.length = length;
  }

  /** {@return the length of one digest, in bytes} */
  public int length() {
    return length;
  }

  /** Returns the name that the command line uses. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
