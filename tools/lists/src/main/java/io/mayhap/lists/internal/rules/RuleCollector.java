package io.mayhap.lists.internal.rules;

import io.mayhap.KeySink;
import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.SkipCounts;
import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.form.Form;
import io.mayhap.lists.internal.form.Written;
import io.mayhap.lists.internal.hosts.Effect;
import io.mayhap.lists.internal.hosts.Reach;
import io.mayhap.lists.internal.hosts.RuleSink;
import io.mayhap.lists.internal.text.ByteScan;
import io.mayhap.lists.internal.text.HostLooks;
import io.mayhap.lists.results.ListException;
import io.mayhap.lists.results.Skipped;
import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes the rules of one batch, on any thread. It adds the blocks, and keeps what must wait. */
final class RuleCollector implements RuleSink {
  private final Batch batch;
  private final long number;
  private final KeySink.Role role;
  private final HostEntries entries;
  private final LostRules losses;
  private final SkipCounts.OfBatch skipped = new SkipCounts.OfBatch();
  private final Map<Enum<?>, ByteArrayOutputStream> waiting = new HashMap<>();
  private final long firstLine;
  private long deferredLines;
  private boolean hasLost;

  /** Unlike a loss, it stops even a list that may be partial. */
  private @Nullable Misfit refusal;

  RuleCollector(Batch batch, long number, KeySink sink, LostRules losses) {
    this.batch = batch;
    this.number = number;
    this.role = sink.role();
    this.entries = new HostEntries(sink);
    this.losses = losses;
    this.firstLine = batch.firstLine();
  }

  /** Gives each line or cell that is not blank to a parser, whose sink is this. */
  void collect(Consumer<Written> parser, SkipCounts tally) throws ListException {
    var lines = new Lines(parser);
    while (batch.kind != Batch.Kind.HEADER && batch.next()) {
      lines.isBlank = true;
      try {
        batch.read(lines);
      } catch (Misfit e) {
        throw batch.locate(e);
      }
      if (refusal != null) {
        throw batch.locate(refusal);
      }
      entries.flushIfFull();
      if (lines.isBlank && batch.kind == Batch.Kind.ROWS) {
        skip(Skipped.KEYLESS_ROW);
      }
    }
    entries.flush();
    skipped.addTo(tally);
  }

  long added() {
    return entries.added();
  }

  /** Deferred rules by their kind, and entries by their effect, one to a line. */
  Map<Enum<?>, ByteArrayOutputStream> waiting() {
    return waiting;
  }

  @Override
  public void rule(Effect effect, Reach reach, byte[] host, int from, int to) {
    try {
      Written entry = entries.of(reach, host, from, to);
      if (effect.allows() && role != KeySink.Role.EXCEPT) {
        String unused = HostLooks.canonical(host, from, to);
      } else {
        entries.add(entry);
      }
      if (waits(effect)) {
        keep(effect, entry.bytes, entry.start, entry.end);
      }
    } catch (IllegalArgumentException e) {
      if (ByteScan.indexOf(host, from, to, '*') < to) {
        pattern(effect);
      } else if (HostEntries.isImpossibleName(host, from, to)) {
        skip(Skipped.IMPOSSIBLE_NAME);
      } else {
        unreadable(new Misfit("cannot be read: " + e.getMessage()));
      }
    }
  }

  @Override
  public void pattern(Effect effect) {
    // Leaving out an allow rule loses no host, unless hosts to allow are all that the list is for.
    if (effect.allows() && role != KeySink.Role.EXCEPT) {
      skip(Skipped.NO_WHOLE_HOST);
    } else {
      lose(Skipped.PATTERN, new Misfit("is a pattern, which a filter cannot hold"));
    }
  }

  @Override
  public void defer(Deferred kind, byte[] rule, int from, int to) {
    if (kind == Deferred.RULE) {
      // Each keeps the line that it had, for its error.
      while (firstLine + deferredLines++ < batch.line) {
        keep(kind, rule, from, from);
      }
    } else if (role == KeySink.Role.ADD || role == KeySink.Role.REMOVE) {
      refuseChange();
    } else {
      skip(Skipped.NO_WHOLE_HOST);
    }
    keep(kind, rule, from, to);
  }

  @Override
  public void skip(Skipped reason) {
    skipped.add(reason);
  }

  @Override
  public void unreadable(Misfit reason) {
    boolean isText = hasLost || ByteScan.isUtf8(batch.bytes, batch.keyStart, batch.keyEnd);
    lose(Skipped.UNREADABLE_RULE, isText ? reason : new Misfit("is not UTF-8", Advice.ENCODING));
  }

  private void lose(Skipped kind, Misfit reason) {
    skip(kind);
    if (!hasLost) {
      hasLost = true;
      losses.add(new LostRules.Loss(number, batch.source, batch.line, aboutLine(reason)));
    }
  }

  private void refuseChange() {
    refusal =
        aboutLine(
            new Misfit("acts on other rules, which a filter does not keep", Advice.BUILD_ANEW));
  }

  private Misfit aboutLine(Misfit reason) {
    String line = new Written().set(batch.bytes, batch.keyStart, batch.keyEnd, false).text();
    return reason.about(Misfit.quote(line.strip()));
  }

  /** A strong block that is being removed cancels nothing. */
  private boolean waits(Effect effect) {
    return role != KeySink.Role.EXCEPT
        && (effect.allows() || (effect != Effect.BLOCK && role != KeySink.Role.REMOVE));
  }

  private void keep(Enum<?> kind, byte[] line, int from, int to) {
    ByteArrayOutputStream lines = waiting.computeIfAbsent(kind, k -> new ByteArrayOutputStream());
    lines.write(line, from, to - from);
    lines.write('\n');
  }

  /** The forms of block lists give each line whole, as if it were a key. */
  private final class Lines implements Form.Keys {
    private final Consumer<Written> parser;
    private boolean isBlank;

    Lines(Consumer<Written> parser) {
      this.parser = parser;
    }

    @Override
    public void add(Written line) {
      if (!isBlank && !Form.takesSecondSpellings(role)) {
        return;
      }
      isBlank = false;
      if (batch.kind == Batch.Kind.ROWS && line.text().contains("\n")) {
        unreadable(new Misfit("has a line break in its cell"));
      } else {
        parser.accept(line);
      }
    }

    @Override
    public void leaveOut(Written line, Skipped reason) {
      skipped.add(reason);
    }

    @Override
    public void skip(Skipped reason) {
      skipped.add(reason);
    }
  }
}
