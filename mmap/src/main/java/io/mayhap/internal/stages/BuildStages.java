package io.mayhap.internal.stages;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.FilterOptions;
import io.mayhap.TooFewKeysException;
import io.mayhap.internal.build.HashSort;
import io.mayhap.internal.build.PairSort;
import io.mayhap.internal.build.Recipe;
import io.mayhap.internal.build.Values;
import io.mayhap.internal.container.MemberNames;
import io.mayhap.internal.container.Preamble;
import io.mayhap.internal.container.StoreHeader;
import io.mayhap.internal.disk.Disk;
import io.mayhap.internal.disk.Publisher;
import io.mayhap.internal.keys.KeyRules;
import io.mayhap.internal.store.StoreWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.LongConsumer;

/**
 * One build, as the driver and each task know it. Its stages give the bytes that one machine would:
 *
 * <pre>
 *   hash       {@link KeyHasher}
 *   sort       {@link StageTask#sort}
 *   solve      {@link StagedPlan#solve}
 *   assemble   {@link StagedPlan#assemble}
 *   except     {@link ExceptionSieve}
 *   share      {@link StagedPlan#share}, if the keys have members
 *   publish    {@link #publish}
 * </pre>
 */
public final class BuildStages implements Serializable {
  public static final int MAX_MEMBERS = StoreHeader.MAX_MEMBERS;

  private static final long serialVersionUID = 1;

  private final Recipe recipe;
  private final long minKeys;
  private final Values values;

  /** Throws IllegalArgumentException for options that no set could meet. */
  public BuildStages(FilterOptions options) {
    this(options, Values.NONE);
  }

  private BuildStages(FilterOptions options, Values values) {
    this.values = values;
    KeyRules rules =
        new KeyRules(
            options.keyType(),
            options.ignoreCase(),
            options.digest().orElse(null),
            options.keyLength());
    this.recipe =
        Recipe.of(
            options.family(),
            rules,
            options.subdomains(),
            options.bits(),
            options.falsePositiveRate(),
            options.seed(),
            options.labels());
    this.minKeys = options.minKeys();
  }

  /**
   * The stages of a filter that so many members share. Each hash is then followed by its member's
   * seat.
   */
  public static BuildStages ofMembers(FilterOptions options, int members) {
    var stages = new BuildStages(options, Values.seats(members));
    var unused = Values.checkSolvable(stages.recipe);
    return stages;
  }

  /** Distinct names in the order of their seats. Throws IllegalArgumentException for a bad one. */
  public static byte[][] seated(Collection<byte[]> names) {
    StoreWriter.checkSize(names.size());
    for (byte[] name : names) {
      String text = new String(name, UTF_8);
      if (!Arrays.equals(MemberNames.encode(text), name)) {
        throw new IllegalArgumentException("the member's name '" + text + "' is not UTF-8");
      }
    }
    return names.stream().sorted(Arrays::compareUnsigned).toArray(byte[][]::new);
  }

  /** 1 if hashes travel alone, and 2 if each is followed by a seat. */
  public int words() {
    return values.words();
  }

  public KeyHasher hasher(LongConsumer hashes) {
    return new KeyHasher(recipe.newCodec(), recipe.routingOffset(), hashes);
  }

  /** Moves the distinct hashes or pairs of the first words to the start, in order. Counts words. */
  public int sortDistinct(long[] words, int count, long[] scratch) {
    return words() == 1
        ? HashSort.sortDistinct(words, count, scratch)
        : PairSort.sortDistinct(words, count, scratch);
  }

  /** The bits to try first for so many distinct keys. Throws if there are too few or too many. */
  public int firstBits(long keys, KeyFindings found) {
    checkEnough(keys);
    return learnt(found).firstBits(keys);
  }

  public boolean isEnough(long keys) {
    return keys >= minKeys;
  }

  public void checkEnough(long keys) {
    if (!isEnough(keys)) {
      throw new TooFewKeysException(keys, minKeys);
    }
  }

  /** {@code found} is what all the hashers found together. */
  public StagedPlan plan(long keys, KeyFindings found, int bits) {
    return new StagedPlan(learnt(found), values, keys, bits);
  }

  private Recipe learnt(KeyFindings found) {
    // A digest sets the length of hex keys even if no hasher ran.
    KeyRules given = recipe.newCodec().rules();
    int length = Math.max(given.length(), found.keyLength());
    return recipe.learnt(
        new KeyRules(given.type(), given.ignoreCase(), given.digest(), length), found.shapes());
  }

  /** Whether a file starts as a filter does, so that a build may replace it. */
  public static boolean startsLikeFilter(InputStream file) throws IOException {
    return Preamble.hasMagic(file.readNBytes(Preamble.BYTES));
  }

  /** Replaces a local file with an assembled one, as a builder does. */
  public static void publish(InputStream assembled, Path path) throws IOException {
    new Publisher(path, new Disk()).publish(assembled::transferTo, Long.MAX_VALUE);
  }
}
