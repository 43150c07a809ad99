package io.mayhap.lists.internal.files;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.SkipCounts;
import io.mayhap.lists.results.ListException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Opens compression and archives, layer by layer. Plain lists never load their libraries. */
final class Unpacker {
  /** An archive can hold itself. */
  private static final int MOST_LAYERS = 8;

  private static final int BUFFER_BYTES = 1 << 16;

  private final Inputs.Reader<Head> plain;
  private final boolean unpacks;
  private final Path tempDir;
  private final SkipCounts tally;

  Unpacker(Inputs.Reader<Head> plain, boolean unpacks, Path tempDir, SkipCounts tally) {
    this.unpacks = unpacks;
    this.plain = plain;
    this.tempDir = tempDir;
    this.tally = tally;
  }

  /** {@code file} has the same bytes as {@code in}, where the input can be read in any order. */
  void read(Origin source, InputStream in, @Nullable SeekableByteChannel file) throws IOException {
    try {
      read(source, in, file, 0);
    } catch (ListException e) {
      throw e;
    } catch (IOException e) {
      ListException failure = new Misfit(String.valueOf(e.getMessage())).at(source.name());
      failure.initCause(e);
      throw failure;
    }
  }

  private void read(Origin source, InputStream in, @Nullable SeekableByteChannel file, int layers)
      throws IOException {
    var head = new Head(in, file);
    Packing packing = unpacks ? Packing.of(head.start()) : null;
    if (packing == null) {
      refuseHeadlessTar(source, head);
      plain.read(source, head);
      return;
    }
    if (layers == MOST_LAYERS) {
      throw new Misfit("it is packed more than " + MOST_LAYERS + " deep", Advice.UNPACK)
          .at(source.name());
    }
    try {
      unpack(packing, source, head, (inner, stream) -> read(inner, stream, null, layers + 1));
    } catch (ListException e) {
      throw e;
    } catch (EOFException e) {
      throw new Misfit("the " + packing + " data is cut off", Advice.DOWNLOAD_AGAIN)
          .at(source.name());
    } catch (IOException e) {
      throw new Misfit(
              "the " + packing + " data is damaged or cut off (" + e.getMessage() + ")",
              Advice.DOWNLOAD_AGAIN)
          .at(source.name());
    }
  }

  private void unpack(Packing packing, Origin source, Head head, Inputs.Reader<InputStream> inner)
      throws IOException {
    var in = new BufferedInputStream(head, BUFFER_BYTES);
    switch (packing) {
      case GZIP, ZSTD, XZ, BZIP2 -> {
        try (InputStream unpacked = Decompressors.open(packing, source, in, tempDir)) {
          inner.read(source, unpacked);
        }
      }
      case TAR -> TarReader.read(in, new Members(source, inner, tally));
      case ZIP -> {
        try (var spool = new Spool(tempDir, "a zip that is not a file needs")) {
          new ZipReader(head.seekable(source, spool), new Members(source, inner, tally), tempDir)
              .read();
        }
      }
      case OTHER ->
          throw new Misfit("it is packed in a way that Mayhap does not read", Advice.UNPACK)
              .at(source.name());
    }
  }

  /** Where the damage hit the very signature, only the name and the padding are left to tell. */
  private static void refuseHeadlessTar(Origin source, Head head) throws ListException {
    String name = source.plainName();
    if ((name.endsWith(".tar") || name.endsWith(".tgz")) && head.start().contains("\0\0\0\0")) {
      throw new Misfit("the tar data is damaged, empty or of the oldest form", Advice.UNPACK)
          .at(source.name());
    }
  }
}
