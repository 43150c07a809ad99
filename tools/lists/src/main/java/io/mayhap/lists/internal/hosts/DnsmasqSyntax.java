package io.mayhap.lists.internal.hosts;

import io.mayhap.lists.internal.text.HostLooks;
import io.mayhap.lists.results.Skipped;

/** dnsmasq's {@code address=/a.example/b.example/TARGET}, and the same with local and server. */
final class DnsmasqSyntax implements RuleSyntax {
  @Override
  public boolean read(RuleLine line, RuleSink rules) {
    boolean isAddress = line.has(line.from, "address=");
    if (!isAddress && !line.has(line.from, "local=") && !line.has(line.from, "server=")) {
      return false;
    }
    int first = line.find('=', line.from, line.to) + 1;
    int end = line.to;
    // Unlike the "#" that ends a rule, that of a note has a space before it.
    if (line.nextWord() && !line.isAtNote()) {
      return false;
    }
    int target = end;
    while (target > first && line.bytes[target - 1] != '/') {
      target--;
    }
    if (target == first && !isAddress) {
      rules.skip(Skipped.NO_WHOLE_HOST);
      return true;
    }
    if (!line.has(first, "/") || target == first + 1 || !isTarget(line, target, end)) {
      return false;
    }
    if (isAddress || target == end || line.isSinkhole(target, end)) {
      readNames(Effect.BLOCK, line, first + 1, target, rules);
    } else if (line.has(target, "#")) {
      readNames(Effect.ALLOW, line, first + 1, target, rules);
    } else {
      // It only picks another server, which may block the name or not.
      rules.skip(Skipped.NO_WHOLE_HOST);
    }
    return true;
  }

  /** Else the last name of a line that lacks its last slash would pass for a target. */
  private static boolean isTarget(RuleLine line, int from, int end) {
    int to = line.find('%', from, line.find('@', from, line.find('#', from, end)));
    return to == from || HostLooks.isNumeric(line.bytes, from, to);
  }

  private static void readNames(Effect effect, RuleLine line, int first, int end, RuleSink rules) {
    for (int from = first, to; from < end; from = to + 1) {
      to = line.find('/', from, end);
      boolean isBelow = line.has(from, "*.");
      from += isBelow ? 2 : 0;
      while (line.bytes[from] == '.') {
        from++;
      }
      // Nothing stands for all names with no dot, and "#" for every name.
      if (from == to || line.has(from, "#/")) {
        rules.pattern(effect);
      } else {
        rules.rule(effect, isBelow ? Reach.BELOW : Reach.NAME_AND_BELOW, line.bytes, from, to);
      }
    }
  }
}
