package io.mayhap.internal.stages;

import io.mayhap.FilterOptions;
import io.mayhap.TooFewKeysException;
import io.mayhap.internal.build.HashSort;
import io.mayhap.internal.build.Recipe;
import io.mayhap.internal.container.Preamble;
import io.mayhap.internal.disk.Disk;
import io.mayhap.internal.disk.Publisher;
import io.mayhap.internal.keys.KeyRules;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.file.Path;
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
 *   publish    {@link #publish}
 * </pre>
 */
public final class BuildStages implements Serializable {
  private static final long serialVersionUID = 1;

  private final Recipe recipe;
  private final long minKeys;

  /** Throws IllegalArgumentException for options that no set could meet. */
  public BuildStages(FilterOptions options) {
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

  public KeyHasher hasher(LongConsumer hashes) {
    return new KeyHasher(recipe.newCodec(), recipe.routingOffset(), hashes);
  }

  /** Leaves the distinct ones of the first hashes at the start, in order. Returns their number. */
  public static int sortDistinct(long[] hashes, int count, long[] scratch) {
    return HashSort.sortDistinct(hashes, count, scratch);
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
    return new StagedPlan(learnt(found), keys, bits);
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
