package io.mayhap.lists.internal.hosts;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.results.Skipped;

/** Takes what the current line means. Every line that is not blank gives it something. */
public interface RuleSink {
  /** The host is as it was written, and may yet turn out to be a pattern or no host at all. */
  void rule(Effect effect, Reach reach, byte[] host, int from, int to);

  /** {@code host} holds UTF-8, one byte to a character. */
  default void rule(Effect effect, Reach reach, String host) {
    rule(effect, reach, host.getBytes(ISO_8859_1), 0, host.length());
  }

  /** A rule for hosts that no entry can stand for. */
  void pattern(Effect effect);

  /** Keeps an adblock rule until all inputs were read, since any of them may cancel it. */
  void defer(byte[] rule, int from, int to);

  /** {@code twin} is what {@link AdblockSyntax#twinOf} gives for the rule to be cancelled. */
  void badFilter(String twin);

  void skip(Skipped reason);

  /** The reason follows the quoted line, as in "is no rule". */
  void unreadable(Misfit reason);
}
