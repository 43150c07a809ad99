/**
 * The {@code line} family: a key is a member when five unknowns of one block XOR to its
 * fingerprint.
 *
 * <pre>
 *   hash space   |  bucket 0  |  bucket 1  |  bucket 2  |   about 60 keys and 128 bins each
 *   blocks       |   block 0    |   block 1   |  block 2    about 61 keys in 64 unknowns each
 *                               ^ cut         ^ cut
 * </pre>
 *
 * <p>Keys fill a block in hash order until one contradicts it. The next block starts at that key's
 * bin, the <em>cut</em>, and the directory keeps one cut a bucket. A bucket that would need two
 * goes to the stash. Groups of 256 buckets share nothing, so threads solve them in any order.
 *
 * <p>A block's unknowns are stored a byte at a time, in <em>planes</em> of 64 bytes a block, and
 * the bits left over in the <em>tail</em>. So most absent keys read one cache line at any rate.
 */
@NullMarked
package io.mayhap.family.line;

import org.jspecify.annotations.NullMarked;
