/** From entries in any form to what a build or an update does with them. */
@NullMarked
package io.mayhap.internal.entries;

import org.jspecify.annotations.NullMarked;
