/** Lays out, parses and checks the header, sections and checksums. */
@NullMarked
package io.mayhap.internal.container;

import org.jspecify.annotations.NullMarked;
