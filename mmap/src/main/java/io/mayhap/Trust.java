package io.mayhap;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.internal.container.Container;
import io.mayhap.internal.container.SignedContent;
import io.mayhap.internal.open.MappingFaults;
import io.mayhap.internal.ssh.SshKey;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which signed files to take. It is immutable. Give it to {@link ReloadingFilter#follow(Path,
 * ReloadingFilter.Listener, Trust) follow}, or check a file before its first query:
 *
 * {@snippet :
 * try (var filter = FilterFile.open(path)) {
 *   Trust.read(publicKeys).withName("blocked").check(filter);
 *   boolean isBlocked = filter.mayContain("ads.example");
 * }
 * }
 */
public final class Trust {
  /** How far a signer's clock may be ahead. A later date would shut out the files that follow. */
  private static final Duration CLOCK_SKEW = Duration.ofHours(1);

  private static final int MAX_KEY_FILE_BYTES = 1 << 20;

  private final Set<SshKey> keys;
  private final @Nullable String name;
  private final @Nullable FileSignature last;

  private Trust(Set<SshKey> keys, @Nullable String name, @Nullable FileSignature last) {
    this.keys = keys;
    this.name = name;
    this.last = last;
  }

  /**
   * Trusts what any of some keys signed.
   *
   * @param publicKeys lines such as {@code ssh-ed25519 AAAA... comment}, and any that are empty or
   *     start with {@code #}
   * @return the trust
   * @throws IllegalArgumentException if there is no key, or any other line
   */
  public static Trust of(String publicKeys) {
    return new Trust(Set.copyOf(SshKey.parseAll(publicKeys)), null, null);
  }

  /**
   * Does what {@link #of} does, for keys in files.
   *
   * @param files one or more, each of up to 1 MiB
   * @return the trust
   * @throws IOException if one cannot be read, or holds no key or any other line
   */
  public static Trust read(Path... files) throws IOException {
    if (files.length == 0) {
      throw new IllegalArgumentException("no file of keys was given");
    }
    Set<SshKey> keys = new HashSet<>();
    for (Path file : files) {
      if (Files.isDirectory(file)) {
        throw new IOException(file + ": it is a folder, and not a file of public keys");
      }
      try (InputStream in = Files.newInputStream(file)) {
        byte[] text = in.readNBytes(MAX_KEY_FILE_BYTES + 1);
        if (text.length > MAX_KEY_FILE_BYTES) {
          throw new IOException(file + ": a file of public keys may have 1 MiB");
        }
        keys.addAll(SshKey.parseAll(new String(text, UTF_8)));
      } catch (IllegalArgumentException e) {
        throw new IOException(file + ": " + e.getMessage(), e);
      }
    }
    return new Trust(keys, null, null);
  }

  /**
   * Takes only files of one name, so that another list from the same signer cannot stand in.
   *
   * @param name what the file must have been signed as
   * @return the changed trust
   */
  public Trust withName(String name) {
    return new Trust(keys, SignatureSection.checkName(name), last);
  }

  /**
   * Refuses a rollback. A follower does this for itself, from its first file on.
   *
   * @param last that of the last file; the next must have its name, and no earlier time
   * @return the changed trust
   */
  public Trust after(FileSignature last) {
    return new Trust(keys, name, last);
  }

  /**
   * Checks an open filter's signature, and hashes the whole file. An expired file passes. Whoever
   * can write into a mapped file can change it afterwards; a {@linkplain FilterFile#load(Path)
   * private copy} is safe from that.
   *
   * @param filter left open; for a member, its store is checked
   * @return what its signer stated
   * @throws UntrustedFileException if it is unsigned, altered, signed by another key or under
   *     another name, dated over an hour ahead, or older than the last file
   * @throws IOException if it is damaged
   */
  public FileSignature check(FilterFile filter) throws IOException {
    return check(filter.evaluator.parsed.container());
  }

  /**
   * Does what {@link #check(FilterFile)} does, for a store.
   *
   * @param store left open
   * @return what its signer stated
   * @throws UntrustedFileException if it is not trusted
   * @throws IOException if it is damaged
   */
  public FileSignature check(FilterStore store) throws IOException {
    return check(store.parsed().container());
  }

  FileSignature check(Container file) throws IOException {
    FileSignature claim = genuineClaim(file);
    checkStatement(file.source(), claim);
    checkContent(file, claim);
    return claim;
  }

  /** What a trusted key has stated, whether or not the file's content bears it out. */
  FileSignature genuineClaim(Container file) throws IOException {
    String source = file.source();
    SignatureSection section;
    try {
      section =
          SignatureSection.of(file)
              .orElseThrow(() -> new UntrustedFileException(source, "it is not signed"));
    } catch (IllegalArgumentException e) {
      throw new UntrustedFileException(source, "its signature is unreadable: " + e.getMessage());
    }
    FileSignature claim = section.claim();
    if (!keys.contains(section.signature().key())) {
      throw new UntrustedFileException(source, "it is signed by another key, " + claim.signer());
    }
    if (!section.isGenuine()) {
      throw new UntrustedFileException(source, "its signature was altered");
    }
    return claim;
  }

  /** Refuses a signed file whose content is not what a signature states. */
  static void checkContent(Container file, FileSignature signature) throws IOException {
    String found = MappingFaults.guard(file.source(), SignedContent.ofSigned(file)::sha256);
    if (!found.equals(signature.sha256())) {
      throw new UntrustedFileException(file.source(), "it was altered after it was signed");
    }
  }

  private void checkStatement(String source, FileSignature claim) throws UntrustedFileException {
    if (name != null && !name.equals(claim.name())) {
      throw new UntrustedFileException(
          source, "it is signed as '%s', and not as '%s'".formatted(claim.name(), name));
    }
    if (last != null && !last.name().equals(claim.name())) {
      throw new UntrustedFileException(
          source,
          "it is signed as '%s', and the last file as '%s'".formatted(claim.name(), last.name()));
    }
    if (last != null && claim.signed().isBefore(last.signed())) {
      throw new UntrustedFileException(
          source,
          "it was signed at %s, before the last file at %s; to roll back, sign it anew"
              .formatted(claim.signed(), last.signed()));
    }
    Instant earliest = claim.signed().minus(CLOCK_SKEW);
    if (Instant.now().isBefore(earliest)) {
      throw new UntrustedFileException(
          source,
          "it is dated %s, over an hour ahead of this machine's clock".formatted(claim.signed()),
          earliest);
    }
  }
}
