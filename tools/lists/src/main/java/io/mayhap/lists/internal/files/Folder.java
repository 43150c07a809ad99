package io.mayhap.lists.internal.files;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A walk through a folder, which is never listed in memory, since it may hold a million files. */
final class Folder extends SimpleFileVisitor<Path> {
  interface Visitor {
    void visit(Origin source, Path file, BasicFileAttributes attributes) throws IOException;
  }

  /**
   * A file to leave out, under any of its names. Windows gives no {@code fileKey} to know it by.
   */
  record Excluded(Path path, long size) {
    /** Comparing opens both files, so most are ruled out first. A listing's size can be stale. */
    boolean is(Path file, BasicFileAttributes attributes) throws IOException {
      return (attributes.size() == size || Objects.equals(file.getFileName(), path.getFileName()))
          && Files.isSameFile(file, path);
    }
  }

  private final Path root;
  private final @Nullable Excluded excluded;
  private final Visitor visitor;
  private long files;
  private long hidden;

  private Folder(Path root, @Nullable Excluded excluded, Visitor visitor) {
    this.root = root;
    this.excluded = excluded;
    this.visitor = visitor;
  }

  /** Visits {@code root} if it is a file, and else what it holds. Returns how much was hidden. */
  static long walk(Path root, @Nullable Excluded excluded, Visitor visitor) throws IOException {
    BasicFileAttributes attributes = Files.readAttributes(root, BasicFileAttributes.class);
    if (!attributes.isDirectory()) {
      visitor.visit(
          new Origin(root.toString(), String.valueOf(root.getFileName()), false), root, attributes);
      return 0;
    }
    var folder = new Folder(root, excluded, visitor);
    Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, folder);
    if (folder.files == 0 && folder.hidden > 0) {
      throw new Misfit("all that it holds is hidden", Advice.NAME_THE_HIDDEN).at(root.toString());
    }
    return folder.hidden;
  }

  @Override
  public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
    return !folder.equals(root) && skips(folder)
        ? FileVisitResult.SKIP_SUBTREE
        : FileVisitResult.CONTINUE;
  }

  @Override
  public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
    if (!skips(file) && (excluded == null || !excluded.is(file, attributes))) {
      files++;
      String path =
          root.relativize(file).toString().replace(root.getFileSystem().getSeparator(), "/");
      visitor.visit(new Origin(file.toString(), path, true), file, attributes);
    }
    return FileVisitResult.CONTINUE;
  }

  /** A builder's own temporary files come and go. */
  @Override
  public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
    return skips(file) ? FileVisitResult.CONTINUE : super.visitFileFailed(file, e);
  }

  private boolean skips(Path path) {
    boolean isHidden = Origin.isHidden(String.valueOf(path.getFileName()));
    hidden += isHidden ? 1 : 0;
    return isHidden;
  }
}
