/** From files, folders, compressed streams and archives to the plain streams that they hold. */
@NullMarked
package io.mayhap.lists.internal.files;

import org.jspecify.annotations.NullMarked;
