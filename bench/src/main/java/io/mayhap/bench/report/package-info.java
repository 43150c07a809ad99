/** Runs groups of measurements, writes their figures into the docs, and prints their targets. */
@NullMarked
package io.mayhap.bench.report;

import org.jspecify.annotations.NullMarked;
