package io.mayhap;

import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.names;
import static io.mayhap.testing.Filters.publish;
import static io.mayhap.testing.Filters.u64;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.mayhap.internal.build.Budget;
import io.mayhap.internal.disk.Disk;
import io.mayhap.options.Family;
import io.mayhap.testing.Child;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Those who could read the old file, and no others, can read the new one. */
@EnabledOnOs(OS.LINUX)
class AccessTest {
  private static final FilterOptions OPTIONS = u64(Family.LINE);
  private static final long[] NEW_KEYS = {1};

  @TempDir Path folder;
  private Path path;

  @BeforeEach
  void publishALongerOldFile() throws IOException {
    assumeTrue(
        Files.exists(Path.of("/usr/bin/setfacl")) || Boolean.getBoolean("mayhap.requireShared"));
    path = publish(folder.resolve("f"), OPTIONS.withLabel("old", "x".repeat(9000)), NEW_KEYS);
  }

  private static String run(String... command) throws Exception {
    try (Child child = Child.start(List.of(command))) {
      return child.finish();
    }
  }

  private String acl() throws Exception {
    return run("getfacl", "--numeric", "--absolute-names", path.toString());
  }

  private void assertRebuildKeeps(String entries, Disk disk) throws Exception {
    run("setfacl", "--default", "--modify", "u:4003:r", folder.toString());
    run("setfacl", "--set", entries, path.toString());
    String before = acl();
    try (FilterBuilder build =
        FilterBuilder.to(path, OPTIONS, new Budget(Budget.MIN_BYTES, 1), disk)) {
      build.add(NEW_KEYS[0]);
      build.finish();
    }
    assertThat(acl()).isEqualTo(before);
    assertThat(path).hasBinaryContent(bytes(OPTIONS, NEW_KEYS));
    assertThat(names(folder)).containsExactly("f");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"u::r,u:4001:r,g::-,o::-", "u::r,u:4001:-,g::r,g:4002:r,o::r", "u::r,g::r,o::-"})
  void aRebuildKeepsTheFilesAclAndTakesNothingFromTheFolders(String entries) throws Exception {
    assertRebuildKeeps(entries, new Disk());
  }

  @Test
  void itKeepsAnAclAlsoWhereTheSystemsCpCannotCopyOne() throws Exception {
    Disk withoutCp =
        new Disk() {
          @Override
          public boolean copyAcl(Path from, Path to) {
            return false;
          }
        };
    assertRebuildKeeps("u::r,u:4001:r,g::-,o::-", withoutCp);
  }

  /** Rebuilds a path, and says whenever that needs another program. */
  static final class Rebuild extends Disk {
    @Override
    public boolean copyAcl(Path from, Path to) throws IOException {
      System.out.println("cp");
      return super.copyAcl(from, to);
    }

    public static void main(String[] paths) throws IOException {
      for (String path : paths) {
        var budget = new Budget(Budget.MIN_BYTES, 1);
        try (FilterBuilder build =
            FilterBuilder.to(Path.of(path), OPTIONS, budget, new Rebuild())) {
          build.finish();
        }
        System.out.println(Path.of(path).getFileName());
      }
    }
  }

  @Test
  void withNativeAccessOnlyAnAclNeedsAnotherProgramAndWithoutItNothingWarns() throws Exception {
    Path denying = publish(folder.resolve("denying"), OPTIONS, NEW_KEYS);
    run("setfacl", "--modify", "u:4001:-", denying.toString());
    Path below =
        publish(Files.createDirectory(folder.resolve("d")).resolve("below"), OPTIONS, NEW_KEYS);
    run("setfacl", "--default", "--modify", "u:4003:r", below.getParent().toString());
    List<String> flag = List.of("--enable-native-access=ALL-UNNAMED");
    try (Child with = Child.start(Child.command(flag, Rebuild.class, path, denying, below))) {
      assertThat(with.finish()).isEqualTo("f\ncp\ndenying\ncp\nbelow");
    }
    try (Child without = Child.start(Rebuild.class, path)) {
      assertThat(without.finish()).isEqualTo("cp\nf");
    }
  }

  @Test
  void thoseWhoCouldWriteTheOldFileCanOnlyReadTheNewOne() throws Exception {
    run("setfacl", "--set", "u::rw,u:4001:rw,g::-,o::-", path.toString());
    publish(path, OPTIONS, NEW_KEYS);
    assertThat(acl()).contains("user::r--", "user:4001:rw-", "group::---", "mask::r--");
  }

  @Test
  void aNewFileTakesTheFoldersDefaultAcl() throws Exception {
    Files.delete(path);
    run("setfacl", "--default", "--modify", "u:4003:r", folder.toString());
    publish(path, OPTIONS, NEW_KEYS);
    assertThat(acl()).contains("user:4003:r--", "mask::r--");
  }

  @Test
  void aBuilderThatCannotKeepTheReadersGroupSaysSoAndKeepsTheOldFile() throws Exception {
    assumeTrue(run("id", "-u").equals("0"), "only root can give a file to a foreign group");
    run("chgrp", "4002", path.toString());
    run("chmod", "440", path.toString());
    byte[] old = Files.readAllBytes(path);
    List<String> command = new ArrayList<>(List.of("setpriv", "--bounding-set=-chown"));
    command.addAll(Child.command(List.of(), PublishingTest.Builds.class, path, "once"));
    try (Child child = Child.start(command)) {
      assertThat(child.readLine()).contains(path.toString(), "group 4002");
    }
    assertThat(path).hasBinaryContent(old);
    assertThat(names(folder)).containsExactly("f");
  }
}
