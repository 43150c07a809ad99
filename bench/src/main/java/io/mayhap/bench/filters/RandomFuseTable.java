package io.mayhap.bench.filters;

/** Binary fuse's query on a table of random bytes. It holds no keys, and only its time counts. */
final class RandomFuseTable implements Adapter {
  @Override
  public Object build(long[] keys, int threads) {
    throw new UnsupportedOperationException("it is not built from keys");
  }

  @Override
  public void prepare(int keys) {}

  @Override
  public Subject<?> open(int keys) {
    BinaryFuse8 table = BinaryFuse8.ofRandomBytes(keys);
    return new Subject<>(table, BinaryFuse8::mayContain, table.bytes());
  }
}
