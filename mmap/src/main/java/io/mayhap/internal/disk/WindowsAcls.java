package io.mayhap.internal.disk;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.util.List;

/** Who may read a file, where files have an ACL and no POSIX permissions. */
final class WindowsAcls {
  private WindowsAcls() {}

  /** Gives an empty draft the ACL of the file that it will replace. */
  static void copy(Path file, Path draft) throws IOException {
    AclFileAttributeView view = Files.getFileAttributeView(draft, AclFileAttributeView.class);
    if (view == null || !BusyFiles.blockRenames(file)) {
      return;
    }
    // Windows replaces no read-only file, and a filter from another system often is one.
    var unused = file.toFile().setWritable(true);
    List<AclEntry> inherited;
    try {
      inherited = view.getAcl();
    } catch (FileSystemException noAcls) {
      // A file's maker may read its ACL, so this share or file system has none.
      return;
    }
    List<AclEntry> wanted =
        BusyFiles.reading(
            file, Files.getFileAttributeView(file, AclFileAttributeView.class)::getAcl);
    // Entries that are set no longer follow the folder's, so equal ones are left as they are.
    if (!inherited.equals(wanted)) {
      try {
        view.setAcl(wanted);
      } catch (FileSystemException e) {
        throw new IOException(
            "the new file cannot have the old one's ACL, which decides who may read it: build with"
                + " the right to change permissions, or remove the old file",
            e);
      }
    }
  }

  static void keepToOwner(Path file) {
    AclFileAttributeView view = Files.getFileAttributeView(file, AclFileAttributeView.class);
    try {
      if (view != null) {
        view.setAcl(
            List.of(
                AclEntry.newBuilder()
                    .setType(AclEntryType.ALLOW)
                    .setPrincipal(view.getOwner())
                    .setPermissions(AclEntryPermission.values())
                    .build()));
      }
    } catch (IOException ignored) {
      // Some file systems, such as FAT, have no permissions.
    }
  }
}
