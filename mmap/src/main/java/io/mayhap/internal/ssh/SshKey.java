package io.mayhap.internal.ssh;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;

/**
 * A public key of Ed25519. Bad input throws IllegalArgumentException.
 *
 * @param point its 32 bytes
 */
public record SshKey(String point) {
  private static final String TYPE = "ssh-ed25519";
  private static final int POINT_BYTES = 32;
  private static final int SIGNATURE_BYTES = 64;

  /** What makes a point the SubjectPublicKeyInfo of RFC 8410, which is how the JDK takes it. */
  private static final String X509_START = Wire.fromBase64("MCowBQYDK2VwAyEA");

  /** No message quotes a line, since it may be of a private key. */
  public static List<SshKey> parseAll(String text) {
    if (text.contains("PRIVATE KEY-----")) {
      throw new IllegalArgumentException("it is a private key; give the public one, in KEY.pub");
    }
    List<SshKey> keys = new ArrayList<>();
    List<String> lines = text.lines().map(String::strip).toList();
    for (int i = 0; i < lines.size(); i++) {
      try {
        if (!lines.get(i).isEmpty() && !lines.get(i).startsWith("#")) {
          keys.add(parseLine(lines.get(i)));
        }
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(
            "line %s is no public key of Ed25519: %s".formatted(i + 1, e.getMessage()), e);
      }
    }
    if (keys.isEmpty()) {
      throw new IllegalArgumentException("it has no public key");
    }
    return keys;
  }

  /** Options before the type would restrict the key, so they cannot be passed over. */
  private static SshKey parseLine(String line) {
    String[] words = line.split("\\s+", 3);
    if (words.length < 2 || !words[0].equals(TYPE)) {
      throw new IllegalArgumentException("expected " + TYPE + " and then the key");
    }
    return decode(Wire.fromBase64(words[1]));
  }

  static SshKey decode(String blob) {
    return new SshKey(valueOf(blob, POINT_BYTES));
  }

  static String decodeSignature(String blob) {
    return valueOf(blob, SIGNATURE_BYTES);
  }

  private static String valueOf(String blob, int length) {
    Wire wire = new Wire(blob);
    if (!wire.string().equals(TYPE)) {
      throw new IllegalArgumentException("the key's type is not " + TYPE);
    }
    String value = wire.last();
    if (value.length() != length) {
      throw new IllegalArgumentException("expected " + length + " bytes, found " + value.length());
    }
    return value;
  }

  /** As {@code ssh-keygen -l} shows it. */
  public String fingerprint() {
    byte[] blob = (Wire.encode(TYPE) + Wire.encode(point)).getBytes(ISO_8859_1);
    return "SHA256:" + Base64.getEncoder().withoutPadding().encodeToString(hash("SHA-256", blob));
  }

  boolean made(String signature, String data) {
    try {
      Signature verifier = Signature.getInstance("Ed25519");
      var key = new X509EncodedKeySpec((X509_START + point).getBytes(ISO_8859_1));
      verifier.initVerify(KeyFactory.getInstance("Ed25519").generatePublic(key));
      verifier.update(data.getBytes(ISO_8859_1));
      return verifier.verify(signature.getBytes(ISO_8859_1));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("this Java lacks Ed25519: add the module jdk.crypto.ec", e);
    } catch (GeneralSecurityException notOnTheCurve) {
      return false;
    }
  }

  static byte[] hash(String algorithm, byte[] bytes) {
    try {
      return MessageDigest.getInstance(algorithm).digest(bytes);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
