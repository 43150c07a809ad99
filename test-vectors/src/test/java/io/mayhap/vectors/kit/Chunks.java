package io.mayhap.vectors.kit;

import static io.mayhap.vectors.plain.Spec.CHUNK_BYTES;

import io.mayhap.vectors.plain.Spec;

/** Moves whole chunks, as a faulty disk or a resumed download does. */
public final class Chunks {
  private Chunks() {}

  /** A copy of {@code target} that has as much of the source's chunk as fits. */
  public static byte[] copy(byte[] source, int from, byte[] target, int to, boolean withEntry) {
    byte[] copy = target.clone();
    int length = Math.min(length(source, from), length(target, to));
    System.arraycopy(source, from * CHUNK_BYTES, copy, to * CHUNK_BYTES, length);
    if (withEntry) {
      System.arraycopy(source, Spec.body(source) + 4 * from, copy, Spec.body(copy) + 4 * to, 4);
    }
    return copy;
  }

  private static int length(byte[] file, int chunk) {
    return Math.min(CHUNK_BYTES, Spec.body(file) - chunk * CHUNK_BYTES);
  }
}
