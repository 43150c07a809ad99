/**
 * The {@code line} family: a key is a member when five unknowns of one block XOR to its
 * fingerprint.
 *
 * <pre>
 *   hash space   | bucket 0 | bucket 1 | bucket 2 |       about 60 keys and 64 bins each
 *                   \          \           \              the entry: how many bins further on
 *   blocks       | block 0  | block 1  | block 2  | ...   about 61 keys in 64 unknowns each
 * </pre>
 *
 * <p>Keys fill a block in hash order until one contradicts it. The next block starts at that key's
 * bin, the <em>cut</em>. There are as many blocks as buckets, and four more, so a bucket's keys lie
 * at most four blocks past its own number. Its one-byte <em>entry</em> tells both that distance and
 * the cut: a key's block is {@code (bin + entry) / 64}. A bucket that would need two cuts, or has
 * fallen too far behind, goes to the stash. Groups of 1,024 buckets share nothing, so threads solve
 * them in any order.
 *
 * <p>A block's unknowns are stored a byte at a time, in <em>planes</em> of 64 bytes a block, and
 * the bits left over in the <em>tail</em>. So most absent keys read one cache line at any rate.
 */
@NullMarked
package io.mayhap.internal.family.line;

import org.jspecify.annotations.NullMarked;
