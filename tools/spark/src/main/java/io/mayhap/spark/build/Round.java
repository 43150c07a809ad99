package io.mayhap.spark.build;

import io.mayhap.FilterInfo;
import io.mayhap.family.Plan;
import io.mayhap.format.container.Header;
import io.mayhap.internal.Description;
import io.mayhap.keys.KeyRules;
import io.mayhap.pipeline.Assembly;
import io.mayhap.pipeline.Recipe;
import io.mayhap.pipeline.Share;
import io.mayhap.pipeline.Span;
import io.mayhap.pipeline.Store;
import io.mayhap.spark.files.WorkFolder;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;

/** The tasks that solve and assemble the counted keys at one number of bits. */
record Round(Settings settings, WorkFolder folder, Census census, int bits)
    implements Serializable {

  /** The {@link PartFile} of one span, and the keys that went into it. */
  record Solved(long attempt, long checksum, Tally tally) implements Serializable {}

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
    Span span = census.span(plan(), slice);
    try (Store store = settings.openStore();
        PartFile parts = new PartFile(folder.write())) {
      Share share = new Share(store);
      SpanKeys keys = new SpanKeys(span, share);
      for (int next = slice; next < census.slices().size() && !keys.isComplete(); next++) {
        census.slices().get(next).read(folder, keys);
      }
      share.solveTo(parts, span);
      return new Solved(WorkFolder.attempt(), parts.checksum(), keys.tally());
    }
  }

  /** Throws unless the spans together hold exactly the keys that were counted. */
  void check(List<Solved> spans) throws IOException {
    Tally solved = new Tally();
    spans.forEach(span -> solved.add(span.tally().count(), span.tally().sum()));
    if (!solved.matches(census.tally())) {
      throw new IOException(
          "the %s keys that were solved are not the %s that were counted: files in %s were damaged"
              .formatted(solved.count(), keys(), folder.path()));
    }
  }

  Draft assemble(List<Solved> spans) throws IOException {
    Recipe recipe = settings.recipe();
    try (Store store = settings.openStore()) {
      Assembly assembly = new Assembly(recipe, census.rules(recipe), keys(), bits, store);
      for (Solved span : spans) {
        try (InputStream in = folder.read(span.attempt())) {
          PartFile.replay(in, span.checksum(), assembly);
        }
      }
      Header header = assembly.header();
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
    Header header =
        new Header(
            draft.id(),
            keys(),
            settings.seed(),
            draft.rate(),
            recipe.scheme().code(),
            bits,
            plan().units(),
            rules.toFields());
    return new Description(
        header, settings.family(), rules, draft.fileBytes(), recipe.options().labels());
  }

  private long keys() {
    return census.tally().count();
  }

  private Plan plan() {
    return settings.recipe().plan(keys(), bits);
  }
}
