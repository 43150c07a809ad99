package io.mayhap;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * How a {@link ReloadingFilter} or {@link ReloadingStore} stood at one moment.
 *
 * @param id that of the last file that was taken
 * @param modified the date that this file had then, which a restart does not make newer
 * @param signature this file's signer, time and expiry, if it is signed
 * @param isTrusted whether a {@link Trust} checked that signature, which is otherwise only a claim
 * @param isDamaged whether this file was found changed in place, so that queries throw
 * @param reloads the files that were taken after the first
 * @param refusals the files that were not taken
 * @param lastRefusal why the path's latest file was not taken, if it was not
 */
public record ReloadStatus(
    String id,
    Instant modified,
    Optional<FileSignature> signature,
    boolean isTrusted,
    boolean isDamaged,
    long reloads,
    long refusals,
    Optional<Exception> lastRefusal) {
  /** {@return the time since the file was signed, or else modified; never negative} */
  public Duration age() {
    Instant made = signature.map(FileSignature::signed).orElse(modified);
    Duration age = Duration.between(made, Instant.now());
    return age.isNegative() ? Duration.ZERO : age;
  }

  /** {@return whether the file's signature has expired} It answers all the same. */
  public boolean isExpired() {
    return signature.filter(FileSignature::isExpired).isPresent();
  }
}
