/** Writes a store, and asks all its members about one key. */
@NullMarked
package io.mayhap.internal.store;

import org.jspecify.annotations.NullMarked;
