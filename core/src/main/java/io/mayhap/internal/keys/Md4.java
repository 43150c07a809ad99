package io.mayhap.internal.keys;

import java.security.MessageDigest;
import java.util.Arrays;

/** MD4 (RFC 1320), which NTLM needs and the JDK does not offer. */
final class Md4 extends MessageDigest {
  private static final int LENGTH = 16;
  private static final int BLOCK_BYTES = 64;
  private static final int[] INITIAL = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476};
  private static final int[][] SHIFTS = {{3, 7, 11, 19}, {3, 5, 9, 13}, {3, 9, 11, 15}};

  private final int[] state = INITIAL.clone();
  private final int[] words = new int[BLOCK_BYTES / Integer.BYTES];
  private long count;

  Md4() {
    super("MD4");
  }

  @Override
  protected void engineUpdate(byte b) {
    int at = (int) (count++ % BLOCK_BYTES);
    words[at / Integer.BYTES] |= Byte.toUnsignedInt(b) << (Byte.SIZE * at);
    if (at == BLOCK_BYTES - 1) {
      compress();
    }
  }

  @Override
  protected void engineUpdate(byte[] bytes, int offset, int length) {
    for (int i = 0; i < length; i++) {
      engineUpdate(bytes[offset + i]);
    }
  }

  @Override
  protected byte[] engineDigest() {
    byte[] digest = new byte[LENGTH];
    engineDigest(digest, 0, LENGTH);
    return digest;
  }

  @Override
  protected int engineDigest(byte[] digest, int offset, int room) {
    long bits = count * Byte.SIZE;
    engineUpdate((byte) 0x80);
    while (count % BLOCK_BYTES != BLOCK_BYTES - Long.BYTES) {
      engineUpdate((byte) 0);
    }
    for (int i = 0; i < Long.BYTES; i++) {
      engineUpdate((byte) (bits >>> (Byte.SIZE * i)));
    }
    for (int i = 0; i < LENGTH; i++) {
      digest[offset + i] = (byte) (state[i / Integer.BYTES] >>> (Byte.SIZE * i));
    }
    engineReset();
    return LENGTH;
  }

  @Override
  protected void engineReset() {
    System.arraycopy(INITIAL, 0, state, 0, INITIAL.length);
    Arrays.fill(words, 0);
    count = 0;
  }

  private void compress() {
    int a = state[0];
    int b = state[1];
    int c = state[2];
    int d = state[3];
    for (int step = 0; step < 48; step++) {
      int i = step % 16;
      int mixed =
          switch (step / 16) {
            case 0 -> ((b & c) | (~b & d)) + words[i];
            case 1 -> ((b & c) | (b & d) | (c & d)) + words[i / 4 + i % 4 * 4] + 0x5a827999;
            default -> (b ^ c ^ d) + words[Integer.reverse(i) >>> 28] + 0x6ed9eba1;
          };
      int next = Integer.rotateLeft(a + mixed, SHIFTS[step / 16][i % 4]);
      a = d;
      d = c;
      c = b;
      b = next;
    }
    state[0] += a;
    state[1] += b;
    state[2] += c;
    state[3] += d;
    Arrays.fill(words, 0);
  }
}
