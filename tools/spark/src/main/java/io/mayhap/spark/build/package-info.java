/**
 * The library's pipeline as three Spark jobs: sort, solve and assemble. An except table takes two
 * more: sift and join. Each task writes a file named for its attempt, and the next job reads only
 * the attempts that Spark accepted, so the source is read once and a repeated task changes nothing.
 * A store also reads the source's names first, and joins them to the filter last.
 */
@NullMarked
package io.mayhap.spark.build;

import org.jspecify.annotations.NullMarked;
