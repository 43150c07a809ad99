package io.mayhap.lists.internal.lookalike;

import static io.mayhap.lists.internal.lookalike.HostNames.ADDRESS;
import static io.mayhap.lists.internal.lookalike.HostNames.HOST;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.text.Top.Line;
import java.util.List;
import java.util.regex.Pattern;

/** The rules of a block list, which name hosts in the syntax of one tool or another. */
public final class BlockList implements Lookalike {
  /** Apart, since a clean list never needs it. */
  private static final class Rules {
    private static final String HOSTS_FILE =
        "(?:0\\.0\\.0\\.0|0|127\\.[\\d.]+|::1?)\\s+(?:localhost|" + HOST + ").*";
    private static final String ADBLOCK =
        "(?:@@|\\|\\||://).*"
            + HOST
            + ".*|(?:@@)?\\|\\|[\\w.:*\\[\\]-]+\\^.*|\\S*#[@?$]?#[.#\\[].+";
    private static final String WILDCARD = "(?:\\??\\*|\\+)\\." + HOST + "(?:\\s.*)?";
    private static final String PROXY = "(?:- )?(?:(?:DOMAIN|HOST)(?:-[A-Z]+)?|IP6?-CIDR6?),.+";
    private static final String RANGE =
        ADDRESS + "(?:/\\d{1,3}| ?- ?" + ADDRESS + ")(?:[\\s;#].*)?";
    private static final String DNS_SERVER =
        "(?:address|server|local)=/.+|local-(?:zone|data):.+|zone\\s+\".+";
    private static final String ZONE_FILE =
        "\\S+\\s+(?:\\d+\\s+)?(?:IN\\s+)?(?:(?:CNAME|AAAA|SOA|NS)\\s.+|A\\s+\\d+(?:\\.\\d+){3})";

    static final Pattern ANY =
        Pattern.compile(
            String.join("|", HOSTS_FILE, ADBLOCK, WILDCARD, PROXY, RANGE, DNS_SERVER, ZONE_FILE));
  }

  public static boolean isRule(String line) {
    return Rules.ANY.matcher(line).matches();
  }

  @Override
  public boolean shows(Line line) {
    return isRule(line.text());
  }

  @Override
  public Misfit refusal(List<Line> showing) {
    return new Misfit(
        "this seems to be a block list (a hosts file, adblock or DNS rules, wildcards or address"
            + " ranges), but the filter's keys are not hosts");
  }
}
