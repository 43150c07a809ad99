/** What JMH cannot measure: processes, cold files, memory, swaps, rates and scale. */
@NullMarked
package io.mayhap.bench.system;

import org.jspecify.annotations.NullMarked;
