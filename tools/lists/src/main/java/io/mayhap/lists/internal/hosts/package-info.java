/**
 * The syntaxes of block lists, one class each. Every line shows its own syntax, so files can be
 * mixed and joined. {@link io.mayhap.lists.internal.hosts.RuleParser} offers a line to each in
 * turn. What may block a host either gives an entry or is lost, which stops the build. A rule is
 * skipped only where it is known to block no whole host.
 */
@NullMarked
package io.mayhap.lists.internal.hosts;

import org.jspecify.annotations.NullMarked;
