package io.mayhap.lists.internal.reading;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.form.Digests;
import io.mayhap.lists.internal.form.Written;
import io.mayhap.lists.internal.hosts.RuleParser;
import io.mayhap.lists.internal.lookalike.Census;
import io.mayhap.lists.internal.lookalike.Documents;
import io.mayhap.lists.internal.lookalike.Looks;
import io.mayhap.lists.internal.text.Top;
import io.mayhap.options.KeyType;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The top of a list proposes its key type, and every file must bear that out. Text is no fall-back:
 * as text, a host or digest is not found in another letter case, nor without what stands beside it.
 */
final class TypeRules {
  /** The longest label of a name. */
  private static final int LONGEST_PLAIN_HOST = 63;

  private final ListSettings settings;
  private boolean sawRules;

  TypeRules(ListSettings settings) {
    this.settings = settings;
  }

  /** Text is also proposed for what is then refused, since text's refusals know the best advice. */
  KeyType propose(Top top, Census census) {
    if (Digests.areMostOf(top.sampledText())) {
      return KeyType.HEX;
    }
    if (settings.verbatim) {
      return KeyType.TEXT;
    }
    if (isBlockList(top, census)) {
      return KeyType.HOST;
    }
    boolean areHosts =
        census.hasHostsOrDigests()
            && census.first(TypeRules::hasDigest) == null
            && !(settings.namesAsText && census.first(Looks::hasMore) == null)
            && readsAsHosts(top);
    return areHosts ? KeyType.HOST : KeyType.TEXT;
  }

  /** Whether this top, or an earlier one of the same list, shows rules. */
  boolean isBlockList(Top top, Census census) {
    sawRules |= census.isBlockList() || Documents.isAdblockList(top);
    return sawRules;
  }

  /** Whether most lines do. A first one that does not may be a header. */
  static boolean readsAsHosts(Top top) {
    return 2 * top.sampledText().stream().map(Written::of).filter(RuleParser::namesHosts).count()
        >= top.sample().size();
  }

  /** For hosts that only names proposed: there a URL is a key, and no rule that may be skipped. */
  static @Nullable Misfit unlessHost(Written line) {
    if (line.isPlain
        && line.length() <= LONGEST_PLAIN_HOST
        && !line.has('@')
        && !line.has('[')
        && line.has('.')) {
      return null;
    }
    Looks looks = Looks.of(line);
    if (looks == Looks.COMMENT
        || looks == Looks.RULE
        || looks == Looks.HOST
        || (!hasDigest(looks) && RuleParser.namesHosts(line))) {
      return null;
    }
    return new Misfit(
        "the list starts with names or addresses, but this line is no host: "
            + Misfit.quote(line.text()),
        Advice.HOSTS_ALONE,
        Advice.WHOLE_TEXT);
  }

  /** Refuses what a filter of text or bytes would hide. */
  void requireText(Census census, FilterKeys target, boolean isWholeList) throws Misfit {
    if (census.isBlockList()) {
      Misfit refusal = at(census.firstRule(), blockList(target));
      // A filter of whole rules would match no host.
      throw census.isMostly(Looks::isCounted) ? refusal : refusal.and(target.wholeLines());
    }
    boolean isChosen = target.source() != FilterKeys.Source.LIST || settings.namesAsText;
    Predicate<Looks> isHidden =
        looks ->
            looks.isCounted()
                && !(isChosen && looks == Looks.HOST)
                && !(target.ignoreCase() && looks == Looks.DIGEST);
    Top.Line hidden = census.hasHostsOrDigests() ? census.first(isHidden) : null;
    if (hidden != null) {
      boolean isDigest = hasDigest(Looks.of(hidden.text()));
      throw at(hidden, isDigest ? digests(hidden, target) : hosts(hidden, target));
    }
    Top.Line odd = census.isOfNamesOrEmails() ? census.first(Looks::hasMore) : null;
    if (odd != null) {
      throw at(odd, moreThanAName(target));
    }
    if (isWholeList && census.hasOnlyComments()) {
      throw onlyComments();
    }
  }

  static Misfit blockList(FilterKeys target) {
    return new Misfit(
        "this seems to be a block list (a hosts file, adblock or DNS rules, wildcards or address"
            + " ranges), but the filter's keys are not hosts",
        target.isOfFile() ? Advice.ONE_KEY_A_LINE : Advice.HOST_TYPE);
  }

  static Misfit moreThanAName(FilterKeys target) {
    return new Misfit(
        "in a list of bare names or addresses, a line has more",
        Advice.ONE_KEY_A_LINE,
        target.wholeLines());
  }

  static Misfit onlyComments() {
    return new Misfit("it has only comments", Advice.DOWNLOAD_AGAIN, Advice.WHOLE_TEXT);
  }

  static Misfit at(Top.Line line, Misfit misfit) {
    return misfit.with(" (line %d is %s)".formatted(line.number(), Misfit.quote(line.text())));
  }

  private static Misfit digests(Top.Line line, FilterKeys target) {
    String problem =
        "a tenth of its lines or more hold digests or UUIDs, which "
            + target.type()
            + " keys would hide";
    if (target.isOfFile()) {
      return new Misfit(problem, target.wholeLines());
    }
    boolean suitsHex = target.source() == FilterKeys.Source.USER && Digests.isEvident(line.text());
    return new Misfit(problem, suitsHex ? Advice.HEX : Advice.ONE_KEY_A_LINE)
        .and(target.type() == KeyType.TEXT ? Advice.TEXT_IN_ANY_CASE : target.wholeLines());
  }

  private static Misfit hosts(Top.Line line, FilterKeys target) {
    boolean suitsHosts = !target.isOfFile() && RuleParser.namesHosts(Written.of(line.text()));
    return new Misfit(
        "a tenth of its lines or more hold names or addresses, which "
            + target.type()
            + " keys would hide",
        suitsHosts ? Advice.HOST_TYPE : Advice.ONE_KEY_A_LINE,
        target.wholeLines());
  }

  private static boolean hasDigest(Looks looks) {
    return looks == Looks.DIGEST || looks == Looks.WITH_DIGEST;
  }
}
