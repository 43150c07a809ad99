/** Hadoop's file systems and the executors' own disks. */
@NullMarked
package io.mayhap.spark.files;

import org.jspecify.annotations.NullMarked;
