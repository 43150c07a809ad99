/** The three reasons for which a file is refused. */
@NullMarked
package io.mayhap.format;

import org.jspecify.annotations.NullMarked;
