/** Takes 64-bit keys through a family's kernel, singly and in batches. */
@NullMarked
package io.mayhap.internal.query;

import org.jspecify.annotations.NullMarked;
