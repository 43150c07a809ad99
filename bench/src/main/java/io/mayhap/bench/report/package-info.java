/** Runs groups of measurements and writes their tables, targets and charts into the docs. */
@NullMarked
package io.mayhap.bench.report;

import org.jspecify.annotations.NullMarked;
