package io.mayhap.bench.filters;

/** Binary fuse with 32-bit fingerprints. */
public final class BinaryFuse32 extends BinaryFuse {
  private final int[] slots;

  private BinaryFuse32(Shape shape) {
    super(shape);
    this.slots = new int[shape.slots()];
  }

  /** Builds the filter of these keys, which must be distinct. */
  public static BinaryFuse32 of(long[] keys) {
    return build(keys, BinaryFuse32::new);
  }

  /** Returns false only if the key is not in the set. */
  public boolean mayContain(long key) {
    return residue(hash(key)) == 0;
  }

  /** Returns the size of the fingerprints. */
  public long bytes() {
    return 4L * slots.length;
  }

  @Override
  void assign(int slot, long hash) {
    slots[slot] = residue(hash);
  }

  private int residue(long hash) {
    int first = first(hash);
    return fingerprint(hash)
        ^ slots[first]
        ^ slots[second(first, hash)]
        ^ slots[third(first, hash)];
  }
}
