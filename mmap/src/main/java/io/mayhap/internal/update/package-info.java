/** Gives a solved filter new overrides, for a build's except list and for an update. */
@NullMarked
package io.mayhap.internal.update;

import org.jspecify.annotations.NullMarked;
