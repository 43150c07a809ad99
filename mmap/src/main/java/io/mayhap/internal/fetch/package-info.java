/** Gets bytes over HTTP. Only this package needs {@code java.net.http}. */
@NullMarked
package io.mayhap.internal.fetch;

import org.jspecify.annotations.NullMarked;
