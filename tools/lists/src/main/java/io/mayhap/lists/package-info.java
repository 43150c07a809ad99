/** Adds a list to a builder, or asks a filter about each of its lines. */
@NullMarked
package io.mayhap.lists;

import org.jspecify.annotations.NullMarked;
