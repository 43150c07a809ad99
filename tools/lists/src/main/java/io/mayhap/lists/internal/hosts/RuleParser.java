package io.mayhap.lists.internal.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.form.Invisible;
import io.mayhap.lists.internal.form.Written;
import io.mayhap.lists.internal.text.ByteScan;
import io.mayhap.lists.internal.text.HostLooks;
import io.mayhap.lists.options.Dialect;
import io.mayhap.lists.results.Skipped;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads lines of a block list, on one thread, each in the syntax that it shows. A syntax is given
 * the line with its cursor on the first word, and gives nothing if it returns false.
 */
public final class RuleParser {
  private static final Pattern URL_WITHOUT_SCHEME =
      Pattern.compile("//[\\w*-]*+\\.[\\w.*-]++[/^$]");
  private static final Pattern NETWORK_AND_LENGTH =
      Pattern.compile("\\S+(?:\\.0|::)\\s++(?:1[6-9]|[2-6]\\d)(?!\\S)");

  /** A word with two colons, or a dot that ends no abbreviation. */
  private static final Pattern AFTER_SEMICOLON =
      Pattern.compile(
          ";\\s*+(?=[^\\s;,]*?\\.[^\\s;,.]{2}|[^\\s;,]*?\\.\\d|(?:[^\\s;,:]*+:){2})([^\\s;,]++)");

  private final RuleLine line = new RuleLine();
  private final @Nullable Dialect dialect;
  private final Supplier<Carried> carried;
  private final RuleSink rules;

  /** {@code carried} may wait for the lines above, so it is asked only where they can matter. */
  public RuleParser(@Nullable Dialect dialect, Supplier<Carried> carried, RuleSink rules) {
    this.dialect = dialect;
    this.carried = carried;
    this.rules = rules;
  }

  /** Whether a line, on its own, blocks or allows a host, and nothing of it is skipped or lost. */
  public static boolean namesHosts(Written line) {
    var judge = new Judge();
    var carried = new Carried();
    new RuleParser(null, () -> carried, judge).read(line);
    return judge.hasHost && !judge.hasMore;
  }

  /** Unlike the other marks of a note, a semicolon also parts the values of a list. */
  public static boolean hasHostAfterSemicolon(String text) {
    return text.indexOf(';') >= 0
        && AFTER_SEMICOLON
            .matcher(text.split("\\s#", 2)[0])
            .results()
            .anyMatch(word -> namesHosts(Written.of(word.group(1))));
  }

  public void read(Written written) {
    if (PlainSyntax.readUsual(written, rules) || HostsSyntax.readUsual(written, rules)) {
      return;
    }
    boolean isClean =
        written.isPlain || ByteScan.isPrintable(written.bytes, written.start, written.end);
    Written visible = isClean ? null : Invisible.without(written);
    Written shown = visible == null ? written : visible;
    line.set(shown.bytes, shown.start, shown.end);
    line.isIndented |= visible != null && RuleLine.isSpace(written.bytes[written.start]);
    if (line.start == line.end || readComment()) {
      return;
    }
    boolean isSelfContained = readSelfContained();
    if (!isSelfContained && readRecord()) {
      return;
    }
    if (isSelfContained || readAnyOther()) {
      checkNote();
      return;
    }
    if (line.rewind().to < line.end && isAddressOrName()) {
      rules.unreadable(
          new Misfit(
              "has more after its first word, which may be a note or names", Advice.HOST_DIALECT));
    } else if (line.wordHas(',') || line.wordHas(';') || line.wordHas('|') || line.wordHas('"')) {
      rules.unreadable(new Misfit("is no rule of a block list", Advice.COLUMN_IF_TABLE));
    } else {
      rules.unreadable(new Misfit("is no rule of a block list"));
    }
  }

  /** Gives the meaning of a rule that was {@linkplain RuleSink#defer deferred}. */
  public void readDeferred(Written rule) {
    line.set(rule.bytes, rule.start, rule.end);
    AdblockSyntax.apply(line, rules);
  }

  private boolean readComment() {
    boolean isComment =
        line.isAtNote()
            && !(line.has(line.start, "//") && URL_WITHOUT_SCHEME.matcher(line.word()).lookingAt());
    if (isComment) {
      boolean isRule = line.has(line.start, "#") && AdblockSyntax.isCosmeticAt(line, line.start);
      rules.skip(isRule ? Skipped.NO_WHOLE_HOST : Skipped.COMMENT);
    }
    return isComment;
  }

  /** Lines that mean the same wherever they stand, so that their batches are read in parallel. */
  private boolean readSelfContained() {
    if (AdblockSyntax.isAnchored(line)) {
      return AdblockSyntax.read(line, rules);
    }
    return refuseRangeInColumns()
        || HostsSyntax.read(line.rewind(), dialect, rules)
        || DnsmasqSyntax.read(line.rewind(), rules)
        || UnboundSyntax.read(line.rewind(), rules)
        || (!mayBeInRecord() && PlainSyntax.read(line, false, rules));
  }

  /** BIND says what a semicolon means in its files, so none is in doubt there. */
  private boolean readRecord() {
    return BindSyntax.read(line.rewind(), carried.get(), rules)
        || RpzSyntax.read(line.rewind(), carried.get(), rules);
  }

  private boolean readAnyOther() {
    return PlainSyntax.read(line.rewind(), false, rules)
        || AdblockSyntax.read(line.rewind(), rules)
        || (dialect == Dialect.PLAIN && PlainSyntax.read(line.rewind(), true, rules));
  }

  /** A syntax that has read its rule leaves the cursor on the note. */
  private void checkNote() {
    if (dialect != Dialect.PLAIN
        && line.has(line.from, ";")
        && hasHostAfterSemicolon(new String(line.bytes, line.from, line.end - line.from, UTF_8))) {
      rules.hostInNote();
    }
  }

  /** As a hosts line, or with a note or count, such a line would keep one address of its range. */
  private boolean refuseRangeInColumns() {
    if (line.to == line.end || !HostLooks.isNumeric(line.bytes, line.from, line.to)) {
      return false;
    }
    if (dialect != Dialect.PLAIN
        && line.to - line.from > 2
        && (line.has(line.to - 2, ".0") || line.has(line.to - 2, "::"))
        && NETWORK_AND_LENGTH.matcher(line.text(line.start, line.end)).lookingAt()) {
      rules.unreadable(new Misfit("may be a range, which needs a slash before its length"));
      return true;
    }
    // Hosts files send addresses to a sinkhole too, but hardly the last of a range.
    boolean isSinkhole = line.isSinkhole(line.from, line.to);
    for (int i = 0; i < 2 && line.nextWord() && !line.isAtNote() && !line.wordIs("-"); i++) {
      if (HostLooks.isNumeric(line.bytes, line.from, line.to)
          && (line.wordHas('.') || line.wordHas(':'))
          && HostLooks.isHost(line.bytes, line.from, line.to)
          && (!isSinkhole || line.word().matches("(?i).*(?:\\.255|:ffff)|255\\..*"))) {
        boolean hasTab = line.find('\t', line.start, line.from) < line.from;
        Advice advice = hasTab ? Advice.END_COLUMN : Advice.END_COLUMN_BY_SPACES;
        rules.unreadable(new Misfit("has two addresses, which may be a range", advice));
        return true;
      }
    }
    return false;
  }

  /** A field of an SOA record or a BIND statement, alone on its line, looks like a plain entry. */
  private boolean mayBeInRecord() {
    line.rewind();
    return line.isIndented
        || line.bytes[line.to - 1] == '.'
        || !(line.wordHas('.') || line.wordHas(':'));
  }

  private boolean isAddressOrName() {
    return HostLooks.isNumeric(line.bytes, line.from, line.to)
        || (line.wordHas('.') && HostLooks.endOfName(line.bytes, line.from, line.to) == line.to);
  }

  private static final class Judge implements RuleSink {
    boolean hasHost;
    boolean hasMore;

    @Override
    public void rule(Effect effect, Reach reach, byte[] host, int from, int to) {
      hasHost = true;
      hasMore |= !HostLooks.isHost(host, from, to);
    }

    @Override
    public void defer(Deferred kind, byte[] rule, int from, int to) {
      var line = new RuleLine();
      line.set(rule, from, to);
      AdblockSyntax.apply(line, this);
    }

    @Override
    public void pattern(Effect effect) {
      hasMore = true;
    }

    @Override
    public void skip(Skipped reason) {
      hasMore = true;
    }

    /** Either way the line is a block list's, whose refusal has the right advice. */
    @Override
    public void hostInNote() {}

    @Override
    public void unreadable(Misfit reason) {
      hasMore = true;
    }
  }
}
