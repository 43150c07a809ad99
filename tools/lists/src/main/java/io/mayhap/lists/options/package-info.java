/** The choices that a list is read with. */
@NullMarked
package io.mayhap.lists.options;

import org.jspecify.annotations.NullMarked;
