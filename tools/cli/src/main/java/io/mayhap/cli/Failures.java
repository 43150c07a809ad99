package io.mayhap.cli;

import io.mayhap.lists.results.ListException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;

/** Gives the cause of any failure in one line. */
final class Failures {
  private static final int LONGEST = 1000;

  private Failures() {}

  static String describe(Throwable failure) {
    String line = cause(failure);
    return line.length() > LONGEST ? line.substring(0, LONGEST) + "..." : line;
  }

  private static String cause(Throwable failure) {
    return switch (failure) {
      case UncheckedIOException e when e.getCause() != null -> cause(e.getCause());
      case ListException e -> Wording.USUAL.of(e);
      case NoSuchFileException e -> withReason(e, "no such file or folder");
      case InvalidPathException e -> e.getInput() + ": no file has such a name";
      case AccessDeniedException e -> withReason(e, "permission denied");
      case NotDirectoryException e -> withReason(e, "not a folder");
      case FileSystemLoopException e -> withReason(e, "a link leads back to a folder above it");
      case OutOfMemoryError unused ->
          "out of memory, with a heap of "
              + Words.size(Runtime.getRuntime().maxMemory())
              + "; a build can be given more with --memory";
      case Exception e when isExpected(e) && e.getMessage() != null ->
          String.valueOf(e.getMessage());
      default -> "unexpected " + failure;
    };
  }

  private static boolean isExpected(Exception e) {
    return e instanceof IOException
        || e instanceof IllegalArgumentException
        || e instanceof IllegalStateException;
  }

  private static String withReason(FileSystemException e, String otherwise) {
    return e.getFile() + ": " + (e.getReason() == null ? otherwise : e.getReason());
  }
}
