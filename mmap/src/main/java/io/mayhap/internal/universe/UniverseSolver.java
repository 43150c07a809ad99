package io.mayhap.internal.universe;

import io.mayhap.internal.build.FilterImage;
import io.mayhap.internal.build.HashedContent;
import io.mayhap.internal.build.Pipeline;
import io.mayhap.internal.build.Recipe;
import io.mayhap.internal.build.SortedKeys;
import io.mayhap.internal.build.SpillPool;
import io.mayhap.internal.build.StepListener;
import io.mayhap.internal.build.Values;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.disk.Scratch;
import io.mayhap.internal.family.Part;
import io.mayhap.internal.family.slide.Veto;
import io.mayhap.internal.open.CopiedSections;
import io.mayhap.internal.open.Evaluator;
import io.mayhap.internal.open.FileBytes;
import io.mayhap.internal.open.ParsedFilter;
import io.mayhap.internal.query.Driver;
import io.mayhap.options.Family;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Solves a filter of the members and its {@link Veto}. */
public final class UniverseSolver implements Closeable {
  /** The values that are XORed into a fingerprint. A hash that has both keeps the lesser. */
  private static final int MEMBER = 0;

  private static final int OTHER = 1;

  private final SpillPool pool;
  private final Pipeline universe;
  private final Scratch scratch;

  public UniverseSolver(Recipe recipe, SpillPool pool) {
    this.pool = pool;
    this.universe = new Pipeline(recipe, pool);
    this.scratch = pool.newScratch();
  }

  /** Throws IllegalArgumentException if such a filter cannot be exact. */
  public static void check(Recipe recipe) {
    if (recipe.keyRules().hasShapes() || recipe.keyRules().digest() != null) {
      throw new IllegalArgumentException(
          "a filter of %s cannot be exact within a universe, since a query there is several keys: use %s keys"
              .formatted(
                  recipe.keyRules().hasShapes() ? "hosts" : "passwords",
                  recipe.keyRules().hasShapes() ? "text" : "plain hex"));
    } else if (recipe.family() != Family.SLIDE) {
      throw new IllegalArgumentException(
          "only the slide family can be exact within a universe, and not " + recipe.family());
    } else if (recipe.fixedBits() != null) {
      throw new IllegalArgumentException(
          "a build with a universe picks its own bits: give a rate to bound that of the keys outside it");
    }
  }

  /** Takes the keys of the universe. */
  public Pipeline keys() {
    return universe;
  }

  /** The members are kept. The result must be written before this is closed. */
  public FilterImage solve(
      Recipe recipe, SortedKeys members, StepListener sorting, StepListener solving)
      throws IOException {
    long count = members.count();
    members.forEachBatch(recipe, true, universe::add);
    SortedKeys all = universe.sort(sorting);
    int leastBits = recipe.maxRate() == null ? Veto.BITS : recipe.firstBits(count);
    int bits = Math.max(leastBits - Veto.BITS, Veto.bitsBefore(count, all.count() - count));
    Recipe.checkCount(all.count());

    FilterImage filter;
    FilterImage veto = null;
    if (count == 0) {
      filter = members.solve(recipe.with(Veto.BITS, recipe.seed()), Values.NONE, solving, true);
    } else if (bits == 0) {
      Pipeline pairs = pairs(recipe, members, all, null, recipe);
      filter =
          pairs.sort(sorting).solve(recipe.with(Veto.BITS, recipe.seed()), Values.FLIPS, solving);
    } else {
      FilterImage solved =
          members.solve(recipe.with(bits, recipe.seed()), Values.NONE, solving, true);
      var first = ParsedFilter.of(FileBytes.inScratch(solved, pool.newSpool(), scratch));
      first.verify();
      filter = CopiedSections.whole(first);
      Recipe ofVeto = recipe.with(Veto.BITS, Veto.seed(recipe.seed()));
      Pipeline pairs = pairs(recipe, members, all, Evaluator.ofPayload(first).driver, ofVeto);
      veto = pairs.sort(sorting).solve(ofVeto, Values.FLIPS, solving);
    }
    double rate = count == 0 ? 0 : recipe.rate(count, bits + Veto.BITS, 0);
    return join(filter, veto, count, all.count(), rate);
  }

  @Override
  public void close() throws IOException {
    try (scratch) {
      universe.close();
    }
  }

  /** The members, and those of all the keys that pass the first filter, if there is one. */
  private Pipeline pairs(
      Recipe recipe, SortedKeys members, SortedKeys all, @Nullable Driver first, Recipe next)
      throws IOException {
    Pipeline pairs = Pipeline.ofPairs(next, pool);
    members.forEachBatch(recipe, true, pairs.withValue(MEMBER)::add);
    Pipeline others = pairs.withValue(OTHER);
    all.forEachBatch(
        recipe,
        false,
        (keys, count) -> others.add(keys, first == null ? count : keepPassing(first, keys, count)));
    return pairs;
  }

  private static int keepPassing(Driver filter, long[] keys, int count) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      keys[kept] = keys[i];
      kept += filter.mayContain(keys[i]) ? 1 : 0;
    }
    return kept;
  }

  private static FilterImage join(
      FilterImage filter, @Nullable FilterImage veto, long members, long universe, double rate) {
    FilterHeader own = filter.header();
    var header =
        new FilterHeader(
                members, own.seed(), rate, own.family(), own.bits(), own.units(), own.keyFields())
            .withUniverse(universe);
    FilterImage image = FilterImage.start(header, filter.labels());
    image.sections().put(FileSection.UNIVERSE, HashedContent.of(Part.words(universe)));
    filter.sections().forEach(image.sections()::putIfAbsent);
    if (veto != null) {
      veto.sections().remove(FileSection.LABELS);
      veto.sections().forEach((name, content) -> image.sections().put(Veto.PREFIX + name, content));
    }
    return image;
  }
}
