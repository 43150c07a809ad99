package io.mayhap.internal.keys;

import com.dynatrace.hash4j.hashing.ByteAccess;
import io.mayhap.options.Digest;
import java.lang.ref.WeakReference;
import java.security.DigestException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One thread's means to digest passwords, kept so that a query allocates nothing. */
final class Digester {
  /** Held weakly: a thread that outlives the application must not keep its classes loaded. */
  private static final ThreadLocal<@Nullable WeakReference<Digester>[]> OF_THREAD =
      ThreadLocal.withInitial(Digester::noneYet);

  private final Digest digest;
  private final MessageDigest function;
  private final byte[] buffer = new byte[64];

  private Digester(Digest digest) {
    this.digest = digest;
    try {
      this.function =
          switch (digest) {
            case SHA1 -> MessageDigest.getInstance("SHA-1");
            case SHA256 -> MessageDigest.getInstance("SHA-256");
            case MD5 -> MessageDigest.getInstance("MD5");
            case NTLM -> new Md4();
          };
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("this JDK has no " + digest, e);
    }
  }

  @SuppressWarnings("EnumOrdinal") // A map would hold the enum's class.
  static Digester of(Digest digest) {
    @Nullable WeakReference<Digester>[] kept = OF_THREAD.get();
    WeakReference<Digester> reference = kept[digest.ordinal()];
    Digester digester = reference == null ? null : reference.get();
    if (digester == null) {
      digester = new Digester(digest);
      kept[digest.ordinal()] = new WeakReference<>(digester);
    }
    return digester;
  }

  @SuppressWarnings("unchecked") // No array of a generic type can be made directly.
  private static @Nullable WeakReference<Digester>[] noneYet() {
    return (WeakReference<Digester>[]) new WeakReference<?>[Digest.values().length];
  }

  /** The 64-bit key of a password's digest. */
  <T> long key(T password, long offset, long length, ByteAccess<T> access) {
    try {
      return KeyCodec.XXH3.hashBytesToLong(
          buffer, 0, digestToBuffer(password, offset, length, access));
    } finally {
      forget();
    }
  }

  <T> byte[] digest(T password, long offset, long length, ByteAccess<T> access) {
    try {
      return Arrays.copyOf(buffer, digestToBuffer(password, offset, length, access));
    } finally {
      forget();
    }
  }

  private <T> int digestToBuffer(T password, long offset, long length, ByteAccess<T> access) {
    if (digest == Digest.NTLM) {
      updateAsUtf16(password, offset, offset + length, access);
    } else {
      update(password, offset, offset + length, access);
    }
    try {
      return function.digest(buffer, 0, buffer.length);
    } catch (DigestException e) {
      throw new IllegalStateException("the buffer holds any digest", e);
    }
  }

  /** Nothing of the password stays behind, also when it was refused half way. */
  private void forget() {
    function.reset();
    Arrays.fill(buffer, (byte) 0);
  }

  private <T> void update(T password, long from, long to, ByteAccess<T> access) {
    for (long at = from; at < to; at += buffer.length) {
      int count = (int) Math.min(buffer.length, to - at);
      access.copyToByteArray(password, at, buffer, 0, count);
      function.update(buffer, 0, count);
    }
  }

  private <T> void updateAsUtf16(T password, long from, long to, ByteAccess<T> access) {
    for (long at = from; at < to; ) {
      int codePoint = Utf8.codePointAt(password, at, to, access);
      if (codePoint == Utf8.MALFORMED) {
        throw new IllegalArgumentException("the password is not valid UTF-8, which NTLM needs");
      } else if (Character.isBmpCodePoint(codePoint)) {
        updateWithChar(codePoint);
      } else {
        updateWithChar(Character.highSurrogate(codePoint));
        updateWithChar(Character.lowSurrogate(codePoint));
      }
      at += Utf8.lengthOf(codePoint);
    }
  }

  private void updateWithChar(int c) {
    function.update((byte) c);
    function.update((byte) (c >>> Byte.SIZE));
  }
}
