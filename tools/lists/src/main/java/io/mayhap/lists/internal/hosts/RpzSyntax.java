package io.mayhap.lists.internal.hosts;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.results.Skipped;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A response policy zone: {@code [OWNER] [TTL] [IN] TYPE DATA}, under its directives and SOA. */
final class RpzSyntax {
  private static final int SOA_FIELDS = 7;
  private static final int LONGEST_ORIGIN = 255;
  private static final Set<String> TYPES =
      Set.of("cname", "a", "aaaa", "soa", "ns", "txt", "mx", "https", "srv", "ptr");
  private static final Pattern WORD = Pattern.compile("\\)|[^ \\t()]++");
  private static final Pattern TTL_OR_CLASS = Pattern.compile("in|\\d[\\dsmhdw]*+");

  /** They look at an answer, a name server or the client, and not at the name asked for. */
  private static final List<String> OTHER_TRIGGERS =
      List.of(".rpz-ip", ".rpz-nsip", ".rpz-nsdname", ".rpz-client-ip");

  private RpzSyntax() {}

  static boolean read(RuleLine line, Carried state, RuleSink rules) {
    String text = RuleLine.lowerAscii(line.text(line.start, line.find(';', line.start, line.end)));
    List<String> words = WORD.matcher(text).results().map(MatchResult::group).toList();
    if (text.startsWith("$")) {
      return readDirective(words, state, rules);
    }
    int type = typeAt(words, line.isIndented ? 0 : 1);
    boolean hasOwner = !line.isIndented || type < 0;
    type = type < 0 ? typeAt(words, 1) : type;
    if (type < 0) {
      return state.soaWordsLeft > 0 && readSoaFields(words, state, rules);
    }
    String owner =
        hasOwner
            ? absolute(words.getFirst(), state)
            : state.owner == null ? state.origin : state.owner;
    state.owner = owner;
    state.soaWordsLeft = 0;
    List<String> data = words.subList(type + 1, words.size());
    if (words.get(type).equals("soa")) {
      state.origin = state.origin.equals(Carried.UNNAMED) ? owner : state.origin;
      state.apex = owner;
      state.hasSoa = true;
      state.soaWordsLeft = text.contains("(") ? SOA_FIELDS + 1 : 0;
      return readSoaFields(data, state, rules);
    }
    String host = within(owner, state.apex);
    String target = words.get(type).equals("cname") && !data.isEmpty() ? data.getFirst() : "";
    if (host == null || (host.isEmpty() && !state.hasSoa && !words.get(type).equals("ns"))) {
      rules.unreadable(
          new Misfit(
              "is not known to lie below the zone's name, which a first line of $ORIGIN can give"));
    } else if (host.isEmpty()) {
      rules.skip(Skipped.TABLE_FRAME);
    } else if (host.startsWith("-")) {
      rules.unreadable(new Misfit("starts with a minus sign, as a line of a diff does"));
    } else {
      readRecord(host, target, rules);
    }
    return true;
  }

  private static boolean readDirective(List<String> words, Carried state, RuleSink rules) {
    switch (words.getFirst()) {
      case "$ttl" -> rules.skip(Skipped.TABLE_FRAME);
      case "$origin" -> {
        if (words.size() != 2 || absolute(words.get(1), state).length() > LONGEST_ORIGIN) {
          return false;
        }
        // After a record or another origin, it may as well be any name below the zone's.
        boolean isFirst = state.owner == null && state.origin.equals(Carried.UNNAMED);
        state.origin = absolute(words.get(1), state);
        state.apex = isFirst && words.get(1).endsWith(".") ? state.origin : state.apex;
        rules.skip(Skipped.TABLE_FRAME);
      }
      case "$generate" -> rules.pattern(Effect.BLOCK);
      case "$include" -> rules.unreadable(new Misfit("names another file, which is not opened"));
      default -> {
        return false;
      }
    }
    return true;
  }

  private static boolean readSoaFields(List<String> words, Carried state, RuleSink rules) {
    int left = state.soaWordsLeft - words.size();
    boolean closes = words.contains(")");
    boolean fits = state.soaWordsLeft == 0 || left > 0 || (left == 0 && closes);
    state.soaWordsLeft = closes ? 0 : Math.max(left, 0);
    if (fits) {
      rules.skip(Skipped.TABLE_FRAME);
    }
    return fits;
  }

  private static void readRecord(String host, String target, RuleSink rules) {
    boolean isBelow = host.startsWith("*.");
    // A name that is its own target is the older way to let it pass.
    boolean allows = target.equals("rpz-passthru.") || (!isBelow && target.equals(host + "."));
    Effect effect = allows ? Effect.ALLOW : Effect.BLOCK;
    if (target.equals("rpz-tcp-only.")) {
      rules.skip(Skipped.NO_WHOLE_HOST);
    } else if (host.contains(".rpz-") && OTHER_TRIGGERS.stream().anyMatch(host::endsWith)) {
      rules.pattern(effect);
    } else {
      rules.rule(effect, isBelow ? Reach.BELOW : Reach.NAME_ALONE, host.substring(isBelow ? 2 : 0));
    }
  }

  private static String absolute(String name, Carried state) {
    if (name.endsWith(".")) {
      return name;
    }
    return name.equals("@") ? state.origin : name + dotted(state.origin);
  }

  /** The labels before a zone's name, or null if the name lies outside the zone. */
  private static @Nullable String within(String name, String zone) {
    if (name.equals(zone)) {
      return "";
    }
    String ending = dotted(zone);
    return name.endsWith(ending) ? name.substring(0, name.length() - ending.length()) : null;
  }

  private static String dotted(String zone) {
    return zone.equals(".") ? zone : "." + zone;
  }

  /** Where the record's type is, if its TTL and class start at {@code from}; or else -1. */
  private static int typeAt(List<String> words, int from) {
    for (int at = from; at < words.size() && at <= from + 2; at++) {
      String word = words.get(at);
      // Only the fields of an SOA record are looked for on the lines below it.
      if (TYPES.contains(word) && (at < words.size() - 1 || (at > 0 && word.equals("soa")))) {
        return at;
      }
      if (!TTL_OR_CLASS.matcher(word).matches()) {
        break;
      }
    }
    return -1;
  }
}
