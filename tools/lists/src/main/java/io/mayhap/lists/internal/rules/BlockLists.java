package io.mayhap.lists.internal.rules;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.mayhap.KeySink;
import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.SkipCounts;
import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.form.Form;
import io.mayhap.lists.internal.form.LineBatch;
import io.mayhap.lists.internal.hosts.AdblockSyntax;
import io.mayhap.lists.internal.hosts.Effect;
import io.mayhap.lists.internal.hosts.RuleParser;
import io.mayhap.lists.internal.hosts.RuleSink.Deferred;
import io.mayhap.lists.internal.text.Chunk;
import io.mayhap.lists.internal.text.ChunkSpool;
import io.mayhap.lists.results.ListException;
import io.mayhap.lists.results.Skipped;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * All the block lists of one build or update. Their batches are read, then those of {@link
 * #readDeferred}, and then it is finished.
 */
public final class BlockLists implements Closeable {
  /** A rule whose hosts would be lost. {@code batch} counts through all the inputs. */
  private record Loss(long batch, String source, long line, Misfit misfit) {}

  private static final BinaryOperator<Loss> EARLIER =
      BinaryOperator.minBy(Comparator.comparingLong(Loss::batch).thenComparingLong(Loss::line));

  private final Function<String, KeySink> members;
  private final ListSettings settings;
  private final SkipCounts tally;
  private final Map<Enum<?>, ChunkSpool> spools = new HashMap<>();

  private @Nullable Loss firstLoss;

  // These belong to the thread that reads.
  private Handover handover = new Handover();
  private Runnable reportCut = () -> {};
  private long batches;
  private boolean isDeferred;

  /** No member is asked for before the first batch, since the list may choose the builder. */
  public BlockLists(Function<String, KeySink> members, ListSettings settings, SkipCounts tally) {
    this.members = members;
    this.settings = settings;
    this.tally = tally;
    Stream.<Enum<?>>concat(Stream.of(Deferred.values()), Stream.of(Effect.values()))
        .forEach(kind -> spools.put(kind, new ChunkSpool(settings.tempDirOrSystems())));
  }

  /**
   * Must be called in the order of the input. The tasks must be started in that order, and their
   * results taken in it, each of which counts its entries.
   */
  public Callable<IOSupplier<Long>> taskFor(Batch batch) {
    long number = batches++;
    long firstLine = batch.firstLine();
    if (firstLine == 1 || isDeferred || settings.isTable()) {
      endFile();
    } else {
      handover = handover.next();
    }
    String source = batch.source;
    long lastLine = firstLine + batch.size - 1;
    reportCut = () -> loseCutRule(number, source, lastLine);
    Handover carried = handover;
    boolean deferred = isDeferred;
    return () -> {
      try {
        List<IOSupplier<Long>> steps = new ArrayList<>();
        for (Batch part : batch.byMember()) {
          if (settings.memberColumn != null && part.member.isEmpty()) {
            skipKeyless(part);
            continue;
          }
          var collector = new RuleCollector(part, members.apply(part.member));
          var parser = new RuleParser(settings.blockListDialect(), carried, collector);
          collector.collect(deferred ? parser::readDeferred : parser::read, tally);
          steps.add(() -> keep(collector, part, number));
        }
        return () -> {
          long added = 0;
          for (var step : steps) {
            added += step.get();
          }
          return added;
        };
      } finally {
        carried.release();
      }
    };
  }

  public boolean hasDeferred() {
    return !spool(Deferred.RULE).isEmpty();
  }

  /** Gives the adblock rules that no other cancels. */
  public void readDeferred(Consumer<Batch> to) throws IOException {
    isDeferred = true;
    Cancelling.Slicer badFilters = byTwins(rule -> List.of(AdblockSyntax.twinOf(rule)));
    cancel(Deferred.BAD_FILTER, badFilters, Deferred.RULE);
    cancel(Deferred.BAD_FILTER, badFilters, Deferred.UNDO_REWRITE);
    cancel(Deferred.UNDO_REWRITE, byTwins(AdblockSyntax::undoersOf), Deferred.RULE);
    for (ChunkSpool.Cursor rules = spool(Deferred.RULE).read(); rules.hasNext(); ) {
      ChunkSpool.Piece piece = rules.next();
      batches = piece.number();
      var batch = new LineBatch(piece.source(), piece.chunk(), Form.EXACT);
      batch.member = piece.member();
      to.accept(batch);
    }
  }

  /** Gives the sink the allow rules that are left, and returns their number. */
  public long finish(boolean subdomains) throws IOException {
    endFile();
    if (!settings.partial) {
      refuseLosses();
    }

    long count = 0;
    for (Effect allow : Effect.values()) {
      for (Effect block : Effect.values()) {
        if (block.cancels(allow)) {
          boolean winsOnlyTies = block == Effect.ZONE_BLOCK;
          cancel(
              block,
              entries -> new Cancelling.StrongBlocks(entries, subdomains, winsOnlyTies),
              allow);
        }
      }
      count += allow.allows() ? allow(allow) : 0;
    }
    return count;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(spools.values().toArray(Closeable[]::new));
  }

  /** A row has no member only if it has no key, or cannot be read. */
  private void skipKeyless(Batch rows) throws ListException {
    while (rows.kind == Batch.Kind.ROWS && rows.next()) {
      try {
        rows.read(key -> {});
      } catch (Misfit e) {
        throw rows.locate(e);
      }
      tally.add(Skipped.KEYLESS_ROW, 1);
    }
  }

  private void endFile() {
    handover.ifUnfinished(reportCut);
    handover = new Handover();
  }

  private void loseCutRule(long number, String source, long line) {
    tally.add(Skipped.UNREADABLE_RULE, 1);
    var cut = new Misfit("the file ends inside a zone statement", Advice.DOWNLOAD_AGAIN);
    lose(new Loss(number, source, line, cut));
  }

  private synchronized void lose(Loss loss) {
    firstLoss = firstLoss == null ? loss : EARLIER.apply(firstLoss, loss);
  }

  private synchronized void refuseLosses() throws ListException {
    if (firstLoss != null) {
      String counts =
          Stream.concat(
                  count(Skipped.PATTERN, "pattern"),
                  count(Skipped.UNREADABLE_RULE, "unreadable rule"))
              .collect(joining(" and ", " (", " in all)"));
      throw firstLoss
          .misfit
          .with(counts)
          .and(Advice.SKIP_RULES)
          .at(firstLoss.source, firstLoss.line);
    }
  }

  private Stream<String> count(Skipped kind, String what) {
    long count = tally.counts().getOrDefault(kind, 0L);
    String words = String.format(Locale.ROOT, "%,d %s%s", count, what, count == 1 ? "" : "s");
    return count == 0 ? Stream.empty() : Stream.of(words);
  }

  private long keep(RuleCollector collector, Batch batch, long number) throws IOException {
    if (collector.loss != null) {
      lose(new Loss(number, batch.source, collector.lineOfLoss, collector.loss));
    }
    for (var lines : collector.waiting().entrySet()) {
      var chunk = new Chunk(lines.getValue().toByteArray(), batch.firstLine());
      spool(lines.getKey()).add(new ChunkSpool.Piece(batch.source, batch.member, number, chunk));
    }
    return collector.added();
  }

  private void cancel(Enum<?> by, Cancelling.Slicer slicer, Enum<?> rules) throws IOException {
    Cancelling.apply(spool(by), slicer, spool(rules), tally);
  }

  private long allow(Effect kind) throws IOException {
    long count = 0;
    for (ChunkSpool.Cursor entries = spool(kind).read(); entries.hasNext(); ) {
      ChunkSpool.Piece piece = entries.next();
      for (String entry : Cancelling.linesOf(piece.chunk())) {
        if (!entry.isEmpty()) {
          members.apply(piece.member()).allow(new String(entry.getBytes(ISO_8859_1), UTF_8));
          count++;
        }
      }
    }
    return count;
  }

  private ChunkSpool spool(Enum<?> kind) {
    return requireNonNull(spools.get(kind));
  }

  /** {@code cancellersOf} gives the twins of the rules that would cancel a rule. */
  private static Cancelling.Slicer byTwins(Function<String, List<String>> cancellersOf) {
    return lines -> {
      Set<String> twins = lines.stream().map(AdblockSyntax::twinOf).collect(toSet());
      return rule -> cancellersOf.apply(rule).stream().anyMatch(twins::contains) ? "" : rule;
    };
  }
}
