package io.mayhap;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.internal.build.Budget;
import io.mayhap.internal.build.HashedContent;
import io.mayhap.internal.build.SpillPool;
import io.mayhap.internal.container.Container;
import io.mayhap.internal.container.SignedContent;
import io.mayhap.internal.disk.Disk;
import io.mayhap.internal.disk.Publisher;
import io.mayhap.internal.open.FileBytes;
import io.mayhap.internal.open.MappingFaults;
import io.mayhap.internal.ssh.SshSignature;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Signs filters and stores, for those who {@link Trust} its key. It runs OpenSSH's {@code
 * ssh-keygen}, which asks for any passphrase. It is immutable. Whatever rewrites a file, such as a
 * {@link FilterUpdate} or a {@link StoreBuilder}, drops its signature, so sign last.
 */
public final class Signer {
  private static final Duration MAX_VALIDITY = Duration.ofDays(36_500);

  private final Path key;
  private final @Nullable String name;
  private final @Nullable Duration validity;
  private final Clock clock;

  private Signer(Path key, @Nullable String name, @Nullable Duration validity, Clock clock) {
    this.key = key;
    this.name = name;
    this.validity = validity;
    this.clock = clock;
  }

  /**
   * Signs with one key, with no expiry.
   *
   * @param key a private key of Ed25519, or the public half of one that an agent holds
   * @return the signer
   */
  public static Signer of(Path key) {
    return new Signer(Objects.requireNonNull(key), null, null, Clock.systemUTC());
  }

  /**
   * Sets the name, which is by default the file's, less {@code .mayhap}.
   *
   * @param name 1 to 255 bytes of UTF-8, with no control code
   * @return the changed signer
   */
  public Signer withName(String name) {
    return new Signer(key, SignatureSection.checkName(name), validity, clock);
  }

  /**
   * Gives each signature an expiry.
   *
   * @param validity how long after signing; positive, and at most 36,500 days
   * @return the changed signer
   */
  public Signer withValidity(Duration validity) {
    if (!validity.isPositive() || validity.compareTo(MAX_VALIDITY) > 0) {
      throw new IllegalArgumentException("a signature is valid for over 0 and up to 36,500 days");
    }
    return new Signer(key, name, validity, clock);
  }

  /** For tests. The same file, key and time give the same bytes. */
  Signer withClock(Clock clock) {
    return new Signer(key, name, validity, Objects.requireNonNull(clock));
  }

  /**
   * Verifies a file, and replaces it in one step by a signed one with a new id. Any earlier
   * signature goes.
   *
   * @param file a filter or store
   * @return what was stated
   * @throws ReplacedMeanwhileException if another replaced the file meanwhile
   * @throws IOException if it is damaged or of format version 1, or signing or writing fails
   */
  public FileSignature sign(Path file) throws IOException {
    FileBytes.checkRegular(file);
    if (!Files.exists(key)) {
      throw new NoSuchFileException(key.toString());
    }
    String ownName = String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.mayhap\\z", "");
    String signedName = name == null ? SignatureSection.checkName(ownName) : name;
    Disk disk = new Disk();
    Publisher publisher = new Publisher(file, disk);
    // Taken before opening, so that a file that is replaced in between is not lost.
    List<Object> stamp = publisher.stamp();
    try (FileBytes old = FileBytes.map(file);
        var pool = new SpillPool(Budget.of(OptionalLong.empty(), 1), publisher.folder(), disk)) {
      SignedContent content = SignedContent.toSign(verified(old));
      byte[] section = section(signedName, MappingFaults.guard(old.name(), content::sha256));
      FileSignature stated = claimIn(section);
      Publisher.Content signed = out -> write(old, content, section, pool, out);
      if (!publisher.publishOver(stamp, signed, old.segment().byteSize())) {
        throw new ReplacedMeanwhileException(file);
      }
      return stated;
    }
  }

  private static void write(
      FileBytes old, SignedContent content, byte[] section, SpillPool pool, OutputStream out)
      throws IOException {
    HashedContent signature = HashedContent.of(section);
    MappingFaults.guard(
        old.name(),
        () -> {
          // The section holds a hash of all the rest, so its own hash serves as the id.
          content.write(signature.hash(), signature, pool.newSpool(), out);
          return out;
        });
    // Windows replaces no file that is mapped.
    old.close();
  }

  private static Container verified(FileBytes file) throws IOException {
    Container container = FilterOrStore.wrap(file.segment(), file.name()).container();
    if (!container.header().version().admitsExtraSections()) {
      throw new IOException(
          file.name() + ": format version 1 has no room for a signature; build the file again");
    }
    return container;
  }

  private byte[] section(String signedName, String sha256) throws IOException {
    Instant now = clock.instant();
    Optional<Instant> expires = Optional.ofNullable(validity).map(now::plus);
    String statement = SignatureSection.statement(signedName, now, expires, sha256);
    return (statement + SshSignature.make(statement, key)).getBytes(UTF_8);
  }

  /** No file gets a signature that its readers would refuse. */
  private FileSignature claimIn(byte[] section) throws IOException {
    try {
      SignatureSection parsed = SignatureSection.parse(section);
      if (!parsed.isGenuine()) {
        throw new IOException(key + ": its signature does not hold");
      }
      return parsed.claim();
    } catch (IllegalArgumentException e) {
      throw new IOException(key + ": cannot sign with it: " + e.getMessage(), e);
    }
  }
}
