/**
 * The {@code gbf} family: two-choice blocks of dense equations over GF(2).
 *
 * <pre>
 *   key --+--&gt; block A: row(key, seed A) . 64 unknown bytes == first fingerprint?  --+-- either
 *         +--&gt; block B: row(key, seed B) . 64 unknown bytes == second fingerprint? --+
 * </pre>
 *
 * <p>Cuckoo placement puts each key in one of its two blocks, about 62 keys a block. A block whose
 * equations contradict each other tries its next seed. A query cannot know which block was chosen,
 * so it tests both, and the rate is about 2 in 256. A shard that cannot be placed grows a few times
 * and then goes to the stash.
 */
@NullMarked
package io.mayhap.internal.family.gbf;

import org.jspecify.annotations.NullMarked;
