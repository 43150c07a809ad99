/** From a path, a stream or memory to a verified filter. */
@NullMarked
package io.mayhap.internal.open;

import org.jspecify.annotations.NullMarked;
