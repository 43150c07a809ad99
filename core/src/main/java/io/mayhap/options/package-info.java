/** The choices that a filter is built with. */
@NullMarked
package io.mayhap.options;

import org.jspecify.annotations.NullMarked;
