/**
 * The ribbon families, after Dillinger and Walzer, "Ribbon filter: practically smaller than Bloom
 * and Xor" (2021). Up to 2^20 keys, the solution equals that of their C++, bit for bit.
 *
 * <pre>
 *   slot     0 1 2 3 4 5 6 7 8 9          each key is a row of w bits (64 or 128) that
 *   key a    1 0 1 1                      begins at its start; the row times the
 *   key b        1 1 0 1                  solution, r bits a slot, must equal the
 *   key c        1 0 0 1   ^ b = 1 0 0    key's result
 *   key d                1 0 1 1
 * </pre>
 *
 * <p><em>Banding</em> stores each row at its first slot, after XORing away the rows already there.
 * <em>Back-substitution</em> then goes from the last slot to the first. A <em>block</em> is w
 * slots, stored as one word for each of the r <em>columns</em>. The solution does not depend on the
 * order of the keys, so they are banded in order of start ("pleated"), which keeps the band in
 * cache.
 *
 * <p>{@code ribbon64} is homogeneous: every result is 0, so banding cannot fail, but where keys
 * crowd, the solution loses rank and more absent keys pass. {@code ribbon128} has fingerprints for
 * results and an exact rate, and tries another seed when banding fails.
 */
@NullMarked
package io.mayhap.internal.family.ribbon;

import org.jspecify.annotations.NullMarked;
