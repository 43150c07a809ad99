package io.mayhap;

import static java.util.Objects.requireNonNull;

import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.disk.Publisher;
import io.mayhap.internal.fetch.Download;
import io.mayhap.internal.fetch.Validator;
import io.mayhap.internal.open.MappingFaults;
import io.mayhap.internal.shrinking.KeyCount;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One try to bring a path up to date. It judges a download against the file that was there. */
final class FetchAttempt {
  private final Fetcher.Settings settings;
  private final Path path;
  private final Publisher publisher;
  private final List<Object> stamp;

  private Validator.@Nullable Subject downloaded;
  private Optional<FileSignature> signature = Optional.empty();
  private boolean isSame;

  FetchAttempt(Fetcher.Settings settings) throws IOException {
    this.settings = settings;
    this.path = settings.path;
    this.publisher = new Publisher(path, settings.disk);
    // Taken first, so that a slow download cannot replace what a rival has published since.
    this.stamp = publisher.stamp();
  }

  /**
   * Null if the path has no file whose start can be read. The rest may still be damaged. It is kept
   * open only while it is read, since Windows would let no one replace it.
   */
  private @Nullable FilterOrStore openOld() throws IOException {
    try {
      return FilterOrStore.openLazily(path);
    } catch (NoSuchFileException | FilterFormatException none) {
      return null;
    }
  }

  /** Returns whether it published. */
  boolean run(Download download) throws IOException {
    Validator saved = Validator.savedFor(path).orElse(null);
    Validator.Subject held;
    try (FilterOrStore old = openOld()) {
      held = old == null ? null : subject(old);
    }
    if (!download.ask(held, saved)) {
      try (FilterOrStore old = openOld()) {
        if (old != null && isSound(old)) {
          signature = SignatureSection.claimOf(old.container());
          return ended(false);
        }
      }
      download.ask(null, null);
    }
    checkSize(download);
    boolean isPublished;
    try {
      isPublished =
          publisher.publishOver(
              stamp, download::writeTo, download.statedBytes(), bytes -> review(bytes, download));
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    if (!isPublished && !isSame) {
      throw new ReplacedMeanwhileException(path);
    }
    download.validatorOf(requireNonNull(downloaded)).ifPresent(known -> known.saveFor(path));
    return ended(isPublished);
  }

  private void checkSize(Download download) throws IOException {
    long bytes = download.statedBytes();
    if (bytes > settings.maxBytes) {
      throw new IOException(
          "%s: it claims %s bytes, over the limit of %s"
              .formatted(download.name(), bytes, settings.maxBytes));
    }
  }

  /** Its refusals are unchecked, so that they are not taken for the disk's. */
  private boolean review(MemorySegment bytes, Download download) {
    try (FilterOrStore old = openOld()) {
      if (!publisher.stamp().equals(stamp)) {
        return false;
      }
      FilterOrStore next = FilterOrStore.wrap(bytes, download.name());
      downloaded = subject(next);
      signature = signatureOf(old, next);
      isSame = old != null && equalsOld(old, bytes);
      if (!isSame) {
        checkSuccessor(old, next, download.name());
      }
      return !isSame;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean equalsOld(FilterOrStore old, MemorySegment bytes) throws IOException {
    MemorySegment held = old.parsed().file().segment();
    return MappingFaults.guard(old.parsed().file().name(), () -> held.mismatch(bytes) < 0);
  }

  private Optional<FileSignature> signatureOf(@Nullable FilterOrStore old, FilterOrStore next)
      throws IOException {
    Trust trust = settings.trust;
    if (trust == null) {
      return SignatureSection.claimOf(next.container());
    }
    try {
      trust = old == null ? trust : trust.after(trust.genuineClaim(old.container()));
    } catch (UntrustedFileException | FilterFormatException ignored) {
      // A stranger's date must not shut out the signer's files.
    }
    return Optional.of(trust.check(next.container()));
  }

  private void checkSuccessor(@Nullable FilterOrStore old, FilterOrStore next, String name)
      throws IOException {
    if (hasExpired() && old != null && isSound(old)) {
      throw new IOException(name + ": it expired at " + expiry());
    }
    Optional<String> misfit = Optional.empty();
    long before = 0;
    try {
      if (old != null) {
        misfit = old.misfit(next);
        before = old.keys().guarded().matching();
      }
    } catch (UncheckedIOException ignored) {
      // What is damaged in the old file can vouch for nothing.
    }
    if (misfit.isPresent()) {
      throw new IOException(
          "%s: %s; if that is meant, delete %s and restart its readers"
              .formatted(name, misfit.get(), path));
    }
    Long given = settings.minKeys;
    long fewest = given != null ? given : KeyCount.fewestAfter(before);
    long keys = next.keys().matching();
    if (keys < fewest) {
      String why =
          given != null || before == 0
              ? "fewer than the " + fewest + " required"
              : "under a tenth of the " + before + " that it would replace";
      throw new IOException(
          name + ": its count of keys is " + keys + ", " + why,
          new TooFewKeysException(keys, fewest));
    }
  }

  /** Reads the whole file, since neither its id nor its date shows all damage. */
  private boolean isSound(FilterOrStore old) throws IOException {
    try {
      old.parsed().verify();
      Trust trust = settings.trust;
      if (trust != null) {
        trust.check(old.container());
      }
      return true;
    } catch (FilterFormatException | UntrustedFileException e) {
      return false;
    }
  }

  private boolean ended(boolean isPublished) throws IOException {
    if (hasExpired()) {
      String state = isPublished ? "was taken, since there was no other, but" : "is unchanged, and";
      throw new IOException("%s %s expired at %s".formatted(path, state, expiry()));
    }
    return isPublished;
  }

  private boolean hasExpired() {
    return signature.filter(FileSignature::isExpired).isPresent();
  }

  private String expiry() {
    return signature.flatMap(FileSignature::expires).orElseThrow().toString();
  }

  private Validator.Subject subject(FilterOrStore file) {
    return new Validator.Subject(settings.url, file.container().header());
  }
}
