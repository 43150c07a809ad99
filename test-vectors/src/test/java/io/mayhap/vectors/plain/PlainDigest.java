package io.mayhap.vectors.plain;

import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Optional;

/** The digests of passwords, in the order of their codes. */
public enum PlainDigest {
  SHA1(20),
  SHA256(32),
  MD5(16),
  NTLM(16);

  private static final int[][] MD4_SHIFTS = {{3, 7, 11, 19}, {3, 5, 9, 13}, {3, 9, 11, 15}};

  final int length;

  PlainDigest(int length) {
    this.length = length;
  }

  static PlainDigest ofCode(int code) {
    return values()[code - 1];
  }

  /** Empty if the bytes cannot be a password. */
  public Optional<byte[]> of(byte[] password) {
    if (this == NTLM) {
      return Spec.utf8(password).map(text -> md4(text.getBytes(UTF_16LE)));
    }
    try {
      return Optional.of(MessageDigest.getInstance(name()).digest(password));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError(e);
    }
  }

  /** RFC 1320. */
  private static byte[] md4(byte[] message) {
    byte[] padded = Arrays.copyOf(message, (int) Spec.align(message.length + 9, 64));
    padded[message.length] = (byte) 0x80;
    Spec.put(padded, padded.length - 8, 8, 8L * message.length);
    int[] state = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476};
    for (int block = 0; block < padded.length; block += 64) {
      int[] v = state.clone();
      for (int step = 0; step < 48; step++) {
        int round = step / 16;
        int i = step % 16;
        int[] mixed = {
          (v[1] & v[2]) | (~v[1] & v[3]),
          ((v[1] & v[2]) | (v[1] & v[3]) | (v[2] & v[3])) + 0x5a827999,
          (v[1] ^ v[2] ^ v[3]) + 0x6ed9eba1
        };
        int[] word = {i, i % 4 * 4 + i / 4, Integer.reverse(i) >>> 28};
        int sum = v[0] + mixed[round] + (int) Spec.get(padded, block + 4 * word[round], 4);
        v = new int[] {v[3], Integer.rotateLeft(sum, MD4_SHIFTS[round][i % 4]), v[1], v[2]};
      }
      for (int i = 0; i < 4; i++) {
        state[i] += v[i];
      }
    }
    byte[] digest = new byte[16];
    for (int i = 0; i < 4; i++) {
      Spec.put(digest, 4 * i, 4, state[i]);
    }
    return digest;
  }
}
