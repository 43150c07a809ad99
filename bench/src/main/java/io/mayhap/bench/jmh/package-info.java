/** The JMH benchmarks. A fork meets one filter, so that no call site sees two. */
@NullMarked
package io.mayhap.bench.jmh;

import org.jspecify.annotations.NullMarked;
