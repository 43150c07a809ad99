package io.mayhap.lists.internal.hosts;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.form.Invisible;
import io.mayhap.lists.internal.form.Written;
import io.mayhap.lists.internal.text.ByteScan;
import io.mayhap.lists.internal.text.HostLooks;
import io.mayhap.lists.options.Dialect;
import io.mayhap.lists.results.Skipped;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads lines of a block list, on one thread, each in the syntax that it shows. */
public final class RuleParser {
  private final RuleLine line = new RuleLine();
  private final RuleSink rules;
  private final HostsSyntax hosts;
  private final PlainSyntax plain = new PlainSyntax(false);
  private final WildcardSyntax wildcard = new WildcardSyntax(plain);
  private final AdblockSyntax adblock = new AdblockSyntax();
  private final DnsmasqSyntax dnsmasq = new DnsmasqSyntax();
  private final UnboundSyntax unbound = new UnboundSyntax();
  private final BindSyntax bind;
  private final RpzSyntax rpz;
  private final @Nullable PlainSyntax withAnyNote;

  /** {@code carried} may wait for the lines above, so it is asked only where they can matter. */
  public RuleParser(@Nullable Dialect dialect, Supplier<Carried> carried, RuleSink rules) {
    this.rules = rules;
    this.hosts = new HostsSyntax(dialect);
    this.bind = new BindSyntax(carried);
    this.rpz = new RpzSyntax(carried);
    this.withAnyNote = dialect == Dialect.PLAIN ? new PlainSyntax(true) : null;
  }

  public void read(Written written) {
    if (!PlainSyntax.readUsual(written, rules) && !HostsSyntax.readUsual(written, rules)) {
      readByWords(written);
    }
  }

  private void readByWords(Written written) {
    boolean isClean =
        written.isPlain || ByteScan.isPrintable(written.bytes, written.start, written.end);
    Written visible = isClean ? null : Invisible.without(written);
    Written shown = visible == null ? written : visible;
    line.set(shown.bytes, shown.start, shown.end);
    line.isIndented |= visible != null && RuleLine.isSpace(written.bytes[written.start]);
    if (line.start == line.end || readSelfContained() || readAnyOther()) {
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

  /** Lines that mean the same wherever they stand, so that their batches are read in parallel. */
  private boolean readSelfContained() {
    if (line.isAtNote() && !(line.has(line.start, "//") && line.wordHas('^'))) {
      boolean isRule = line.has(line.start, "#") && AdblockSyntax.isCosmeticAt(line, line.start);
      rules.skip(isRule ? Skipped.NO_WHOLE_HOST : Skipped.COMMENT);
      return true;
    }
    if (AdblockSyntax.isAnchored(line)) {
      return adblock.read(line, rules);
    }
    return hosts.read(line, rules)
        || dnsmasq.read(line.rewind(), rules)
        || unbound.read(line.rewind(), rules)
        || (!mayBeInRecord() && readPlain());
  }

  private boolean readAnyOther() {
    return bind.read(line.rewind(), rules)
        || rpz.read(line.rewind(), rules)
        || readPlain()
        || adblock.read(line.rewind(), rules)
        || (withAnyNote != null
            && (new WildcardSyntax(withAnyNote).read(line.rewind(), rules)
                || withAnyNote.read(line.rewind(), rules)));
  }

  private boolean readPlain() {
    return wildcard.read(line.rewind(), rules) || plain.read(line.rewind(), rules);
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
}
