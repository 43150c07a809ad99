package io.mayhap.lists.internal.hosts;

import io.mayhap.lists.internal.text.HostLooks;
import io.mayhap.lists.results.Skipped;

/** dnsmasq's {@code address=/a.example/b.example/TARGET}, and the same with local and server. */
final class DnsmasqSyntax {
  private DnsmasqSyntax() {}

  static boolean read(RuleLine line, RuleSink rules) {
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
    int port = line.find('#', target, end);
    int to = line.find('%', target, line.find('@', target, port));
    boolean hasNames = line.has(first, "/") && target > first + 1;
    // Else the last name of a line that lacks its last slash would pass for a target.
    boolean isTarget = to == target || HostLooks.isNumeric(line.bytes, target, to);
    if (!isTarget || !(hasNames || (target == first && !isAddress))) {
      return false;
    }
    // A port of the loopback may well have a real server.
    boolean isNowhere = line.isSinkhole(target, line.has(target, "0.") ? port : end);
    if (hasNames && (isAddress || target == end || isNowhere)) {
      readNames(Effect.ZONE_BLOCK, line, first + 1, target, rules);
    } else if (hasNames && port == target && end == port + 1) {
      readNames(Effect.ZONE_ALLOW, line, first + 1, target, rules);
    } else {
      // It only picks another server, which may block the name or not.
      rules.skip(Skipped.NO_WHOLE_HOST);
    }
    return true;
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
