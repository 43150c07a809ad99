package io.mayhap.lists.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.files.ZipDirectory.Entry;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.compressors.deflate.DeflateCompressorInputStream;
import org.apache.commons.compress.compressors.deflate.DeflateParameters;
import org.apache.commons.compress.compressors.deflate64.Deflate64CompressorInputStream;

/**
 * Reads a zip by its directory, as unzip does. The files must agree with it and fill all the space
 * before it, or the zip would hold keys that no one reads.
 *
 * <p>Commons Compress only inflates here. Its {@code ZipFile} silently leaves out the first of two
 * zips that were joined, and holds over 400 bytes for each of what may be a million range files.
 */
final class ZipReader {
  private static final int HEADER = 0x04034b50;
  private static final int HEADER_BYTES = 30;
  private static final int DESCRIPTOR = 0x08074b50;
  private static final int LONGEST_DESCRIPTOR = 24;
  private static final int ENCRYPTED = 1;
  private static final int HAS_DESCRIPTOR = 8;
  private static final int FILE_TYPE = 0xf000;
  private static final int SYMBOLIC_LINK = 0xa000;
  private static final int LONGEST_LINK = 4096;

  private static final int STORED = 0;
  private static final int DEFLATE = 8;
  private static final int DEFLATE64 = 9;
  private static final int BZIP2 = 12;
  private static final int ZSTD = 93;
  private static final int XZ = 95;

  private final SeekableByteChannel zip;
  private final Members members;
  private final Path tempDir;

  ZipReader(SeekableByteChannel zip, Members members, Path tempDir) {
    this.zip = zip;
    this.members = members;
    this.tempDir = tempDir;
  }

  void read() throws IOException {
    var directory = new ZipDirectory(zip, members);
    long filled = 0;
    for (Entry entry = directory.next(); entry != null; entry = directory.next()) {
      long data = checkHeader(entry);
      filled += data - entry.offset() + entry.packedSize() + descriptorBytes(entry, data);
      if (filled > directory.start()) {
        throw new IOException("its files overlap");
      }
      read(entry, data);
    }
    if (filled != directory.start()) {
      throw members.strayBytes("before its directory");
    }
    members.finish();
  }

  private void read(Entry entry, long data) throws IOException {
    String name = entry.name();
    if (isOfficePart(name)) {
      throw new Misfit("this seems to be a spreadsheet or office document", Advice.SAVE_AS_CSV)
          .at(members.archive().name());
    }
    if (name.endsWith("/") && entry.size() == 0) {
      return;
    }
    try (var in = new CheckedInputStream(open(entry, data), new CRC32())) {
      if ((entry.mode() & FILE_TYPE) == SYMBOLIC_LINK) {
        members.symbolicLink(name, new String(in.readNBytes(LONGEST_LINK), UTF_8));
      } else if (!members.file(name, in)) {
        return;
      }
      if (in.getChecksum().getValue() != entry.crc()) {
        throw new IOException("wrong checksum of " + name);
      }
    }
  }

  private InputStream open(Entry entry, long data) throws IOException {
    if ((entry.flags() & ENCRYPTED) != 0) {
      throw members.refusal(entry.name(), "this is encrypted");
    }
    var packed = new BufferedInputStream(ZipDirectory.region(zip, data, entry.packedSize()));
    return switch (entry.method()) {
      case STORED -> packed;
      case DEFLATE -> {
        var raw = new DeflateParameters();
        raw.setWithZlibHeader(false);
        yield new DeflateCompressorInputStream(packed, raw);
      }
      case DEFLATE64 -> new Deflate64CompressorInputStream(packed);
      case BZIP2 -> Decompressors.open(Packing.BZIP2, members.archive(), packed, tempDir);
      case ZSTD -> Decompressors.open(Packing.ZSTD, members.archive(), packed, tempDir);
      case XZ -> Decompressors.open(Packing.XZ, members.archive(), packed, tempDir);
      default -> throw members.refusal(entry.name(), "this is packed by an unusual method");
    };
  }

  /** Compares a file's own header with the directory's entry, and returns where its data starts. */
  private long checkHeader(Entry entry) throws IOException {
    ByteBuffer header = ZipDirectory.fields(zip, entry.offset(), HEADER_BYTES);
    long name = entry.offset() + HEADER_BYTES;
    long packedSize = ZipDirectory.unsignedInt(header, 18);
    boolean sizeAgrees =
        ZipDirectory.unsignedInt(header, 14) == entry.crc()
            && (packedSize == entry.packedSize() || packedSize == ZipDirectory.SEE_WIDE);
    if (header.getInt(0) != HEADER
        || header.getChar(8) != entry.method()
        || !(sizeAgrees || (entry.flags() & HAS_DESCRIPTOR) != 0)
        || !new String(ZipDirectory.fields(zip, name, header.getChar(26)).array(), ISO_8859_1)
            .equals(entry.rawName())) {
      throw disagreement(entry);
    }
    return name + header.getChar(26) + header.getChar(28);
  }

  /**
   * What a streamed file has after its data. The signature is optional, and the sizes may be wide.
   */
  private int descriptorBytes(Entry entry, long data) throws IOException {
    if ((entry.flags() & HAS_DESCRIPTOR) == 0) {
      return 0;
    }
    ByteBuffer fields = ZipDirectory.fields(zip, data + entry.packedSize(), LONGEST_DESCRIPTOR);
    int at = fields.getInt(0) == DESCRIPTOR ? Integer.BYTES : 0;
    if (ZipDirectory.unsignedInt(fields, at) == entry.crc()) {
      if (fields.getLong(at + 4) == entry.packedSize() && fields.getLong(at + 12) == entry.size()) {
        return at + 20;
      }
      if (ZipDirectory.unsignedInt(fields, at + 4) == entry.packedSize()) {
        return at + 12;
      }
    }
    throw disagreement(entry);
  }

  private static IOException disagreement(Entry entry) {
    return new IOException(entry.name() + " disagrees with its directory");
  }

  private static boolean isOfficePart(String path) {
    return path.equals("[Content_Types].xml")
        || path.equals("mimetype")
        || path.startsWith("_rels/")
        || path.startsWith("docProps/")
        || path.matches("(?:xl|word)/.*\\.xml");
  }
}
