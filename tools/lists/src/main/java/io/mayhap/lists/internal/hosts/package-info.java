/**
 * The syntaxes of block lists, one class each. Every line shows its own syntax, so files can be
 * mixed and joined. {@link io.mayhap.lists.internal.hosts.RuleParser} offers a line to each in
 * turn.
 */
@NullMarked
package io.mayhap.lists.internal.hosts;

import org.jspecify.annotations.NullMarked;
