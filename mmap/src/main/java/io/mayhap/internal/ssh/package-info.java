/** OpenSSH's public keys and signatures, as far as Ed25519 needs them. */
@NullMarked
package io.mayhap.internal.ssh;

import org.jspecify.annotations.NullMarked;
