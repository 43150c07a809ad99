/** Temporary files, and replacing a file so that its path always holds a whole one. */
@NullMarked
package io.mayhap.internal.disk;

import org.jspecify.annotations.NullMarked;
