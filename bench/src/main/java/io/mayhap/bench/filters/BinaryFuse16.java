package io.mayhap.bench.filters;

/** Binary fuse with 16-bit fingerprints. */
public final class BinaryFuse16 extends BinaryFuse {
  private final char[] slots;

  private BinaryFuse16(Shape shape) {
    super(shape);
    this.slots = new char[shape.slots()];
  }

  /** Builds the filter of these keys, which must be distinct. */
  public static BinaryFuse16 of(long[] keys) {
    return build(keys, BinaryFuse16::new);
  }

  /** Returns false only if the key is not in the set. */
  public boolean mayContain(long key) {
    return residue(hash(key)) == 0;
  }

  /** Returns the size of the fingerprints. */
  public long bytes() {
    return 2L * slots.length;
  }

  @Override
  void assign(int slot, long hash) {
    slots[slot] = residue(hash);
  }

  private char residue(long hash) {
    int first = first(hash);
    return (char)
        (fingerprint(hash) ^ slots[first] ^ slots[second(first, hash)] ^ slots[third(first, hash)]);
  }
}
