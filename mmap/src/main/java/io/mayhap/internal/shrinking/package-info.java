/** The rule against shrinking, which building, updating and fetching share. */
@NullMarked
package io.mayhap.internal.shrinking;

import org.jspecify.annotations.NullMarked;
