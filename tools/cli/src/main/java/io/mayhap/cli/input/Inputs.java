package io.mayhap.cli.input;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The files, folders and standard input of a build. Folders are walked twice and never listed in
 * memory, since one may hold a million files.
 */
public final class Inputs {
  private static final Path STANDARD_INPUT = Path.of("-");
  private static final Path STANDARD_INPUT_FILE = Path.of("/dev/stdin");
  private static final int FIRST_LINE_BYTES = 256;

  private interface Visitor {
    void visit(Path file, BasicFileAttributes attributes) throws IOException;
  }

  private final List<Path> paths;
  private final Path output;
  private final boolean allowPartial;
  private final @Nullable Object outputKey;
  private final AtomicLong bytesRead = new AtomicLong();
  private final Ranges namedRanges = new Ranges();
  private @Nullable Path aRangeFile;
  private long totalBytes;
  private boolean sizeUnknown;

  private Inputs(List<Path> paths, Path output, boolean allowPartial) throws IOException {
    this.paths = paths.isEmpty() ? List.of(STANDARD_INPUT) : paths;
    this.output = output;
    this.allowPartial = allowPartial;
    this.outputKey = Files.exists(output) ? attributes(output).fileKey() : null;
  }

  /** Looks the inputs over, to fail at once where reading them would fail after an hour. */
  public static Inputs survey(List<Path> paths, Path output, KeyForm form, boolean allowPartial)
      throws IOException {
    var inputs = new Inputs(paths, output, allowPartial);
    for (Path path : inputs.paths) {
      inputs.survey(path);
    }
    if (form == KeyForm.DIGEST && !allowPartial) {
      inputs.requireAllNamedRanges();
    }
    return inputs;
  }

  public boolean includeStandardInput() {
    return paths.contains(STANDARD_INPUT);
  }

  /** The size of all inputs as they are stored, unless one is a pipe. */
  public OptionalLong totalBytes() {
    return sizeUnknown ? OptionalLong.empty() : OptionalLong.of(totalBytes);
  }

  public long bytesRead() {
    return bytesRead.get();
  }

  public void read(ListReader reader, InputStream standardInput) throws IOException {
    for (Path path : paths) {
      if (path.equals(STANDARD_INPUT)) {
        reader.readStandardInput(new Counted(standardInput));
      } else {
        walk(path, (file, _) -> read(reader, file));
      }
    }
    if (!allowPartial) {
      reader.ranges().requireAllOrNone();
    }
  }

  private void read(ListReader reader, Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      reader.read(source(file), new Counted(in));
    }
  }

  private void survey(Path path) throws IOException {
    boolean standard = path.equals(STANDARD_INPUT);
    if (standard && !Files.isRegularFile(STANDARD_INPUT_FILE)) {
      sizeUnknown = true;
      return;
    }
    Path real = standard ? STANDARD_INPUT_FILE : path;
    if (Files.exists(output) && Files.isSameFile(real, output)) {
      throw new InputException(
          output.toString(), "the output is also an input; give -o another path");
    }
    walk(real, this::note);
  }

  private void note(Path file, BasicFileAttributes attributes) {
    sizeUnknown |= !attributes.isRegularFile();
    totalBytes += attributes.size();
    String prefix = Ranges.prefixInName(source(file));
    if (!prefix.isEmpty() && attributes.size() > 0) {
      namedRanges.add(prefix);
      aRangeFile = file;
    }
  }

  /** Names alone could mislead: numbered lists of whole digests have such names too. */
  private void requireAllNamedRanges() throws IOException {
    if (aRangeFile != null) {
      try (InputStream in = Files.newInputStream(aRangeFile)) {
        if (Ranges.lacksPrefix(in.readNBytes(FIRST_LINE_BYTES))) {
          namedRanges.requireAllOrNone();
        }
      }
    }
  }

  private void walk(Path root, Visitor visitor) throws IOException {
    BasicFileAttributes rootAttributes = attributes(root);
    if (!rootAttributes.isDirectory()) {
      visitor.visit(root, rootAttributes);
      return;
    }
    Files.walkFileTree(
        root,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return !folder.equals(root) && isClutter(folder)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            // The last build's filter may lie among the lists. The builder replaces nothing else.
            boolean isOutput = outputKey != null && Objects.equals(attributes.fileKey(), outputKey);
            if (!isOutput && !isClutter(file)) {
              visitor.visit(file, attributes);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            // The builder's own temporary files come and go.
            return isClutter(file) ? FileVisitResult.CONTINUE : super.visitFileFailed(file, e);
          }
        });
  }

  private static boolean isClutter(Path path) {
    return Source.isClutter(source(path).fileName());
  }

  private static BasicFileAttributes attributes(Path path) throws IOException {
    return Files.readAttributes(path, BasicFileAttributes.class);
  }

  private static Source source(Path file) {
    return new Source(file.toString(), String.valueOf(file.getFileName()));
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
