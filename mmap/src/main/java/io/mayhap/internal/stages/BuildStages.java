package io.mayhap.internal.stages;

import io.mayhap.FilterOptions;
import io.mayhap.TooFewKeysException;
import io.mayhap.internal.build.HashSubset;
import io.mayhap.internal.build.Recipe;
import io.mayhap.internal.container.Preamble;
import io.mayhap.internal.disk.Disk;
import io.mayhap.internal.disk.Publisher;
import io.mayhap.internal.keys.KeyRules;
import io.mayhap.internal.keys.Shapes;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.file.Path;

/**
 * One build, as the driver and each task know it. Its stages give the bytes that one machine would:
 *
 * <pre>
 *   hash       {@link KeyHasher}
 *   sort       {@link StageTask#sortTo}
 *   solve      {@link StagedPlan#solve}
 *   assemble   {@link StagedPlan#assembler}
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

  public KeyHasher hasher() {
    return new KeyHasher(recipe);
  }

  /** Leaves the distinct ones of the first hashes at the start, in order. Returns their number. */
  public static int sortDistinct(long[] hashes, int count, long[] scratch) {
    return HashSubset.sortDistinct(hashes, count, scratch);
  }

  /** The bits to try first for so many distinct keys. Throws if there are too few or too many. */
  public int firstBits(long keys) {
    if (keys < minKeys) {
      throw new TooFewKeysException(keys, minKeys);
    }
    return recipe.firstBits(keys);
  }

  /** {@code keyLength} is what the hashers learnt, or 0 if none ran. */
  public StagedPlan plan(long keys, int keyLength, int bits) {
    KeyRules given = recipe.keyRules();
    int length = keyLength == 0 ? hasher().keyLength() : keyLength;
    KeyRules rules = new KeyRules(given.type(), given.ignoreCase(), given.digest(), length);
    return new StagedPlan(recipe.learnt(rules, Shapes.NONE), keys, bits);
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
