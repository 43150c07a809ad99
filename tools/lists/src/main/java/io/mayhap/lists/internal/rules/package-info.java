/**
 * From the rules of block lists to a sink, with all that one rule does to another.
 *
 * <pre>
 * lines ─┬─ adblock rules ─ less the cancelled ones ──┐
 *        └─ all other rules ──────────────────────────┼─ blocks ────────────────────────┬─ sink
 *                                                     └─ allow rules ─ less $important ─┘
 * </pre>
 */
@NullMarked
package io.mayhap.lists.internal.rules;

import org.jspecify.annotations.NullMarked;
