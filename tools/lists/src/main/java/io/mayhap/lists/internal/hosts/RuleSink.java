package io.mayhap.lists.internal.hosts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.results.Skipped;

/** Takes what the current line means. Every line that is not blank gives it something. */
public interface RuleSink {
  /** The adblock rules that wait until all inputs were read, since some may cancel others. */
  enum Deferred {
    RULE,
    BAD_FILTER,
    UNDO_REWRITE
  }

  /** The host is as it was written, and may yet turn out to be a pattern or no host at all. */
  void rule(Effect effect, Reach reach, byte[] host, int from, int to);

  /** {@code host} holds UTF-8, one byte to a character. */
  default void rule(Effect effect, Reach reach, String host) {
    rule(effect, reach, host.getBytes(ISO_8859_1), 0, host.length());
  }

  /** A zone of a DNS server, of which the root holds every name. */
  default void zone(Effect effect, String name) {
    if (name.equals(".")) {
      pattern(effect);
    } else {
      rule(effect, Reach.NAME_AND_BELOW, name);
    }
  }

  /** A rule for hosts that no entry can stand for. */
  void pattern(Effect effect);

  void defer(Deferred kind, byte[] rule, int from, int to);

  void skip(Skipped reason);

  /** The reason follows the quoted line, as in "is no rule". */
  void unreadable(Misfit reason);

  /** The note after the last rule may be another entry. */
  void hostInNote();
}
