package io.mayhap.vectors.plain;

import static io.mayhap.vectors.plain.PlainHost.BELOW;
import static io.mayhap.vectors.plain.PlainHost.BOTH;
import static io.mayhap.vectors.plain.PlainHost.IPV4;
import static io.mayhap.vectors.plain.PlainHost.IPV6;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** How "Hosts" of FORMAT.md answers a query from its levels. */
public final class PlainHosts {
  private static final int REMOVED = 1;
  private static final int ALLOWED = 2;
  private static final int EXEMPT = 4;

  private final PlainFilter filter;
  private final BitSet shapes;

  PlainHosts(PlainFilter filter) {
    this.filter = filter;
    Rule.SHAPES_LENGTH.require(filter.part.section("shapes").length() == 64);
    shapes = BitSet.valueOf(filter.part.bytes("shapes", 0, 64));
  }

  public boolean widensBareNames() {
    return shapes.get(0);
  }

  public boolean isListed(Probe level) {
    return withTwin(level).stream().anyMatch(this::isHeld);
  }

  private static List<Probe> withTwin(Probe level) {
    if (level.tag() <= BELOW) {
      return List.of(level, Probe.of(BOTH, level.body()));
    }
    boolean isWhole = level.tag() == IPV4 + 8 || level.tag() == IPV6 + 32;
    return isWhole ? List.of(level, Probe.of(level.tag() + 1, level.body())) : List.of(level);
  }

  boolean block(List<Probe> levels) {
    boolean listed = false;
    boolean exempt = false;
    boolean allowed = false;
    for (Probe level : levels) {
      int reasons = filter.overrides.reasons(level);
      exempt |= (reasons & EXEMPT) != 0;
      allowed |= (reasons & ALLOWED) != 0;
      for (Probe key : allowed ? List.<Probe>of() : withTwin(level)) {
        if (filter.overrides.isAdded(key)) {
          return true;
        }
        listed |= isHeld(key) && (filter.overrides.reasons(key) & REMOVED) == 0;
      }
    }
    return listed && !exempt;
  }

  private boolean isHeld(Probe probe) {
    return shapes.get(bit(probe)) && filter.trace(probe.key()).maybe();
  }

  private static int bit(Probe probe) {
    if (probe.tag() >= IPV4) {
      return probe.tag() >= IPV6 ? 80 + probe.tag() - IPV6 : 64 + probe.tag() - IPV4;
    }
    byte[] name = probe.body();
    int depth = 1 + (int) IntStream.range(0, name.length).filter(i -> name[i] == '.').count();
    return 128 * probe.tag() + depth;
  }
}
