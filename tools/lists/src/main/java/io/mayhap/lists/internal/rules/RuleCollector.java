package io.mayhap.lists.internal.rules;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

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
import io.mayhap.lists.results.ListException;
import io.mayhap.lists.results.Skipped;
import java.io.ByteArrayOutputStream;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;

/** Takes the rules of one batch, on any thread. It adds the blocks, and keeps what must wait. */
final class RuleCollector implements RuleSink {
  private final Batch batch;
  private final long number;
  private final KeySink.Role role;
  private final HostEntries entries;
  private final LostRules losses;
  private final SkipCounts.OfBatch skipped = new SkipCounts.OfBatch();
  private final Map<Waiting, ByteArrayOutputStream> waiting = new EnumMap<>(Waiting.class);
  private final long firstLine;
  private long deferredLines;
  private boolean hasLost;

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

  Map<Waiting, ByteArrayOutputStream> waiting() {
    return waiting;
  }

  @Override
  public void rule(Effect effect, Reach reach, byte[] host, int from, int to) {
    if (effect.allows() && role == KeySink.Role.REMOVE) {
      unreadable(new Misfit("is an allow rule, and only a block can be removed"));
      return;
    }
    try {
      Written entry = entries.of(reach, host, from, to);
      if (effect.allows() && role != KeySink.Role.EXCEPT) {
        entries.check(entry);
      } else {
        entries.add(entry);
      }
      if (effect != Effect.BLOCK && (role == KeySink.Role.BUILD || role == KeySink.Role.ADD)) {
        keep(placeOf(effect), entry.bytes, entry.start, entry.end);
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
  public void defer(byte[] rule, int from, int to) {
    for (; firstLine + deferredLines < batch.line; deferredLines++) {
      keep(Waiting.ADBLOCK_RULES, rule, from, from);
    }
    keep(Waiting.ADBLOCK_RULES, rule, from, to);
    deferredLines++;
  }

  @Override
  public void badFilter(String twin) {
    keep(Waiting.BAD_FILTERS, twin.getBytes(ISO_8859_1), 0, twin.length());
    skip(Skipped.NO_WHOLE_HOST);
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
      String line = new Written().set(batch.bytes, batch.keyStart, batch.keyEnd, false).text();
      Misfit misfit = reason.about(Misfit.quote(line.strip()));
      losses.add(new LostRules.Loss(number, batch.source, batch.line, misfit));
    }
  }

  private void keep(Waiting kind, byte[] line, int from, int to) {
    ByteArrayOutputStream lines = waiting.computeIfAbsent(kind, k -> new ByteArrayOutputStream());
    lines.write(line, from, to - from);
    lines.write('\n');
  }

  private static Waiting placeOf(Effect effect) {
    return switch (effect) {
      case IMPORTANT_BLOCK -> Waiting.IMPORTANT_BLOCKS;
      case LOCAL_DATA -> Waiting.LOCAL_DATA;
      case ALLOW -> Waiting.ALLOWED;
      case IMPORTANT_ALLOW -> Waiting.IMPORTANTLY_ALLOWED;
      case TRANSPARENT -> Waiting.TRANSPARENT;
      case BLOCK -> throw new IllegalStateException("a block waits for nothing");
    };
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
