package io.mayhap.lists.internal.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.SkipCounts;
import io.mayhap.lists.results.Skipped;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The files, folders and streams of one list. They are looked over first, and then read. */
public final class Inputs {
  private static final int FIRST_LINE_BYTES = 256;

  /** Takes each stream of some files. */
  public interface Reader<T extends InputStream> {
    void read(Origin source, T stream) throws IOException;
  }

  private final List<Input> inputs;
  private final boolean unpacks;
  private final Path tempDir;
  private final Folder.@Nullable Excluded excluded;
  private final AtomicLong bytesRead = new AtomicLong();
  private Ranges ranges = new Ranges();
  private @Nullable Path aRangeFile;
  private long totalBytes;
  private boolean sizeUnknown;

  private Inputs(List<Input> inputs, ListSettings settings) throws IOException {
    this.inputs = inputs;
    this.unpacks = !settings.isConversation();
    this.tempDir = settings.tempDirOrSystems();
    Path output = settings.excluded;
    this.excluded =
        output != null && Files.exists(output)
            ? new Folder.Excluded(output, Files.size(output))
            : null;
  }

  /** Looks the inputs over, to fail at once where reading them would fail after an hour. */
  public static Inputs survey(List<Input> inputs, ListSettings settings) throws IOException {
    var surveyed = new Inputs(inputs, settings);
    for (Input input : inputs) {
      if (input instanceof Input.OnDisk(Path path)) {
        Folder.walk(path, surveyed.excluded, surveyed::note);
      } else {
        surveyed.sizeUnknown = true;
      }
    }
    surveyed.confirmRanges();
    return surveyed;
  }

  /** How a message calls them all. */
  public String name() {
    return switch (inputs.size() == 1 ? inputs.getFirst() : null) {
      case Input.OnDisk(Path path) -> path.toString();
      case Input.Streamed streamed -> streamed.name();
      case null -> "the inputs";
    };
  }

  /** The range files that lie unpacked among the inputs. */
  public Ranges ranges() {
    return ranges;
  }

  /** The size of all inputs as they are stored, unless one is a pipe. */
  public OptionalLong totalBytes() {
    return sizeUnknown ? OptionalLong.empty() : OptionalLong.of(totalBytes);
  }

  public long bytesRead() {
    return bytesRead.get();
  }

  /** Gives each stream once nothing is left to unpack. */
  public void read(Reader<Head> reader, SkipCounts tally) throws IOException {
    var unpacker = new Unpacker(reader, unpacks, tempDir, tally);
    for (Input input : inputs) {
      switch (input) {
        case Input.Streamed(InputStream in, String name) ->
            unpacker.read(new Origin(name, "", false), new Counted(in), null);
        case Input.OnDisk(Path path) -> {
          Folder.Visitor reading = (source, file, facts) -> read(unpacker, source, file, facts);
          tally.add(Skipped.HIDDEN_FILE, Folder.walk(path, excluded, reading));
        }
      }
    }
  }

  private void read(Unpacker unpacker, Origin source, Path file, BasicFileAttributes attributes)
      throws IOException {
    long before = bytesRead();
    if (attributes.isRegularFile() && file.getFileSystem().equals(FileSystems.getDefault())) {
      try (SeekableByteChannel channel = Files.newByteChannel(file)) {
        unpacker.read(source, new Counted(Channels.newInputStream(channel)), channel);
      }
      // A zip is read past the counting stream.
      bytesRead.set(before + attributes.size());
    } else {
      try (InputStream in = Files.newInputStream(file)) {
        unpacker.read(source, new Counted(in), null);
      }
    }
  }

  private void note(Origin source, Path file, BasicFileAttributes attributes) {
    sizeUnknown |= !attributes.isRegularFile();
    totalBytes += attributes.size();
    String prefix = Ranges.prefixInName(source);
    if (!prefix.isEmpty() && attributes.size() > 0) {
      ranges.add(prefix);
      aRangeFile = file;
    }
  }

  /** Names alone could mislead: numbered lists of whole digests have such names too. */
  private void confirmRanges() throws IOException {
    if (aRangeFile != null) {
      try (InputStream in = Files.newInputStream(aRangeFile)) {
        if (!Ranges.lacksPrefix(new String(in.readNBytes(FIRST_LINE_BYTES), ISO_8859_1))) {
          ranges = new Ranges();
        }
      }
    }
  }

  private final class Counted extends FilterInputStream {
    Counted(InputStream in) {
      super(in);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      int count = in.read(into, offset, length);
      bytesRead.addAndGet(Math.max(count, 0));
      return count;
    }
  }
}
