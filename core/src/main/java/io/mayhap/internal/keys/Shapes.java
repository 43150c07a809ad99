package io.mayhap.internal.keys;

import static io.mayhap.internal.container.LittleEndian.U64;

import io.mayhap.internal.family.Part;
import java.io.Serializable;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The shapes of key that a filter holds, for a key type that has several: the depths of names and
 * the lengths of prefixes. A query tries no other. They are no key rule, since each filter has its
 * own.
 */
public final class Shapes implements Serializable {
  public static final int BYTES = 64;
  public static final Shapes NONE = new Shapes(new long[BYTES / Long.BYTES]);

  /** What a query may have where a key type has no shapes, or an override may have any. */
  public static final Shapes ALL = new Shapes(new long[] {-1, -1, -1, -1, -1, -1, -1, -1});

  /** Not a shape: a bare name also stands for the names below it. */
  private static final int SUBDOMAINS_BIT = 0;

  public static final Shapes SUBDOMAINS = NONE.with(SUBDOMAINS_BIT);

  private static final long serialVersionUID = 1;

  private final long[] words;

  private Shapes(long[] words) {
    this.words = words;
  }

  public static Shapes of(byte[] section) {
    return new Shapes(MemorySegment.ofArray(section).toArray(U64));
  }

  public byte[] toBytes() {
    return Part.words(words);
  }

  public boolean subdomains() {
    return has(SUBDOMAINS_BIT);
  }

  public Shapes union(Shapes other) {
    long[] both = new long[words.length];
    Arrays.setAll(both, i -> words[i] | other.words[i]);
    return new Shapes(both);
  }

  /** The most keys that one query tests. */
  public int probes() {
    return equals(NONE) ? 1 : Math.max(1, HostKeys.mostProbes(this));
  }

  boolean has(int shape) {
    return ((words[shape / Long.SIZE] >>> shape) & 1) != 0;
  }

  Shapes with(int shape) {
    long[] more = words.clone();
    more[shape / Long.SIZE] |= 1L << shape;
    return new Shapes(more);
  }

  @Override
  @SuppressWarnings("exports") // Users need no annotation at run time.
  public boolean equals(@Nullable Object other) {
    return other instanceof Shapes that && Arrays.equals(words, that.words);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(words);
  }
}
