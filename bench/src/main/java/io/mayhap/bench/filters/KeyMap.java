package io.mayhap.bench.filters;

import com.google.common.primitives.Longs;
import com.google.common.primitives.Shorts;
import com.spotify.sparkey.Sparkey;
import io.mayhap.FilterBuilder;
import io.mayhap.FilterOptions;
import io.mayhap.FilterStore;
import io.mayhap.SharedBuilder;
import io.mayhap.StoreBuilder;
import io.mayhap.options.KeyType;
import it.unimi.dsi.fastutil.io.BinIO;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.sux4j.mph.GOV4Function;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.parquet.column.values.bloomfilter.BlockSplitBloomFilter;

/** Ways to tell which member holds a key. One absent key in 256, or fewer, names a member. */
public enum KeyMap {
  SHARED("one shared filter", "mayhap") {
    @Override
    public void write(String[] names, long[][] keys, Path file) throws IOException {
      try (var builder = SharedBuilder.to(file, U64)) {
        for (int i = 0; i < names.length; i++) {
          builder.member(names[i]).addAll(keys[i]);
        }
        builder.finish();
      }
    }
  },
  PACKED("a packed store", "mayhap") {
    @Override
    public void write(String[] names, long[][] keys, Path file) throws IOException {
      FilterOptions options = U64.withFalsePositiveRate(Peers.RATE / names.length);
      try (var builder = StoreBuilder.to(file)) {
        for (int i = 0; i < names.length; i++) {
          long[] own = keys[i];
          builder.add(names[i], options, sink -> sink.addAll(own));
        }
        builder.finish();
      }
    }
  },
  PARQUET("Parquet's Bloom filters", "bin") {
    @Override
    public void write(String[] names, long[][] keys, Path file) throws IOException {
      int blocks = 1;
      while (parquetRate((double) keys[0].length / blocks) > Peers.RATE / names.length) {
        blocks++;
      }
      try (var out = new BufferedOutputStream(Files.newOutputStream(file))) {
        for (long[] own : keys) {
          var filter = new BlockSplitBloomFilter(new byte[blocks * Peers.PARQUET_BLOCK_BYTES]);
          Arrays.stream(own).forEach(key -> filter.insertHash(filter.hash(key)));
          filter.writeTo(out);
        }
      }
    }

    @Override
    public Which open(Holdings holdings) throws IOException {
      String[] names = holdings.names();
      var filters = new BlockSplitBloomFilter[names.length];
      int each = (int) (bytes(holdings) / names.length);
      try (var in = Files.newInputStream(file(holdings))) {
        for (int i = 0; i < filters.length; i++) {
          filters[i] = new BlockSplitBloomFilter(in.readNBytes(each));
        }
      }
      return key -> {
        long hash = filters[0].hash(key);
        List<String> found = new ArrayList<>();
        for (int i = 0; i < filters.length; i++) {
          if (filters[i].findHash(hash)) {
            found.add(names[i]);
          }
        }
        return found;
      };
    }
  },
  GOV4("Sux4J's GOV4", "bin") {
    @Override
    public void write(String[] names, long[][] keys, Path file) throws IOException {
      var all = new LongArrayList();
      var values = new LongArrayList();
      for (int member = 0; member < keys.length; member++) {
        for (long key : keys[member]) {
          all.add(key);
          values.add((long) member << Byte.SIZE | Gov4.fingerprint(key));
        }
      }
      int bits = Byte.SIZE + Integer.SIZE - Integer.numberOfLeadingZeros(names.length - 1);
      BinIO.storeObject(Gov4.of(all, values, bits), file.toFile());
    }

    @Override
    public Which open(Holdings holdings) throws IOException {
      String[] names = holdings.names();
      try (var in = new BufferedInputStream(Files.newInputStream(file(holdings)))) {
        GOV4Function<Long> function = Gov4.read(in);
        return key -> {
          long value = function.getLong(key);
          long member = value >>> Byte.SIZE;
          boolean passes = (value & 0xff) == Gov4.fingerprint(key) && member < names.length;
          return passes ? List.of(names[(int) member]) : List.of();
        };
      }
    }
  },
  SPARKEY("Sparkey, which keeps the keys", "spi") {
    @Override
    public void write(String[] names, long[][] keys, Path file) throws IOException {
      try (var writer = Sparkey.createNew(file.toFile())) {
        for (int member = 0; member < keys.length; member++) {
          byte[] value = Shorts.toByteArray(Shorts.checkedCast(member));
          for (long key : keys[member]) {
            writer.put(Longs.toByteArray(key), value);
          }
        }
        writer.writeHash();
      }
    }

    @Override
    public Which open(Holdings holdings) throws IOException {
      String[] names = holdings.names();
      var reader = Sparkey.openSingleThreadedReader(file(holdings).toFile());
      return key -> {
        byte[] value = reader.getAsByteArray(Longs.toByteArray(key));
        return value == null ? List.of() : List.of(names[Shorts.fromByteArray(value)]);
      };
    }

    @Override
    public long bytes(Holdings holdings) throws IOException {
      return super.bytes(holdings) + Sparkey.getLogFile(file(holdings).toFile()).length();
    }
  },
  /** The yardstick for builds and for {@code mayContain}, which is all that it answers. */
  PLAIN("a plain filter", "mayhap") {
    @Override
    public void write(String[] names, long[][] keys, Path file) throws IOException {
      try (var builder = FilterBuilder.to(file, U64)) {
        Arrays.stream(keys).forEach(builder::addAll);
        builder.finish();
      }
    }
  };

  private static final FilterOptions U64 = FilterOptions.of(KeyType.U64);

  public final String title;
  private final String ending;

  /** An open map. */
  public interface Which {
    List<String> of(long key) throws IOException;
  }

  KeyMap(String title, String ending) {
    this.title = title;
    this.ending = ending;
  }

  public abstract void write(String[] names, long[][] keys, Path file) throws IOException;

  public Which open(Holdings holdings) throws IOException {
    return FilterStore.open(file(holdings))::which;
  }

  public long bytes(Holdings holdings) throws IOException {
    return Files.size(file(holdings));
  }

  /** Returns the place of the file, which need not exist. */
  public Path path(Holdings of) throws IOException {
    return Cache.folder()
        .resolve(
            "members-%s-%d-%d-%d.%s".formatted(this, of.members(), of.keys(), of.each(), ending));
  }

  /** Returns the file, which is written if it is missing. */
  public Path file(Holdings holdings) throws IOException {
    Path file = path(holdings);
    if (Files.notExists(file)) {
      write(holdings.names(), holdings.byMember(), file);
    }
    return file;
  }

  /** A block's keys follow Poisson's law, and each sets one bit in each of its eight words. */
  private static double parquetRate(double keysInBlock) {
    double rate = 0;
    double logChance = -keysInBlock;
    for (int keys = 1; keys < 100 + 2 * keysInBlock; keys++) {
      logChance += Math.log(keysInBlock / keys);
      rate += Math.exp(logChance) * Math.pow(1 - Math.pow(31.0 / 32, keys), 8);
    }
    return rate;
  }
}
