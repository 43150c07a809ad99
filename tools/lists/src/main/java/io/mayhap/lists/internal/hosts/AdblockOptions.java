package io.mayhap.lists.internal.hosts;

import java.util.List;
import java.util.regex.Pattern;

/** What the options of AdGuard, uBlock Origin and Adblock Plus leave of a rule. */
enum AdblockOptions {
  /** Someone who visits a host that the rule matches may be stopped. */
  WHOLE_HOSTS,
  /** The options pick or spare hosts of their own. */
  OTHER_HOSTS,
  NO_WHOLE_HOST,
  UNKNOWN;

  /** The only ones with which an allow rule frees every request. */
  private static final Pattern EVERY_REQUEST =
      Pattern.compile("important|all|network|match-case|reason=.*|_+");

  private static final Pattern PAGES = Pattern.compile("all|doc|document|popup");
  private static final Pattern PARTS_OF_PAGES =
      Pattern.compile(
          "(?:inline-)?(?:script|font)|image|stylesheet|css|media|mp4|object(?:-subrequest)?|other"
              + "|ping|beacon|subdocument|frame|websocket|webrtc|xmlhttprequest|xhr|popunder");

  /** They choose who is stopped, or how. */
  private static final Pattern STILL_BLOCKS =
      Pattern.compile(
          "(?:strict-?)?(?:1p|first-party)|~(?:3p|third-party|doc|document|popup|match-case)|empty"
              + "|dnsrewrite|(?:dnsrewrite|redirect|rewrite|client|ctag|app)=.*");

  /** They spare a visit to the host itself, or change a request and let it pass. */
  private static final Pattern NEVER_BLOCKS =
      Pattern.compile(
          "(?:strict-?)?(?:3p|third-party)|~(?:1p|first-party)|(?:e|elem|g|generic|s|specific)hide"
              + "|genericblock|content|jsinject|urlblock|cname|(?:header|csp|permissions|cookie"
              + "|removeparam|queryprune|removeheader|referrerpolicy|replace|hls|jsonprune|xmlprune"
              + "|redirect-rule|ur[il]transform|urlskip|stealth|extension)(?:=.*)?");

  static AdblockOptions of(List<String> options, boolean allows) {
    boolean isNarrow = false;
    boolean hasPages = false;
    boolean hasParts = false;
    boolean hasReferrer = false;
    boolean hasTargets = false;
    for (String option : options) {
      int value = option.indexOf('=') + 1;
      switch (option.substring(0, value)) {
        case "dnstype=" -> isNarrow |= !admits(option.substring(value), "a");
        case "method=" -> isNarrow |= !admits(option.substring(value), "get");
        case "domain=", "from=" -> hasReferrer |= !admits(option.substring(value), "*");
        case "denyallow=", "to=", "ipaddress=" -> hasTargets = true;
        default -> {
          if (is(PAGES, option)) {
            hasPages = true;
          } else if (is(PARTS_OF_PAGES, option)) {
            hasParts = true;
          } else if (is(NEVER_BLOCKS, option)) {
            isNarrow = true;
          } else if (!is(EVERY_REQUEST, option)
              && !is(STILL_BLOCKS, option)
              && !(option.startsWith("~") && is(PARTS_OF_PAGES, option.substring(1)))) {
            return UNKNOWN;
          }
        }
      }
      isNarrow |= allows && !is(EVERY_REQUEST, option);
    }
    if (isNarrow || (!hasPages && (hasParts || hasReferrer))) {
      return NO_WHOLE_HOST;
    }
    // A page counts as its own referrer, so "*$document,domain=a.example" blocks that host.
    return hasTargets || hasReferrer ? OTHER_HOSTS : WHOLE_HOSTS;
  }

  /** For a value such as "a|b", or "~a|~b" for all but those. */
  private static boolean admits(String value, String item) {
    List<String> items = List.of(value.split("\\|", 0));
    return items.contains(item)
        || (items.stream().allMatch(one -> one.startsWith("~")) && !items.contains("~" + item));
  }

  private static boolean is(Pattern kind, String option) {
    return kind.matcher(option).matches();
  }
}
