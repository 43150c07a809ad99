/** What the builder and the reader ask of every family, and the parts that families share. */
@NullMarked
package io.mayhap.internal.family;

import org.jspecify.annotations.NullMarked;
