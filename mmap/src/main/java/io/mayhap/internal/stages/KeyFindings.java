package io.mayhap.internal.stages;

import static io.mayhap.internal.container.LittleEndian.U64;

import io.mayhap.internal.family.Part;
import io.mayhap.internal.keys.Shapes;
import java.io.Serializable;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * What only a build's entries can tell, as far as some of its tasks saw them.
 *
 * @param keyLength the bytes in each hex key, or 0
 * @param shapes those of the hosts
 */
public record KeyFindings(int keyLength, Shapes shapes) implements Serializable {
  public static final KeyFindings NONE = new KeyFindings(0, Shapes.NONE);

  public static KeyFindings fromWords(long[] words) {
    long[] shapes = Arrays.copyOfRange(words, 1, 1 + Shapes.BYTES / Long.BYTES);
    return new KeyFindings((int) words[0], Shapes.of(Part.words(shapes)));
  }

  /** Most key types have no shapes, and then this is one word. */
  public long[] toWords() {
    byte[] bytes = shapes.equals(Shapes.NONE) ? new byte[0] : shapes.toBytes();
    return LongStream.concat(
            LongStream.of(keyLength), Arrays.stream(MemorySegment.ofArray(bytes).toArray(U64)))
        .toArray();
  }

  /** Throws IllegalArgumentException if the two sets of entries cannot share a filter. */
  public KeyFindings and(KeyFindings other) {
    int shorter = Math.min(keyLength, other.keyLength);
    int longer = Math.max(keyLength, other.keyLength);
    if (shorter != longer && shorter != 0) {
      throw new IllegalArgumentException(
          "some keys have %s hex digits and others %s, but a filter's keys have one length"
              .formatted(2 * shorter, 2 * longer));
    }
    return new KeyFindings(longer, shapes.union(other.shapes));
  }
}
