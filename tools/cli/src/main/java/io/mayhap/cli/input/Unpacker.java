package io.mayhap.cli.input;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.tukaani.xz.XZInputStream;

/** Opens one layer of compression or one archive. Plain lists never load its libraries. */
final class Unpacker {
  private static final int BUFFER_BYTES = 1 << 16;
  private static final int TAR_BLOCK_BYTES = 512;

  /** Takes each stream that a layer holds. */
  interface Contents {
    void read(Source source, InputStream in) throws IOException;
  }

  /** Notes where a zip's closing record was last seen. */
  private static final class EndWatcher extends InputStream {
    private static final int END_SIGNATURE = 0x504b0506;

    private final InputStream in;
    private int lastFour;
    private long position;
    private long endSeenAt = -1;

    EndWatcher(InputStream in) {
      this.in = in;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      int count = in.read(into, offset, length);
      for (int i = 0; i < count; i++, position++) {
        lastFour = (lastFour << Byte.SIZE) | Byte.toUnsignedInt(into[offset + i]);
        endSeenAt = lastFour == END_SIGNATURE ? position : endSeenAt;
      }
      return count;
    }
  }

  private Unpacker() {}

  static void unpack(Packing packing, Source source, Head packed, Contents contents)
      throws IOException {
    InputStream in = new BufferedInputStream(packed, BUFFER_BYTES);
    try {
      switch (packing) {
        case GZIP ->
            readAll(
                source,
                GzipCompressorInputStream.builder()
                    .setInputStream(in)
                    .setDecompressConcatenated(true)
                    .get(),
                contents);
        case ZSTD -> readAll(source, new ZstdInputStreamNoFinalizer(in), contents);
        case XZ -> readAll(source, new XZInputStream(in), contents);
        case BZIP2 -> readAll(source, new BZip2CompressorInputStream(in, true), contents);
        case ZIP -> readZip(source, in, contents);
        case TAR -> readTar(source, in, contents);
      }
      // An archive ends before its stream does, and the checksum of a layer around it comes last.
      IOUtils.consume(packed);
    } catch (InputException e) {
      throw e;
    } catch (EOFException e) {
      throw new InputException(source.name(), "the " + packing + " data is cut off");
    } catch (IOException e) {
      throw new InputException(
          source.name(), "the " + packing + " data is damaged or cut off (" + e.getMessage() + ")");
    }
  }

  private static void readAll(Source source, InputStream in, Contents contents) throws IOException {
    try (in) {
      contents.read(source, in);
    }
  }

  private static void readZip(Source source, InputStream in, Contents contents) throws IOException {
    var watcher = new EndWatcher(in);
    try (var zip = new ZipArchiveInputStream(watcher, "UTF-8", true, true)) {
      long endOfData = 0;
      ZipArchiveEntry entry = zip.getNextEntry();
      while (entry != null) {
        String name = entry.getName();
        if (isOfficePart(name)) {
          throw new InputException(
              source.name(),
              "this seems to be a spreadsheet or office document; save it as CSV and use --column");
        }
        if (!zip.canReadEntryData(entry)) {
          throw new InputException(
              source.member(name).name(),
              "this is encrypted, or packed by an unusual method; unpack it first");
        }
        var checked = new CheckedInputStream(zip, new CRC32());
        if (!entry.isDirectory() && !isClutter(name)) {
          contents.read(source.member(name), checked);
        }
        IOUtils.consume(checked);
        // The library checks no CRC, and may learn it only as it moves to the next entry.
        ZipArchiveEntry next = zip.getNextEntry();
        if (entry.getCrc() != checked.getChecksum().getValue()) {
          throw new IOException("wrong checksum of " + name);
        }
        endOfData = entry.getDataOffset() + entry.getCompressedSize();
        entry = next;
      }
      // The library takes a cut between two files for the end.
      IOUtils.consume(watcher);
      if (watcher.endSeenAt < endOfData) {
        throw new EOFException();
      }
    }
  }

  private static void readTar(Source source, InputStream in, Contents contents) throws IOException {
    BoundedInputStream counted = BoundedInputStream.builder().setInputStream(in).get();
    try (var tar = new TarArchiveInputStream(counted, "UTF-8")) {
      long endOfData = 0;
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        if (!entry.isDirectory() && !isClutter(entry.getName())) {
          contents.read(source.member(entry.getName()), tar);
        }
        IOUtils.consume(tar);
        endOfData = counted.getCount();
      }
      // The library takes a cut between two files for the end, which is really an empty block.
      long padded = Math.ceilDiv(endOfData, TAR_BLOCK_BYTES) * TAR_BLOCK_BYTES;
      if (counted.getCount() < padded + TAR_BLOCK_BYTES) {
        throw new EOFException();
      }
    }
  }

  private static boolean isOfficePart(String path) {
    return path.equals("[Content_Types].xml")
        || path.equals("mimetype")
        || path.startsWith("_rels/")
        || path.startsWith("docProps/")
        || path.startsWith("xl/");
  }

  private static boolean isClutter(String path) {
    return Arrays.stream(path.split("/", -1)).anyMatch(Source::isClutter);
  }
}
