/** From a stream in any encoding to chunks of whole lines in UTF-8. */
@NullMarked
package io.mayhap.lists.internal.text;

import org.jspecify.annotations.NullMarked;
