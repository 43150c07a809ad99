package io.mayhap.bench.jmh;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnels;
import io.mayhap.FilterFile;
import io.mayhap.bench.filters.BinaryFuse8;
import io.mayhap.bench.filters.Contender;
import io.mayhap.bench.filters.Keys;
import io.mayhap.bench.filters.Mayhap;
import io.mayhap.bench.filters.Peers;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.apache.datasketches.filters.bloomfilter.BloomFilterBuilder;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The time of one query for a string of 20 characters. */
@OperationsPerInvocation(Cursor.BATCH)
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class Strings extends Timed {
  static final int BATCHES = 256;
  private static final Hasher64 XXH3 = Hashing.xxh3_64();

  @Param({"SLIDE", "GUAVA"})
  public Contender filter;

  @Param("10000000")
  public int keys;

  @Param("50")
  public int present;

  private TextSubject<?> subject;
  private String[][] probes;

  private record TextSubject<F>(F filter, BiPredicate<F, String> query) {
    int loop(String[] keys) {
      F filter = this.filter;
      BiPredicate<F, String> query = this.query;
      int hits = 0;
      for (String key : keys) {
        hits += query.test(filter, key) ? 1 : 0;
      }
      return hits;
    }
  }

  @Setup
  public void open() throws IOException {
    subject = subject(Keys.members(keys).mapToObj(Keys::text));
    probes = Keys.texts(Keys.probes(keys, present, BATCHES, Cursor.BATCH));
  }

  @Benchmark
  public int loop(Cursor cursor) {
    return subject.loop(cursor.next(probes));
  }

  /** Only our own filters have a batch query. */
  @Benchmark
  public boolean[] batch(Cursor cursor) {
    ((FilterFile) subject.filter()).mayContain(cursor.next(probes), cursor.answers);
    return cursor.answers;
  }

  private TextSubject<?> subject(Stream<String> members) throws IOException {
    if (filter.adapter() instanceof Mayhap ours) {
      var file = FilterFile.open(ours.file(KeyType.TEXT, keys));
      return new TextSubject<>(file, FilterFile::mayContain);
    }
    return switch (filter) {
      case BINARY_FUSE -> {
        var fuse = BinaryFuse8.of(members.mapToLong(Strings::hash).toArray());
        yield new TextSubject<>(fuse, (same, key) -> same.mayContain(hash(key)));
      }
      case GUAVA -> {
        BloomFilter<String> bloom =
            BloomFilter.create(Funnels.stringFunnel(UTF_8), keys, Peers.RATE);
        members.forEach(bloom::put);
        yield new TextSubject<>(bloom, BloomFilter::mightContain);
      }
      case DATASKETCHES -> {
        var bloom = BloomFilterBuilder.createByAccuracy(keys, Peers.RATE);
        members.forEach(bloom::update);
        yield new TextSubject<>(bloom, (same, key) -> same.query(key));
      }
      default -> throw new IllegalArgumentException(filter + " is not timed on strings");
    };
  }

  private static long hash(String key) {
    return XXH3.hashBytesToLong(key.getBytes(UTF_8));
  }
}
