/** What a filter is, whichever file holds it, and the list of families. */
@NullMarked
package io.mayhap.internal.filter;

import org.jspecify.annotations.NullMarked;
