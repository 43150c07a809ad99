/** Builds a filter that is exact among the keys of a universe. */
@NullMarked
package io.mayhap.internal.universe;

import org.jspecify.annotations.NullMarked;
