package io.mayhap.lists.internal.reading;

import static java.util.Objects.requireNonNull;

import io.mayhap.FilterOptions;
import io.mayhap.internal.roles.Role;
import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.SkipCounts;
import io.mayhap.lists.internal.files.Input;
import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.form.Form;
import io.mayhap.lists.internal.form.Written;
import io.mayhap.lists.internal.rules.BlockLists;
import io.mayhap.lists.options.Dialect;
import io.mayhap.lists.results.ListException;
import io.mayhap.lists.results.ListProgress;
import io.mayhap.lists.results.ListSummary;
import io.mayhap.lists.results.Skipped;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** Adds one list to a sink. If any of it fails, the build or update can no longer finish. */
public final class Adding implements Job {
  private static final int KEYS_AT_ONCE = 2048;

  /** What is left to do for a batch in the order of the input, which counts its keys. */
  private record Step(String member, IOSupplier<Long> keys) {}

  private final ListSettings settings;
  private final @Nullable IOFunction<KeyType, Destination> choice;
  private final List<String> stepNames;
  private volatile @Nullable Destination sink;
  private volatile @Nullable FilterKeys target;
  private long keys;
  private long otherSpellings;

  public Adding(ListSettings settings, @Nullable IOFunction<KeyType, Destination> choice) {
    this.settings = settings;
    this.choice = choice;
    this.stepNames = settings.memberCounts.stream().map(String::valueOf).toList();
  }

  public Adding(ListSettings settings, Destination sink) {
    this(settings, (IOFunction<KeyType, Destination>) null);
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
      Destination started = sink;
      if (started != null) {
        started.abandon().accept(e);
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
    Destination started = sink;
    return started == null || started.role().isWholeList();
  }

  @Override
  public @Nullable FilterKeys target() {
    return target;
  }

  @Override
  public FilterKeys settle(KeyType suggested) {
    if (target == null) {
      try {
        start(requireNonNull(choice).apply(suggested));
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

  private void start(Destination chosen) {
    FilterOptions options = chosen.options();
    sink = chosen;
    boolean isOfBuild = chosen.role() == Role.BUILD || chosen.role() == Role.EXCEPT;
    FilterKeys.Source source =
        !isOfBuild
            ? FilterKeys.Source.FILE
            : choice == null ? FilterKeys.Source.USER : FilterKeys.Source.LIST;
    target = new FilterKeys(options.keyType(), options.ignoreCase(), 0, source);
  }

  private ListSummary read(List<Input> inputs) throws IOException {
    settings.check();
    FilterKeys known = target;
    if (settings.leastCount() != null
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
    try (var hosts =
        new BlockLists(
            name -> requireNonNull(sink).members().apply(name), settings, reader.tally())) {
      relay(reader::read, reader, hosts);
      reader.finish();
      settle(KeyType.TEXT);
      // One that got no key is a member too.
      for (String name : stepNames.isEmpty() ? reader.files() : stepNames) {
        var unused = requireNonNull(sink).members().apply(name);
      }
      long allowRules = 0;
      if (takesHosts()) {
        if (hosts.hasDeferred()) {
          relay(hosts::readDeferred, reader, hosts);
        }
        allowRules = hosts.finish(requireNonNull(sink).options().subdomains());
      }
      if (requireNonNull(sink).options().minKeys() > 0) {
        reader.requireKeysInEachFile();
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
        batch -> {
          String member = batch.member;
          Callable<IOSupplier<Long>> task =
              takesHosts()
                  ? hosts.taskFor(batch)
                  : () -> new Collector(reader.tally()).collect(batch);
          return () -> new Step(member, task.call());
        },
        step -> {
          long added = step.keys().get();
          keys += added;
          if (added > 0) {
            reader.noteKeysOf(step.member());
          }
          if (progress != null) {
            progress.update(reader.inputs().bytesRead(), reader.inputs().totalBytes(), keys);
          }
          return true;
        });
  }

  private boolean takesHosts() {
    return requireNonNull(target).type() == KeyType.HOST;
  }

  /** Adds the keys of one batch, on any thread, and counts them. */
  private final class Collector implements Form.Keys, IOSupplier<Long> {
    private final Destination into = requireNonNull(sink);
    private final Destination.Pairs waiting = into.batches().get();
    private final Destination.Pairs unwanted = into.batches().get();
    private final SkipCounts.OfBatch skipped = new SkipCounts.OfBatch();
    private final boolean takesSecondSpellings = Form.takesSecondSpellings(into.role());
    private final SkipCounts tally;
    private long entries;
    private long spellings;
    private boolean hasKey;
    private boolean isLeftOut;
    private String member = "";

    Collector(SkipCounts tally) {
      this.tally = tally;
    }

    Collector collect(Batch batch) throws ListException {
      int lines = 0;
      while (batch.kind != Batch.Kind.HEADER && batch.next()) {
        read(batch);
        if (++lines % KEYS_AT_ONCE == 0) {
          flush();
        }
      }
      flush();
      skipped.addTo(tally);
      return this;
    }

    /** On the caller's thread, in the order of the input. */
    @Override
    public Long get() {
      otherSpellings += spellings - entries;
      return entries;
    }

    @Override
    public void add(Written key) {
      if (!hasKey || takesSecondSpellings) {
        waiting.add().accept(member, key);
      }
      hasKey = true;
      spellings++;
    }

    @Override
    public void add(Written key, long count) {
      add(key);
      for (int step = 1;
          step < stepNames.size() && count >= settings.memberCounts.get(step);
          step++) {
        waiting.add().accept(stepNames.get(step), key);
      }
    }

    @Override
    public void leaveOut(Written key, Skipped reason) {
      unwanted.clear().run();
      unwanted.add().accept(member, key);
      isLeftOut = true;
      skip(reason);
    }

    @Override
    public void skip(Skipped reason) {
      skipped.add(reason);
    }

    private void read(Batch batch) throws ListException {
      hasKey = false;
      isLeftOut = false;
      member = stepNames.isEmpty() ? batch.member : stepNames.getFirst();
      try {
        batch.read(this);
      } catch (Misfit e) {
        throw batch.locate(e);
      } catch (IllegalArgumentException e) {
        throw batch.locate(requireNonNull(target).explain(e, batch));
      }
      if (hasKey) {
        entries++;
      } else if (batch.kind == Batch.Kind.ROWS && !isLeftOut) {
        skip(Skipped.KEYLESS_ROW);
      }
    }

    private void flush() {
      waiting.handOver().run();
      waiting.clear().run();
    }
  }
}
