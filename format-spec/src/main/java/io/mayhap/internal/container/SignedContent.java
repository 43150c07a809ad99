package io.mayhap.internal.container;

import static io.mayhap.internal.container.LittleEndian.U32;
import static io.mayhap.internal.container.LittleEndian.U64;

import io.mayhap.format.DamagedFilterException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;

/**
 * All of a file of version 2 that a signature covers, which is all that can change an answer. The
 * caller guards the reads.
 */
public record SignedContent(Container container, List<FileSection> sections) {
  /** From the number of keys to the units. The rest of the header follows from the sections. */
  private static final FileSection DESCRIPTION =
      new FileSection("header", HeaderLayout.DESCRIPTION_V2, SectionTableV2.COUNT);

  /** The file's last section, if that is a signature. */
  public static Optional<FileSection> signatureOf(Container container) {
    return Optional.of(sectionsOf(container).getLast())
        .filter(last -> last.name().equals(SectionKinds.SIGNATURE))
        .filter(last -> container.header().version().admitsExtraSections());
  }

  /** What lies before the signature of a file that has one. */
  public static SignedContent ofSigned(Container container) {
    List<FileSection> all = sectionsOf(container);
    return new SignedContent(container, all.subList(0, all.size() - 1));
  }

  /** What a file keeps when it is signed. An optional section might describe only the old file. */
  public static SignedContent toSign(Container container) {
    return new SignedContent(
        container,
        sectionsOf(container).stream()
            .filter(section -> !SectionKinds.isOptional(SectionKinds.of(section.name())))
            .toList());
  }

  /** In hex. Padding is not hashed, but kernels load some of it, so it is held to being zero. */
  public String sha256() throws IOException {
    MessageDigest digest;
    try {
      digest = MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
    OutputStream hashed = new DigestOutputStream(OutputStream.nullOutputStream(), digest);
    byte[] word = new byte[Long.BYTES];
    MemorySegment.ofArray(word).set(U32, 0, container.header().version().number());
    hashed.write(word, 0, Integer.BYTES);
    container.copy(DESCRIPTION, hashed);
    for (FileSection section : sections) {
      MemorySegment.ofArray(word).set(U64, 0, SectionTableV2.entry(section));
      hashed.write(word);
      container.copy(section, hashed);
    }
    checkPadding();
    return HexFormat.of().formatHex(digest.digest());
  }

  /** Writes the file with this content and then a signature. {@code checksums} is empty. */
  public void write(long id, SectionContent signature, SectionSpool checksums, OutputStream out)
      throws IOException {
    SequencedMap<String, SectionContent> contents = new LinkedHashMap<>();
    sections.forEach(section -> contents.put(section.name(), new Copied(container, section)));
    contents.put(SectionKinds.SIGNATURE, signature);
    var description = new ByteArrayOutputStream();
    container.copy(DESCRIPTION, description);
    ContainerWriter.write(
        id,
        to -> to.copyFrom(MemorySegment.ofArray(description.toByteArray())),
        contents,
        checksums,
        out);
  }

  private void checkPadding() throws DamagedFilterException {
    container.checkPadding(SectionTableV2.end(sectionsOf(container).size()), container.sections());
  }

  /** Those of the table, and so without the checksums. */
  private static List<FileSection> sectionsOf(Container container) {
    return container.sections().subList(0, container.sections().size() - 1);
  }

  private record Copied(Container container, FileSection section) implements SectionContent {
    @Override
    public long size() {
      return section.length();
    }

    @Override
    public void drainTo(OutputStream out) throws IOException {
      container.copy(section, out);
    }
  }
}
