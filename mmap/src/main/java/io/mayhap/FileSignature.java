package io.mayhap;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.container.Container;
import io.mayhap.internal.open.FileBytes;
import io.mayhap.internal.open.MappingFaults;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/**
 * What the signature of a filter or store states. It is only a claim, unless it came from {@link
 * Trust}.
 *
 * @param name the name that the file was signed under
 * @param signed when it was signed
 * @param expires when it counts as stale, if ever
 * @param signer the key's fingerprint, as {@code ssh-keygen -l} shows it
 * @param sha256 the hash of the content in hex, which signing anew leaves the same
 */
public record FileSignature(
    String name, Instant signed, Optional<Instant> expires, String signer, String sha256) {
  /**
   * Reads a file's signature, and does not check it. This is cheap for a file of any size.
   *
   * @param path a filter or store
   * @return its signature, if it has one that can be read
   * @throws FilterFormatException if it is neither, is from a newer release, or is damaged in the
   *     part that was read
   * @throws IOException if it cannot be read
   */
  public static Optional<FileSignature> readUnchecked(Path path) throws IOException {
    try (FileBytes file = FileBytes.map(path)) {
      return SignatureSection.claimOf(
          MappingFaults.guard(file.name(), () -> Container.parse(file.segment(), file.name())));
    }
  }

  /** {@return whether its expiry has come} Such a file still answers. */
  public boolean isExpired() {
    return expires.isPresent() && !Instant.now().isBefore(expires.get());
  }
}
