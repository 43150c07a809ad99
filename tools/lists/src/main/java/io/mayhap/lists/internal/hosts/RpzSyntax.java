package io.mayhap.lists.internal.hosts;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.results.Skipped;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A response policy zone: {@code [OWNER] [TTL] [IN] TYPE DATA}, under its directives and SOA. */
final class RpzSyntax implements RuleSyntax {
  private static final int SOA_FIELDS = 7;
  private static final int LONGEST_ORIGIN = 255;
  private static final Set<String> TYPES =
      Set.of("cname", "a", "aaaa", "soa", "ns", "txt", "mx", "https", "srv", "ptr", "dname");
  private static final Pattern TTL_OR_CLASS = Pattern.compile("in|\\d[\\dsmhdw]*+");

  /**
   * Triggers that look at an answer, a name server or the client, and not at the name asked for.
   */
  private static final List<String> OTHER_TRIGGERS =
      List.of(".rpz-ip", ".rpz-nsip", ".rpz-nsdname", ".rpz-client-ip");

  private final Supplier<Carried> carried;

  RpzSyntax(Supplier<Carried> carried) {
    this.carried = carried;
  }

  @Override
  public boolean read(RuleLine line, RuleSink rules) {
    Carried state = carried.get();
    List<String> words = wordsOf(line);
    if (words.isEmpty()) {
      return false;
    }
    if (words.getFirst().startsWith("$")) {
      return readDirective(words, state, rules);
    }
    int type = typeAt(words, line.isIndented ? 0 : 1);
    boolean hasOwner = !line.isIndented || type < 0;
    type = type < 0 ? typeAt(words, 1) : type;
    if (type < 0) {
      return state.soaWordsLeft > 0 && readSoaFields(words, state, rules);
    }
    state.soaWordsLeft = 0;
    List<String> data = words.subList(type + 1, words.size());
    if (words.get(type).equals("soa")) {
      state.apex = absolute(hasOwner ? words.getFirst() : "@", state);
      state.isApexUnnamed = state.apex == null;
      state.owner = "";
      state.soaWordsLeft = data.contains("(") ? SOA_FIELDS + 1 : 0;
      return readSoaFields(data, state, rules);
    }
    state.owner = hasOwner ? lessApex(words.getFirst(), state) : state.owner;
    readRecord(state.owner, words.get(type), data.getFirst(), rules);
    return true;
  }

  private static boolean readDirective(List<String> words, Carried state, RuleSink rules) {
    switch (words.getFirst()) {
      case "$ttl" -> rules.skip(Skipped.TABLE_FRAME);
      case "$origin" -> {
        if (words.size() != 2 || isTooLong(absolute(words.get(1), state))) {
          return false;
        }
        setOrigin(words.get(1), state);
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

  private static boolean isTooLong(@Nullable String origin) {
    return origin != null && origin.length() > LONGEST_ORIGIN;
  }

  /** An origin outside the zone starts another, as when cat has joined two. */
  private static void setOrigin(String name, Carried state) {
    if (state.origin == null && !name.endsWith(".")) {
      // Relative to a zone whose name only the server knows. Any name does in its place.
      state.origin = state.apex == null ? "unnamed." : state.apex;
      state.apex = state.origin;
      state.isApexUnnamed = false;
    }
    state.origin = absolute(name, state);
    if (state.apex == null || within(String.valueOf(state.origin), state.apex) == null) {
      state.apex = state.origin;
    }
  }

  private static boolean readSoaFields(List<String> words, Carried state, RuleSink rules) {
    int left = state.soaWordsLeft - (int) words.stream().filter(word -> !word.equals("(")).count();
    boolean fits = state.soaWordsLeft == 0 || left >= 0;
    state.soaWordsLeft = words.contains(")") ? 0 : Math.max(left, 0);
    if (fits) {
      rules.skip(Skipped.TABLE_FRAME);
    }
    return fits;
  }

  private static void readRecord(@Nullable String owner, String type, String data, RuleSink rules) {
    if (type.equals("ns") || ("".equals(owner) && !type.equals("cname"))) {
      rules.skip(Skipped.TABLE_FRAME);
      return;
    }
    if (owner == null || owner.isEmpty()) {
      rules.unreadable(
          new Misfit(
              "needs a first line of $ORIGIN and the zone's name, to tell its host from that"));
      return;
    }
    // A name that is its own target is the older way to let it pass.
    boolean allows =
        type.equals("cname") && (data.equals("rpz-passthru.") || data.equals(owner + "."));
    Effect effect = allows ? Effect.ALLOW : Effect.BLOCK;
    if (data.equals("rpz-tcp-only.")) {
      rules.skip(Skipped.NO_WHOLE_HOST);
    } else if (owner.contains(".rpz-") && OTHER_TRIGGERS.stream().anyMatch(owner::endsWith)) {
      rules.pattern(effect);
    } else if (owner.startsWith("*.")) {
      rules.rule(effect, Reach.BELOW, owner.substring(2));
    } else {
      rules.rule(effect, Reach.NAME_ALONE, owner);
    }
  }

  /** The host that an owner stands for: empty for the zone itself, and null if that is in doubt. */
  private static @Nullable String lessApex(String owner, Carried state) {
    String whole = absolute(owner, state);
    if (whole == null) {
      return owner.equals("@") ? "" : owner;
    }
    if (state.apex == null) {
      // Any of its last labels may be the zone's name, as in the difference between two zones.
      return null;
    }
    String host = within(whole, state.apex);
    if (host == null) {
      return whole.substring(0, whole.length() - 1);
    }
    // The origin that was taken for the apex may have been a domain below it.
    return state.isApexUnnamed && !host.isEmpty() && !host.contains(".") ? null : host;
  }

  private static @Nullable String absolute(String name, Carried state) {
    if (name.endsWith(".")) {
      return name;
    }
    if (state.origin == null || name.equals("@")) {
      return state.origin;
    }
    return name + (state.origin.equals(".") ? "" : ".") + state.origin;
  }

  /** The labels before a zone's name, or null if the name lies outside the zone. */
  private static @Nullable String within(String name, String zone) {
    if (name.equals(zone)) {
      return "";
    }
    String ending = zone.equals(".") ? zone : "." + zone;
    return name.endsWith(ending) ? name.substring(0, name.length() - ending.length()) : null;
  }

  /** Where the record's type is, if its TTL and class start at {@code from}; or else -1. */
  private static int typeAt(List<String> words, int from) {
    for (int at = from; at < words.size() - 1 && at <= from + 2; at++) {
      if (TYPES.contains(words.get(at))) {
        return at;
      }
      if (!TTL_OR_CLASS.matcher(words.get(at)).matches()) {
        break;
      }
    }
    return -1;
  }

  /** With A to Z lowered, and each parenthesis as a word, up to any comment. */
  private static List<String> wordsOf(RuleLine line) {
    List<String> words = new ArrayList<>();
    var word = new StringBuilder();
    int end = line.find(';', line.start, line.end);
    for (int at = line.start; at <= end; at++) {
      char c = at == end ? ' ' : (char) Byte.toUnsignedInt(line.bytes[at]);
      boolean isParenthesis = c == '(' || c == ')';
      if (!isParenthesis && !RuleLine.isSpace((byte) c)) {
        word.append(c >= 'A' && c <= 'Z' ? Character.toLowerCase(c) : c);
      } else if (!word.isEmpty()) {
        words.add(word.toString());
        word.setLength(0);
      }
      if (isParenthesis) {
        words.add(String.valueOf(c));
      }
    }
    return words;
  }
}
