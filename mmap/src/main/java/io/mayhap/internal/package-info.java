/**
 * What lies behind the public classes. The tools use it to work on keys that are already encoded.
 */
@NullMarked
package io.mayhap.internal;

import org.jspecify.annotations.NullMarked;
