/**
 * The {@code slide} family. A key is an equation: five of the 128 unknowns in two adjacent blocks
 * must XOR to its fingerprint. Windows overlap, so the blocks form one band and share their load.
 *
 * <pre>
 *   unknowns   | block 0 | block 1 | block 2 | block 3 |
 *   key a      | x  x  x     x  x  |
 *   key b                | x    x x   x    x |
 *   key c                          |   x x     x  x  x |
 * </pre>
 *
 * <p>There are 99 keys to 100 unknowns, and about one key in 90 does not fit. It is <i>bumped</i>,
 * as in BuRR (Dillinger, Hübschle-Schneider, Sanders and Walzer, 2022): each <i>bucket</i> of 256
 * <i>bins</i> has a <i>mark</i>, and the keys in bins below the mark go to a small second system.
 * The mark decides only a branch that is rarely taken, so a query loads it beside the unknowns, and
 * not before them.
 *
 * <p>Each <i>group</i> of 65,536 bins is solved alone: {@code FirstSystem} places and bumps its
 * keys, and {@code SlidePlan} takes the bumped ones. Both use a {@code Band}. A small set has only
 * a second system.
 */
@NullMarked
package io.mayhap.internal.family.slide;

import org.jspecify.annotations.NullMarked;
