/**
 * The exact table that overrules a filter for some keys: how it is read, and how it is rewritten.
 */
@NullMarked
package io.mayhap.internal.overrides;

import org.jspecify.annotations.NullMarked;
