package io.mayhap.lists.internal.rules;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.lists.internal.hosts.Reach;
import io.mayhap.lists.internal.text.HostLooks;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Blocks that take their hosts out of allow rules. It gives what is left of such a rule. */
final class StrongBlocks implements UnaryOperator<String> {
  private final Set<String> names = new HashSet<>();
  private final Set<String> allBelow = new HashSet<>();
  private final boolean winsOnlyTies;

  StrongBlocks(List<String> entries, boolean subdomains, boolean winsOnlyTies) {
    this.winsOnlyTies = winsOnlyTies;
    for (String entry : entries) {
      Reach reach = Reach.ofEntry(entry);
      String host = canonical(entry.substring(reach.mark.length()));
      if (reach != Reach.BELOW) {
        names.add(host);
      }
      if (reach.goesBelow() || (reach == Reach.NAME && subdomains)) {
        allBelow.add(host);
      }
    }
  }

  @Override
  public String apply(String allowed) {
    Reach reach = Reach.ofEntry(allowed);
    String written = allowed.substring(reach.mark.length());
    String host = canonical(written);
    for (int at = 0; !winsOnlyTies && (at = host.indexOf('.', at) + 1) > 0; ) {
      if (allBelow.contains(host.substring(at))) {
        return "";
      }
    }
    boolean keepsName = reach != Reach.BELOW && !names.contains(host);
    if (reach.goesBelow() && !allBelow.contains(host)) {
      return (keepsName ? Reach.NAME_AND_BELOW : Reach.BELOW).mark + written;
    }
    return keepsName ? written : "";
  }

  private static String canonical(String host) {
    return HostLooks.canonical(host.getBytes(ISO_8859_1), 0, host.length());
  }
}
