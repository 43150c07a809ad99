package io.mayhap.lists.internal.reading;

import static java.util.Objects.requireNonNull;

import io.mayhap.FilterOptions;
import io.mayhap.KeyBatch;
import io.mayhap.KeySink;
import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.SkipCounts;
import io.mayhap.lists.internal.Step;
import io.mayhap.lists.internal.files.Input;
import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.form.Form;
import io.mayhap.lists.internal.form.Written;
import io.mayhap.lists.internal.rules.BlockLists;
import io.mayhap.lists.options.BuilderChoice;
import io.mayhap.lists.options.Dialect;
import io.mayhap.lists.results.ListException;
import io.mayhap.lists.results.ListProgress;
import io.mayhap.lists.results.ListSummary;
import io.mayhap.lists.results.Skipped;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds one list to a sink. If any of it fails, the build or update can no longer finish. */
public final class Adding implements Job {
  private static final int KEYS_AT_ONCE = 2048;

  private final ListSettings settings;
  private final @Nullable BuilderChoice choice;
  private volatile @Nullable KeySink sink;
  private volatile @Nullable FilterKeys target;
  private long keys;
  private long otherSpellings;

  public Adding(ListSettings settings, BuilderChoice choice) {
    this.settings = settings;
    this.choice = choice;
  }

  public Adding(ListSettings settings, KeySink sink) {
    this.settings = settings;
    this.choice = null;
    start(sink);
  }

  public ListSummary add(List<Input> inputs) throws IOException {
    try {
      try {
        return read(inputs);
      } catch (UncheckedIOException e) {
        throw requireNonNull(e.getCause());
      }
    } catch (IOException | RuntimeException | Error e) {
      KeySink started = sink;
      if (started != null) {
        started.abandon(e);
      }
      throw e;
    }
  }

  @Override
  public Purpose purpose() {
    return Purpose.BUILD;
  }

  @Override
  public boolean isWholeList() {
    KeySink started = sink;
    return started == null || !(isChange(started) || started.role() == KeySink.Role.EXCEPT);
  }

  @Override
  public @Nullable FilterKeys target() {
    return target;
  }

  @Override
  public FilterKeys settle(KeyType suggested) {
    if (target == null) {
      try {
        start(requireNonNull(choice).builderFor(suggested));
      } catch (IOException e) {
        // Unchecked, so that no layer of unpacking takes it for damage.
        throw new UncheckedIOException(e);
      }
      if (requireNonNull(target).type() != suggested) {
        throw new IllegalArgumentException("the builder must take " + suggested + " keys");
      }
      settings.check(takesHosts());
    }
    return requireNonNull(target);
  }

  private void start(KeySink chosen) {
    FilterOptions options = chosen.options();
    sink = chosen;
    boolean isOfBuild = chosen.role() == KeySink.Role.BUILD || chosen.role() == KeySink.Role.EXCEPT;
    FilterKeys.Source source =
        !isOfBuild
            ? FilterKeys.Source.FILE
            : choice == null ? FilterKeys.Source.USER : FilterKeys.Source.LIST;
    target = new FilterKeys(options.keyType(), options.ignoreCase(), 0, source);
  }

  private ListSummary read(List<Input> inputs) throws IOException {
    settings.check();
    FilterKeys known = target;
    if (settings.minCount != null
        && (known == null ? settle(KeyType.HEX) : known).type() != KeyType.HEX) {
      throw new IllegalArgumentException("only a list of digests can have a least count");
    }
    if (settings.hasRanges()
        || settings.blockListDialect() == Dialect.HOSTS
        || settings.blockListDialect() == Dialect.PLAIN) {
      settle(KeyType.HOST);
    }
    // Before any input is waited for, as far as it can be told.
    settings.check(target == null || takesHosts());
    var reader = new ListReader(inputs, settings, this);
    try (var hosts = new BlockLists(() -> requireNonNull(sink), settings, reader.tally())) {
      relay(reader::read, reader, hosts);
      reader.finish();
      settle(KeyType.TEXT);
      long allowRules = 0;
      if (takesHosts()) {
        if (hosts.hasDeferred()) {
          relay(hosts::readDeferred, reader, hosts);
        }
        allowRules = hosts.finish();
      }
      return new ListSummary(keys, otherSpellings, reader.tally().counts(), allowRules);
    }
  }

  private void relay(BatchRelay.Reader batches, ListReader reader, BlockLists hosts)
      throws IOException {
    ListProgress progress = settings.progress;
    BatchRelay.<Step>run(
        settings.threads,
        batches,
        batch ->
            takesHosts()
                ? hosts.taskFor(batch)
                : () -> new Collector(reader.tally()).collect(batch),
        step -> {
          keys += step.take();
          if (progress != null) {
            progress.update(reader.inputs().bytesRead(), reader.inputs().totalBytes(), keys);
          }
          return true;
        });
  }

  private static boolean isChange(KeySink keys) {
    return keys.role() == KeySink.Role.ADD || keys.role() == KeySink.Role.REMOVE;
  }

  private boolean takesHosts() {
    return requireNonNull(target).type() == KeyType.HOST;
  }

  /** Adds the keys of one batch, on any thread, and counts them. */
  private final class Collector implements Form.Keys, Step {
    private final KeySink into = requireNonNull(sink);
    private final KeyBatch waiting = into.newBatch();
    private final KeyBatch unwanted = into.newBatch();
    private final SkipCounts.OfBatch skipped = new SkipCounts.OfBatch();
    private final boolean takesSecondSpellings = Form.takesSecondSpellings(into.role());
    private final SkipCounts tally;
    private long entries;
    private long spellings;
    private boolean hasKey;

    Collector(SkipCounts tally) {
      this.tally = tally;
    }

    Collector collect(Batch batch) throws ListException {
      while (batch.kind != Batch.Kind.HEADER && batch.next()) {
        read(batch);
        if (waiting.size() >= KEYS_AT_ONCE) {
          flush();
        }
      }
      flush();
      skipped.addTo(tally);
      return this;
    }

    @Override
    public long take() {
      otherSpellings += spellings - entries;
      return entries;
    }

    @Override
    public void add(Written key) {
      if (!hasKey || takesSecondSpellings) {
        waiting.addUtf8(key.bytes, key.start, key.length());
      }
      hasKey = true;
      spellings++;
    }

    @Override
    public void leaveOut(Written key, Skipped reason) {
      unwanted.clear();
      unwanted.addUtf8(key.bytes, key.start, key.length());
      skip(reason);
    }

    @Override
    public void skip(Skipped reason) {
      skipped.add(reason);
    }

    private void read(Batch batch) throws ListException {
      hasKey = false;
      try {
        batch.read(this);
      } catch (Misfit e) {
        throw batch.locate(e);
      } catch (IllegalArgumentException e) {
        throw batch.locate(Rejections.explain(e, batch, requireNonNull(target)));
      }
      if (hasKey) {
        entries++;
      } else if (batch.kind == Batch.Kind.ROWS && unwanted.size() == 0) {
        skip(Skipped.KEYLESS_ROW);
      } else {
        unwanted.clear();
      }
    }

    private void flush() {
      into.addAll(waiting);
      waiting.clear();
    }
  }
}
