package io.mayhap.lists.internal.rules;

import static java.util.Objects.requireNonNull;

import io.mayhap.KeySink;
import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.SkipCounts;
import io.mayhap.lists.internal.Step;
import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.form.ExactBytes;
import io.mayhap.lists.internal.form.LineBatch;
import io.mayhap.lists.internal.hosts.AdblockSyntax;
import io.mayhap.lists.internal.hosts.RuleParser;
import io.mayhap.lists.internal.text.Chunk;
import io.mayhap.lists.internal.text.ChunkSpool;
import io.mayhap.lists.results.Skipped;
import java.io.Closeable;
import java.io.IOException;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;

/**
 * All the block lists that go to one sink. Their batches are read, then those of {@link
 * #readDeferred}, and then it is finished.
 */
public final class BlockLists implements Closeable {
  private final Supplier<KeySink> sink;
  private final ListSettings settings;
  private final SkipCounts tally;
  private final LostRules losses = new LostRules();
  private final Map<Waiting, ChunkSpool> spools = new EnumMap<>(Waiting.class);

  // These belong to the thread that reads.
  private Handover handover = new Handover();
  private Runnable reportCut = () -> {};
  private long batches;
  private boolean isDeferred;

  /** {@code sink} is not asked before the first batch, since the list may choose it. */
  public BlockLists(Supplier<KeySink> sink, ListSettings settings, SkipCounts tally) {
    this.sink = sink;
    this.settings = settings;
    this.tally = tally;
    for (Waiting kind : Waiting.values()) {
      spools.put(kind, new ChunkSpool(settings.tempDirOrSystems()));
    }
  }

  /** Must be called in the order of the input, and the tasks must be started in that order. */
  public Callable<Step> taskFor(Batch batch) {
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
        var collector = new RuleCollector(batch, number, sink.get(), losses);
        var parser = new RuleParser(settings.blockListDialect(), carried, collector);
        collector.collect(deferred ? parser::readDeferred : parser::read, tally);
        return () -> keep(collector, source, number, firstLine);
      } finally {
        carried.release();
      }
    };
  }

  public boolean hasDeferred() {
    return !spool(Waiting.ADBLOCK_RULES).isEmpty();
  }

  /** Gives the adblock rules that no {@code $badfilter} cancels. */
  public void readDeferred(Consumer<Batch> to) throws IOException {
    isDeferred = true;
    cancel(Waiting.BAD_FILTERS, BlockLists::badFilters, Waiting.ADBLOCK_RULES);
    for (ChunkSpool.Cursor rules = spool(Waiting.ADBLOCK_RULES).read(); rules.hasNext(); ) {
      ChunkSpool.Piece piece = rules.next();
      batches = piece.number();
      to.accept(new LineBatch(piece.source(), piece.chunk(), new ExactBytes()));
    }
  }

  /** Gives the sink the allow rules that are left, and returns their number. */
  public long finish() throws IOException {
    endFile();
    if (!settings.partial) {
      losses.refuseAny(tally.counts());
    }
    boolean subdomains = sink.get().options().subdomains();
    Cancelling.Slicer strong = entries -> new StrongBlocks(entries, subdomains);
    cancel(Waiting.LOCAL_DATA, strong, Waiting.TRANSPARENT);
    cancel(Waiting.IMPORTANT_BLOCKS, strong, Waiting.TRANSPARENT);
    cancel(Waiting.IMPORTANT_BLOCKS, strong, Waiting.ALLOWED);
    return allow(Waiting.TRANSPARENT) + allow(Waiting.ALLOWED) + allow(Waiting.IMPORTANTLY_ALLOWED);
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(spools.values().toArray(Closeable[]::new));
  }

  private void endFile() {
    handover.ifUnfinished(reportCut);
    handover = new Handover();
  }

  private void loseCutRule(long number, String source, long line) {
    tally.add(Skipped.UNREADABLE_RULE, 1);
    var cut = new Misfit("the file ends inside a zone statement", Advice.DOWNLOAD_AGAIN);
    losses.add(new LostRules.Loss(number, source, line, cut));
  }

  private long keep(RuleCollector collector, String source, long number, long firstLine)
      throws IOException {
    for (var lines : collector.waiting().entrySet()) {
      var chunk = new Chunk(lines.getValue().toByteArray(), firstLine);
      spool(lines.getKey()).add(new ChunkSpool.Piece(source, number, chunk));
    }
    return collector.added();
  }

  private void cancel(Waiting by, Cancelling.Slicer slicer, Waiting rules) throws IOException {
    Cancelling.apply(spool(by), slicer, spool(rules), tally);
  }

  private long allow(Waiting kind) throws IOException {
    long count = 0;
    for (ChunkSpool.Cursor entries = spool(kind).read(); entries.hasNext(); ) {
      for (String entry : Cancelling.linesOf(entries.next().chunk())) {
        if (!entry.isEmpty()) {
          sink.get().allow(StrongBlocks.decoded(entry));
          count++;
        }
      }
    }
    return count;
  }

  private ChunkSpool spool(Waiting kind) {
    return requireNonNull(spools.get(kind));
  }

  private static Cancelling.Slice badFilters(List<String> lines) {
    Set<String> twins = new HashSet<>(lines);
    return rule -> twins.contains(AdblockSyntax.twinOf(rule)) ? "" : rule;
  }
}
