package io.mayhap.lists.internal.rules;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.KeyBatch;
import io.mayhap.KeySink;
import io.mayhap.internal.roles.Role;
import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.SkipCounts;
import io.mayhap.lists.internal.form.Batch;
import io.mayhap.lists.internal.form.Form;
import io.mayhap.lists.internal.form.Written;
import io.mayhap.lists.internal.hosts.Effect;
import io.mayhap.lists.internal.hosts.Reach;
import io.mayhap.lists.internal.hosts.RuleParser;
import io.mayhap.lists.internal.hosts.RuleSink;
import io.mayhap.lists.internal.text.ByteScan;
import io.mayhap.lists.internal.text.HostLooks;
import io.mayhap.lists.results.ListException;
import io.mayhap.lists.results.Skipped;
import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes the rules of one batch, on any thread. It adds the blocks, and keeps what must wait. */
final class RuleCollector implements RuleSink {
  private static final int ENTRIES_AT_ONCE = 2048;

  /** One name, which so hides no other, with an empty or long label or too long for DNS. */
  private static final Pattern IMPOSSIBLE_NAME =
      Pattern.compile("(?=\\w[\\w.-]*+$)(?:.{254}|.*?(?:\\.\\.|[^.]{64}))");

  private final Batch batch;
  private final KeySink sink;
  private final Role role;
  private final KeyBatch entries;
  private final SkipCounts.OfBatch skipped = new SkipCounts.OfBatch();
  private final Map<Enum<?>, ByteArrayOutputStream> waiting = new HashMap<>();
  private final Written entry = new Written();
  private final long firstLine;
  private long deferredLines;
  private long added;

  /** The first rule whose hosts are lost. */
  @Nullable Misfit loss;

  long lineOfLoss;

  /** Unlike a loss, it stops even a list that may be partial. */
  private @Nullable Misfit refusal;

  RuleCollector(Batch batch, KeySink sink) {
    this.batch = batch;
    this.sink = sink;
    this.role = Role.of(sink);
    this.entries = sink.newBatch();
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
      // Not where an entry is added, so that no failure here passes for that of one entry.
      if (entries.size() >= ENTRIES_AT_ONCE) {
        sink.addAll(entries);
        entries.clear();
      }
      if (lines.isBlank && batch.kind == Batch.Kind.ROWS) {
        skip(Skipped.KEYLESS_ROW);
      }
    }
    sink.addAll(entries);
    skipped.addTo(tally);
  }

  long added() {
    return added;
  }

  /** Deferred rules by their kind, and entries by their effect, one to a line. */
  Map<Enum<?>, ByteArrayOutputStream> waiting() {
    return waiting;
  }

  @Override
  public void rule(Effect effect, Reach reach, byte[] host, int from, int to) {
    // A zone only wins ties, as any added entry does.
    if (role == Role.ADD_BESIDE_ALLOW_RULES
        && effect != Effect.ZONE_BLOCK
        && effect.cancels(Effect.TRANSPARENT)) {
      refuseChange();
    }
    try {
      HostLooks.refuseUnmeant(host, from, to);
      if (reach == Reach.NAME || HostLooks.isNumeric(host, from, to)) {
        entry.set(host, from, to, false);
      } else {
        byte[] marked = reach.entry(host, from, to);
        entry.set(marked, 0, marked.length, false);
      }
      if (effect.allows() && role != Role.EXCEPT) {
        String unused = HostLooks.canonical(host, from, to);
      } else {
        entries.addUtf8(entry.bytes, entry.start, entry.length());
        added++;
      }
      if (waits(effect)) {
        keep(effect, entry.bytes, entry.start, entry.end);
      }
    } catch (IllegalArgumentException e) {
      String name = new String(host, from, to - from, ISO_8859_1);
      if (name.contains("*")) {
        pattern(effect);
      } else if (!HostLooks.isNumeric(host, from, to)
          && IMPOSSIBLE_NAME.matcher(name).lookingAt()) {
        skip(Skipped.IMPOSSIBLE_NAME);
      } else {
        unreadable(new Misfit("cannot be read: " + e.getMessage()));
      }
    }
  }

  @Override
  public void pattern(Effect effect) {
    // Leaving out an allow rule loses no host, unless hosts to allow are all that the list is for.
    if (effect.allows() && role != Role.EXCEPT) {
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
    } else if (!role.isWholeList() && role != Role.EXCEPT) {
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
    boolean isText = loss != null || ByteScan.isUtf8(batch.bytes, batch.keyStart, batch.keyEnd);
    lose(Skipped.UNREADABLE_RULE, isText ? reason : new Misfit("is not UTF-8", Advice.ENCODING));
  }

  @Override
  public void hostInNote() {
    String problem = "has a host after a semicolon, which may be a note or another entry";
    unreadable(new Misfit(problem, Advice.ONE_KEY_A_LINE, Advice.HOST_IN_NOTE));
  }

  private void lose(Skipped kind, Misfit reason) {
    skip(kind);
    if (loss == null) {
      loss = aboutLine(reason);
      lineOfLoss = batch.line;
    }
  }

  private void refuseChange() {
    refusal =
        aboutLine(
            new Misfit("acts on other rules, which a filter does not keep", Advice.WHOLE_LISTS));
  }

  private Misfit aboutLine(Misfit reason) {
    String line = new Written().set(batch.bytes, batch.keyStart, batch.keyEnd, false).text();
    return reason.about(Misfit.quote(line.strip()));
  }

  /** A strong block that is being removed cancels nothing. */
  private boolean waits(Effect effect) {
    return role != Role.EXCEPT
        && (effect.allows() || (effect != Effect.BLOCK && role != Role.REMOVE));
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
      String cell = batch.kind == Batch.Kind.ROWS ? line.text() : "";
      if (cell.contains("\n")) {
        unreadable(new Misfit("has a line break in its cell"));
      } else if (!cell.startsWith(";") && RuleParser.hasHostAfterSemicolon(cell)) {
        unreadable(new Misfit("has several hosts in its cell"));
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
