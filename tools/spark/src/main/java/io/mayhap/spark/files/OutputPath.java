package io.mayhap.spark.files;

import io.mayhap.internal.stages.BuildStages;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.ChecksumFileSystem;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.AccessControlException;

/** The path that a build replaces, in the safest way that its file system has. */
public final class OutputPath {
  /** Elsewhere Hadoop's overwriting rename deletes first, and a failure would lose the old file. */
  private static final Set<String> ATOMIC_OVERWRITERS = Set.of("hdfs", "webhdfs", "swebhdfs");

  private final Path path;
  private final Configuration hadoop;
  private final FileSystem files;

  /** Fails now, rather than after a long build, if the path must not be replaced. */
  public OutputPath(String given, Configuration hadoop) throws IOException {
    this.path = FileSystems.qualify(given, hadoop);
    this.hadoop = hadoop;
    this.files = FileSystems.of(path, hadoop);
    checkReplaceable();
  }

  /** A new name beside the target, which Spark's readers take for hidden. */
  public Path temporarySibling() {
    return new Path(path.getParent(), ".mayhap-" + UUID.randomUUID() + ".tmp");
  }

  /** Puts a finished file, from the same file system, in place. */
  public void publish(Path draft) throws IOException {
    Optional<FileStatus> old = checkReplaceable();
    if (path.getFileSystem(hadoop) instanceof ChecksumFileSystem checked) {
      // Hadoop's own tools would check the new file against the old one's sums.
      files.delete(checked.getChecksumFile(path), false);
    }
    if (hasScheme(Set.of("file"))) {
      publishLocally(draft);
    } else if (old.isPresent() && Upload.isAtomic(files, path)) {
      Upload.copyOver(files, draft, path);
    } else if (old.isPresent()) {
      inheritAccess(draft, old.get());
      replace(draft);
    } else {
      rename(draft, path);
    }
  }

  /** Hadoop neither forces a local file to disk nor follows links, and the library does. */
  private void publishLocally(Path draft) throws IOException {
    try (InputStream in = files.open(draft)) {
      BuildStages.publish(in, java.nio.file.Path.of(path.toUri()));
    }
  }

  private void replace(Path draft) throws IOException {
    if (hasScheme(ATOMIC_OVERWRITERS)) {
      FileUtil.rename(files, draft, path, Options.Rename.OVERWRITE);
    } else if (!renamesOver(draft)) {
      swap(draft);
    }
  }

  private boolean renamesOver(Path draft) throws IOException {
    try {
      return files.rename(draft, path);
    } catch (FileAlreadyExistsException ignored) {
      return false;
    }
  }

  /** The path is missing until the second rename ends, but the old file is never lost. */
  private void swap(Path draft) throws IOException {
    Path aside = temporarySibling();
    rename(path, aside);
    try {
      rename(draft, path);
    } catch (IOException e) {
      try {
        rename(aside, path);
      } catch (IOException notRestored) {
        e.addSuppressed(notRestored);
        throw new IOException(path + ": cannot be replaced, and the old file is now " + aside, e);
      }
      throw e;
    }
    files.delete(aside, false);
  }

  private void rename(Path from, Path to) throws IOException {
    if (!files.rename(from, to)) {
      throw new IOException("cannot rename " + from + " to " + to);
    }
  }

  /** A rebuild must neither show a private filter to others nor lock its readers out. */
  private void inheritAccess(Path draft, FileStatus old) throws IOException {
    FsPermission permission = old.getPermission();
    FileStatus fresh = files.getFileStatus(draft);
    if (!old.getGroup().equals(fresh.getGroup())) {
      try {
        files.setOwner(draft, null, old.getGroup());
      } catch (AccessControlException e) {
        if (permission.getGroupAction().implies(FsAction.READ)
            != permission.getOtherAction().implies(FsAction.READ)) {
          throw new IOException(
              "%s: the new file cannot have the old one's group %s, which decides who may read it"
                  .formatted(path, old.getGroup()),
              e);
        }
      }
    }
    // With an ACL, the group's bits are its mask, so they mean the same only beside the same ACL.
    if (fresh.hasAcl()) {
      files.removeAcl(draft);
    }
    if (old.hasAcl()) {
      files.modifyAclEntries(draft, files.getAclStatus(path).getEntries());
    }
    files.setPermission(draft, permission);
  }

  /** The file at the path, if any. A swapped argument must not destroy a table. */
  private Optional<FileStatus> checkReplaceable() throws IOException {
    FileStatus status;
    try {
      status = files.getFileStatus(path);
    } catch (FileNotFoundException ignored) {
      return Optional.empty();
    }
    if (status.isDirectory()) {
      throw new IOException(path + ": the output is a folder");
    }
    if (status.getLen() > 0) {
      try (InputStream in = files.open(path)) {
        if (!BuildStages.startsLikeFilter(in)) {
          throw new IOException(
              path + ": exists and is not a Mayhap filter, so it is not replaced");
        }
      }
    }
    return Optional.of(status);
  }

  private boolean hasScheme(Set<String> schemes) {
    return schemes.contains(path.toUri().getScheme());
  }
}
