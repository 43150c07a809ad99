package io.mayhap;

import java.time.Instant;
import java.util.Optional;

/**
 * How a {@link ReloadingFilter} or {@link ReloadingStore} stood at one moment.
 *
 * @param id that of the last file that was taken
 * @param modified the date that this file had then, which a restart does not make newer
 * @param isDamaged whether this file was found changed in place, so that queries throw
 * @param reloads the files that were taken after the first
 * @param refusals the files that were not taken
 * @param lastRefusal why the path's latest file was not taken, if it was not
 */
public record ReloadStatus(
    String id,
    Instant modified,
    boolean isDamaged,
    long reloads,
    long refusals,
    Optional<Exception> lastRefusal) {}
