package io.mayhap.bench.filters;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.SplittableRandom;

/** Binary fuse with 8-bit fingerprints. */
public final class BinaryFuse8 extends BinaryFuse {
  private final byte[] slots;

  private BinaryFuse8(Shape shape) {
    super(shape);
    this.slots = new byte[shape.slots()];
  }

  /** Builds the filter of these keys, which must be distinct. */
  public static BinaryFuse8 of(long[] keys) {
    return build(keys, BinaryFuse8::new);
  }

  /** Returns false only if the key is not in the set. */
  public boolean mayContain(long key) {
    return residue(hash(key)) == 0;
  }

  /** Returns the size of the fingerprints. */
  public long bytes() {
    return slots.length;
  }

  /** As slow to query as a filter of so many keys, for sizes that take too much memory to build. */
  static BinaryFuse8 ofRandomBytes(int keys) {
    var filter = new BinaryFuse8(Shape.of(keys, 1));
    new SplittableRandom(1).nextBytes(filter.slots);
    return filter;
  }

  void writeTo(OutputStream stream) throws IOException {
    var out = new DataOutputStream(stream);
    out.writeLong(shape().seed());
    out.writeInt(shape().segmentLength());
    out.writeInt(slots.length);
    out.write(slots);
  }

  static BinaryFuse8 readFrom(InputStream stream) throws IOException {
    var in = new DataInputStream(stream);
    var filter = new BinaryFuse8(new Shape(in.readLong(), in.readInt(), in.readInt()));
    in.readFully(filter.slots);
    return filter;
  }

  @Override
  void assign(int slot, long hash) {
    slots[slot] = residue(hash);
  }

  private byte residue(long hash) {
    int first = first(hash);
    return (byte)
        (fingerprint(hash) ^ slots[first] ^ slots[second(first, hash)] ^ slots[third(first, hash)]);
  }
}
