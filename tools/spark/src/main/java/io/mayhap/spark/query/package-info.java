/** The Catalyst expression, and the copies of files that executors map for it. */
@NullMarked
package io.mayhap.spark.query;

import org.jspecify.annotations.NullMarked;
