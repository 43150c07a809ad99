package io.mayhap.lists.internal.hosts;

import io.mayhap.lists.internal.text.HostLooks;
import java.util.List;

/** A plain line whose name has a mark before it, which says how far it reaches. */
final class WildcardSyntax implements RuleSyntax {
  private record Mark(String text, Reach reach) {}

  private static final List<Mark> MARKS =
      List.of(
          new Mark("*.", Reach.NAME_AND_BELOW),
          new Mark("+.", Reach.NAME_AND_BELOW),
          new Mark(".", Reach.NAME_AND_BELOW),
          new Mark("?*.", Reach.BELOW),
          new Mark("=", Reach.NAME_ALONE),
          new Mark("*@", Reach.NAME_ALONE),
          new Mark("@", Reach.NAME_ALONE));

  private final PlainSyntax rest;

  WildcardSyntax(PlainSyntax rest) {
    this.rest = rest;
  }

  @Override
  public boolean read(RuleLine line, RuleSink rules) {
    byte first = line.bytes[line.from];
    if (first == '.' || !HostLooks.isInName(first)) {
      for (Mark mark : MARKS) {
        if (line.has(line.from, mark.text())) {
          return rest.readFrom(line.from + mark.text().length(), mark.reach(), line, rules);
        }
      }
    }
    return false;
  }
}
