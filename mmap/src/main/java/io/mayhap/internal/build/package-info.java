/**
 * The one way that a filter is built, for every family and any amount of memory.
 *
 * <pre>
 *   Partitions        hash the keys, and split them by their top byte
 *   PartitionSorter   sort each partition and drop duplicates; only now is the count known
 *   RangeSolver       solve contiguous ranges of the hashes, on all threads
 *   Assembly          join the parts in order, and write the file without seeking
 * </pre>
 *
 * <p>A key may have a value beside it, which rides along as a second word. A {@code Gatherer} then
 * makes of each range what the build's {@code Values} say.
 *
 * <p>Whatever waits between two steps lies in a {@code SpillBuffer}, which is in memory while the
 * budget lasts and in one temporary file after that. So the budget cannot change the result.
 */
@NullMarked
package io.mayhap.internal.build;

import org.jspecify.annotations.NullMarked;
