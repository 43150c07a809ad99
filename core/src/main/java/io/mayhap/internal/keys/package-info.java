/**
 * Turns keys into 64 bits. The same code serves building and querying, so the two cannot differ.
 */
@NullMarked
package io.mayhap.internal.keys;

import org.jspecify.annotations.NullMarked;
