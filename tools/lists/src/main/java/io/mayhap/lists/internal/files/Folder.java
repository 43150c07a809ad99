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
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A walk through a folder, which is never listed in memory, since it may hold a million files. */
final class Folder extends SimpleFileVisitor<Path> {
  interface Visitor {
    void visit(Origin source, Path file, BasicFileAttributes attributes) throws IOException;
  }

  private final Path root;
  private final @Nullable Object excludedKey;
  private final Visitor visitor;
  private long files;
  private long hidden;

  private Folder(Path root, @Nullable Object excludedKey, Visitor visitor) {
    this.root = root;
    this.excludedKey = excludedKey;
    this.visitor = visitor;
  }

  /** Visits {@code root} if it is a file, and else what it holds. Returns how much was hidden. */
  static long walk(Path root, @Nullable Object excludedKey, Visitor visitor) throws IOException {
    BasicFileAttributes attributes = Files.readAttributes(root, BasicFileAttributes.class);
    if (!attributes.isDirectory()) {
      visitor.visit(
          new Origin(root.toString(), String.valueOf(root.getFileName()), false), root, attributes);
      return 0;
    }
    var folder = new Folder(root, excludedKey, visitor);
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
    if (!skips(file) && (excludedKey == null || !excludedKey.equals(attributes.fileKey()))) {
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
