/** How domain names and addresses are written. */
@NullMarked
package io.mayhap.internal.hosts;

import org.jspecify.annotations.NullMarked;
