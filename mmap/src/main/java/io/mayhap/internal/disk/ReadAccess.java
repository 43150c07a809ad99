package io.mayhap.internal.disk;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.EnumSet;
import java.util.Set;

/** Who may read a file. A rebuild must neither show it to others nor lock them out. */
final class ReadAccess {
  /** For a draft, until it is given its readers. */
  static final Set<PosixFilePermission> OWNER_ONLY = Set.of(OWNER_READ, OWNER_WRITE);

  private final Path file;
  private final PosixFileAttributes attributes;

  ReadAccess(Path file) throws IOException {
    this.file = file;
    this.attributes = Files.readAttributes(file, PosixFileAttributes.class);
  }

  /** Lets the same people read an empty draft, and no one write it. */
  void giveTo(Draft draft, Disk disk) throws IOException {
    giveGroupTo(draft.path());
    if (mayHaveAcl(draft.path()) && !disk.copyAcl(file, draft.path())) {
      draft.startFrom(this::copyWithAcl);
    }
    Set<PosixFilePermission> permissions = EnumSet.of(OWNER_READ, GROUP_READ, OTHERS_READ);
    permissions.retainAll(attributes.permissions());
    try {
      Files.setPosixFilePermissions(draft.path(), permissions);
      Files.setOwner(draft.path(), attributes.owner());
    } catch (FileSystemException notAllowed) {
      // Only root can give a file away, and some file systems have fixed permissions.
    }
  }

  /** Fails if the builder is not in the group, and the group decides who may read. */
  void giveGroupTo(Path draft) throws IOException {
    var view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
    try {
      view.setGroup(attributes.group());
    } catch (FileSystemException e) {
      boolean matters = allows(GROUP_READ) != allows(OTHERS_READ);
      if (matters && !view.readAttributes().group().equals(attributes.group())) {
        throw new IOException(
            "the new file cannot have the old one's group %s, which decides who may read it:"
                    .formatted(attributes.group().getName())
                + " build as a member of that group, or remove the old file",
            e);
      }
    }
  }

  /**
   * The group's bits are an ACL's mask, and without them it lets no one read. The draft may have
   * one from its folder.
   */
  private boolean mayHaveAcl(Path draft) {
    return allows(GROUP_READ)
        && file.getFileSystem().equals(FileSystems.getDefault())
        && "Linux".equals(System.getProperty("os.name"))
        && !NativeAcls.areAbsentFrom(file, draft);
  }

  /** The JDK copies an ACL only with the bytes, and cannot remove one that the folder gave. */
  private void copyWithAcl(Path copy) throws IOException {
    Files.copy(file, copy, COPY_ATTRIBUTES);
    giveGroupTo(copy);
    Set<PosixFilePermission> writable = EnumSet.of(OWNER_WRITE);
    writable.addAll(attributes.permissions());
    try {
      Files.setPosixFilePermissions(copy, writable);
    } catch (FileSystemException notAllowed) {
      // Some file systems have fixed permissions.
    }
  }

  private boolean allows(PosixFilePermission permission) {
    return attributes.permissions().contains(permission);
  }
}
