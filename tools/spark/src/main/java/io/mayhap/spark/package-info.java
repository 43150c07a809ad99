/**
 * Mayhap on Apache Spark. {@link io.mayhap.spark.MayhapSpark} and the session extension are the
 * API; the subpackages are not.
 */
@NullMarked
package io.mayhap.spark;

import org.jspecify.annotations.NullMarked;
