package io.mayhap.spark.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.AclEntry;
import org.apache.hadoop.fs.permission.AclStatus;
import org.apache.hadoop.fs.permission.FsPermission;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutputPathTest {
  /** The local disk as {@code acl:}, with ACL entries that follow a file through renames. */
  public static final class AclFileSystem extends RawLocalFileSystem {
    private static final Map<Object, List<AclEntry>> ENTRIES = new ConcurrentHashMap<>();

    private List<AclEntry> entries(Path path) throws IOException {
      Object inode =
          Files.readAttributes(pathToFile(path).toPath(), BasicFileAttributes.class).fileKey();
      return ENTRIES.computeIfAbsent(inode, key -> new ArrayList<>());
    }

    @Override
    public URI getUri() {
      return URI.create("acl:///");
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
      FileStatus plain = super.getFileStatus(path);
      FsPermission mode = new FsPermission("640");
      boolean hasAcl = !entries(path).isEmpty();
      return new FileStatus(
          plain.getLen(),
          plain.isDirectory(),
          1,
          1,
          0,
          0,
          mode,
          "",
          "",
          null,
          path,
          hasAcl,
          false,
          false);
    }

    @Override
    public AclStatus getAclStatus(Path path) throws IOException {
      return new AclStatus.Builder().addEntries(entries(path)).build();
    }

    @Override
    public void modifyAclEntries(Path path, List<AclEntry> added) throws IOException {
      entries(path).addAll(added);
    }

    @Override
    public void removeAcl(Path path) throws IOException {
      entries(path).clear();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "user:reader:r--,group::---"})
  void aReplacementHasTheOldFilesAclAndNotTheFolders(String acl, @TempDir java.nio.file.Path folder)
      throws IOException {
    Configuration hadoop = new Configuration();
    hadoop.setClass("fs.acl.impl", AclFileSystem.class, FileSystem.class);
    Path path = new Path("acl://" + Files.createFile(folder.resolve("f")));
    Path draft = new Path("acl://" + Files.writeString(folder.resolve("draft"), "new"));
    FileSystem files = path.getFileSystem(hadoop);
    List<AclEntry> old = AclEntry.parseAclSpec(acl, true);
    for (Path file : List.of(path, draft)) {
      files.removeAcl(file);
    }
    files.modifyAclEntries(path, old);
    files.modifyAclEntries(draft, AclEntry.parseAclSpec("user:stranger:r--,group::r--", true));
    new OutputPath(path.toString(), hadoop).publish(draft);
    assertThat(folder.resolve("f")).hasContent("new");
    assertThat(files.getAclStatus(path).getEntries()).isEqualTo(old);
  }
}
