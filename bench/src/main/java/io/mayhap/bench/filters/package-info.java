/** The filters under test, ours and the peers, and the keys that they hold. */
@NullMarked
package io.mayhap.bench.filters;

import org.jspecify.annotations.NullMarked;
