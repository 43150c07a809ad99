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
import org.jspecify.annotations.Nullable;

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

  Map<Waiting, ByteArrayOutputStream> waiting() {
    return waiting;
  }

  @Override
  public void rule(Effect effect, Reach reach, byte[] host, int from, int to) {
    try {
      Written entry = entries.of(reach, host, from, to);
      if (effect.allows() && role != KeySink.Role.EXCEPT) {
        entries.check(entry);
      } else {
        entries.add(entry);
      }
      if (waits(effect)) {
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
    // The file knows neither the rules that were cancelled nor the text of those that it holds.
    if (role == KeySink.Role.REMOVE) {
      refuse("cannot be removed, since that would bring back the rule that it cancels");
    } else if (role == KeySink.Role.ADD && twin.startsWith("@@")) {
      refuse("cannot be added, since it would not cancel an allow rule that the filter has");
    }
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
      losses.add(new LostRules.Loss(number, batch.source, batch.line, aboutLine(reason)));
    }
  }

  private void refuse(String reason) {
    refusal = aboutLine(new Misfit(reason, Advice.BUILD_ANEW));
  }

  private Misfit aboutLine(Misfit reason) {
    String line = new Written().set(batch.bytes, batch.keyStart, batch.keyEnd, false).text();
    return reason.about(Misfit.quote(line.strip()));
  }

  /** A strong block that is being removed cancels nothing. */
  private boolean waits(Effect effect) {
    return switch (role) {
      case BUILD, ADD -> effect != Effect.BLOCK;
      case REMOVE -> effect.allows();
      case EXCEPT -> false;
    };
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
