package io.mayhap.spark.build;

import io.mayhap.FilterInfo;
import io.mayhap.internal.FilterDescription;
import io.mayhap.internal.build.Assembly;
import io.mayhap.internal.build.PlanRanges;
import io.mayhap.internal.build.Recipe;
import io.mayhap.internal.build.SpillPool;
import io.mayhap.internal.build.TaskHashes;
import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.family.Plan;
import io.mayhap.internal.keys.KeyRules;
import io.mayhap.spark.files.WorkFolder;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;

/** The tasks that solve and assemble the counted keys at one number of bits. */
record SolvingRound(Settings settings, WorkFolder folder, SortedSlices census, int bits)
    implements Serializable {

  /** The {@link PartFile} of one span, and the keys that went into it. */
  record Solved(long attempt, long checksum, HashTally tally) implements Serializable {}

  /** An assembled filter. The attempt wrote it only if its rate is acceptable. */
  record Draft(long attempt, long id, double rate, long fileBytes) implements Serializable {}

  /** The slices in which some range begins. */
  List<Integer> busySlices() {
    Plan plan = plan();
    return IntStream.range(0, census.slices().size())
        .filter(slice -> census.span(plan, slice).ranges() > 0)
        .boxed()
        .toList();
  }

  Solved solve(int slice) throws IOException {
    PlanRanges span = census.span(plan(), slice);
    try (SpillPool store = settings.openStore();
        PartFile parts = new PartFile(folder.write())) {
      TaskHashes share = new TaskHashes(store);
      RangeKeys keys = new RangeKeys(span, share);
      for (int next = slice; next < census.slices().size() && !keys.isComplete(); next++) {
        census.slices().get(next).read(folder, keys);
      }
      share.solveTo(parts, span);
      return new Solved(WorkFolder.attempt(), parts.checksum(), keys.tally());
    }
  }

  /** Throws unless the spans together hold exactly the keys that were counted. */
  void check(List<Solved> spans) throws IOException {
    HashTally solved = new HashTally();
    spans.forEach(span -> solved.add(span.tally().count(), span.tally().sum()));
    if (!solved.matches(census.tally())) {
      throw new IOException(
          "the %s keys that were solved are not the %s that were counted: files in %s were damaged"
              .formatted(solved.count(), keys(), folder.path()));
    }
  }

  Draft assemble(List<Solved> spans) throws IOException {
    Recipe recipe = settings.recipe();
    try (SpillPool store = settings.openStore()) {
      Assembly assembly = new Assembly(recipe, census.rules(recipe), keys(), bits, store);
      for (Solved span : spans) {
        try (InputStream in = folder.read(span.attempt())) {
          PartFile.replay(in, span.checksum(), assembly);
        }
      }
      FilterHeader header = assembly.header();
      Draft draft =
          new Draft(WorkFolder.attempt(), header.id(), header.rate(), assembly.fileBytes());
      if (recipe.accepts(header.rate(), header.keys(), header.bits())) {
        try (OutputStream out = folder.write()) {
          assembly.writeTo(out);
        }
      }
      return draft;
    }
  }

  FilterInfo describe(Draft draft) {
    Recipe recipe = settings.recipe();
    KeyRules rules = census.rules(recipe);
    FilterHeader header =
        new FilterHeader(
            draft.id(),
            keys(),
            settings.seed(),
            draft.rate(),
            recipe.scheme().code(),
            bits,
            plan().units(),
            rules.toFields());
    return new FilterDescription(
        header, settings.family(), rules, draft.fileBytes(), recipe.options().labels());
  }

  private long keys() {
    return census.tally().count();
  }

  private Plan plan() {
    return settings.recipe().plan(keys(), bits);
  }
}
