package io.mayhap.bench.filters;

import io.mayhap.internal.container.Mixer;
import it.unimi.dsi.bits.TransformationStrategies;
import it.unimi.dsi.fastutil.io.BinIO;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.sux4j.mph.GOV4Function;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;

/** Sux4J's static function as a filter: it maps each key to that key's 8-bit fingerprint. */
final class Gov4 {
  private Gov4() {}

  static GOV4Function<Long> of(long[] keys) {
    long[] prints = Arrays.stream(keys).map(Gov4::fingerprint).toArray();
    return of(LongArrayList.wrap(keys), LongArrayList.wrap(prints), Byte.SIZE);
  }

  static GOV4Function<Long> of(LongArrayList keys, LongArrayList values, int bits) {
    try {
      return new GOV4Function.Builder<Long>()
          .keys(keys)
          .transform(TransformationStrategies.fixedLong())
          .values(values, bits)
          .build();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static boolean mayContain(GOV4Function<Long> function, long key) {
    return function.getLong(key) == fingerprint(key);
  }

  static void write(GOV4Function<Long> function, OutputStream out) throws IOException {
    BinIO.storeObject(function, out);
  }

  @SuppressWarnings("unchecked") // Only write fills the cache that it is read from.
  static GOV4Function<Long> read(InputStream in) throws IOException {
    try {
      return (GOV4Function<Long>) BinIO.loadObject(in);
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }

  static long fingerprint(long key) {
    return Mixer.scatter(key) >>> (Long.SIZE - Byte.SIZE);
  }
}
