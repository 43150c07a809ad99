/** The formats whose values have types. Each loads its library only when such a file is met. */
@NullMarked
package io.mayhap.lists.internal.values;

import org.jspecify.annotations.NullMarked;
