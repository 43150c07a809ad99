/** From the lines of a table to its rows, and the cell of each that holds the key. */
@NullMarked
package io.mayhap.lists.internal.table;

import org.jspecify.annotations.NullMarked;
