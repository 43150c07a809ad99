/**
 * Build a set of keys into one small file with {@link io.mayhap.FilterBuilder}, and query it with
 * {@link io.mayhap.FilterFile}.
 */
@NullMarked
package io.mayhap;

import org.jspecify.annotations.NullMarked;
