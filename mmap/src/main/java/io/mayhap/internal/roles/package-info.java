/** What a sink does with its keys, which the reader of lists must know and users need not. */
@NullMarked
package io.mayhap.internal.roles;

import org.jspecify.annotations.NullMarked;
