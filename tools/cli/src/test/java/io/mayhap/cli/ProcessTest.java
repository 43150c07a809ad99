package io.mayhap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs commands as whole processes, through a launcher. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class ProcessTest extends CommandTest {
  private static final Path BUILDS = ROOT.resolve("tools/cli/target/launcher");

  private static boolean toolIsBuilt;

  /** So that no test's options or limits reach the build, or the making of the cache. */
  @BeforeAll
  static void buildTheTool(@TempDir Path scratch) throws Exception {
    if (!toolIsBuilt) {
      // The other JVM of tests waits its turn. A marker from an interrupted run would put off the
      // making of the cache.
      Shell.run(
              scratch,
              """
              mkdir -p '%s'; exec 8>'%1$s/tests.lock'; flock 8
              rm -f '%1$s'/app.*/*.tried; mayhap --version
              """
                  .formatted(BUILDS))
          .succeeds();
      toolIsBuilt = true;
    }
  }

  /** JUnit would warn of each link that leads out of the folder. */
  @AfterEach
  void removeLinks() throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path link : paths.filter(Files::isSymbolicLink).toList()) {
        Files.delete(link);
      }
    }
  }

  /** The checkout's jars and start-up cache. */
  static Path jars() throws IOException {
    return BUILDS.resolve(Files.readString(BUILDS.resolve("current")).strip());
  }

  Result shell(String script) throws Exception {
    return Shell.run(folder, script);
  }

  /**
   * Runs the script beside {@code app}, which is laid out as the archive is and holds the
   * checkout's jars. Its cache is {@code $cache}, which starts as a copy of the checkout's.
   */
  Result withArchive(String script) throws Exception {
    return shell(
        """
        tools='%s/tools' jars='%s'
        mkdir -p app/{bin,libexec}
        cp "$tools/cli/src/archive/mayhap" app/bin; chmod +x app/bin/mayhap
        cp -r "$tools"/{find-jdk,launch} app/libexec
        ln -s "$jars" app/lib
        export XDG_CACHE_HOME=$PWD/caches
        read -r sum _ < <(cksum "$(pwd -P)"/app/lib/mayhap*.jar | cksum)
        source app/libexec/launch/cache; locate_cache "$MAYHAP_JDK" - "$PWD/caches/mayhap/$sum"
        mkdir -p "${cache%%/*}"; cp "$jars/${cache##*/}" "$cache"; chmod u+w "$cache"
        """
                .formatted(ROOT, jars())
            + script);
  }

  /** The JVM or the shell may say more, above the launcher's line. */
  static void assertGivesNoAnswer(Result result, String... causes) {
    assertThat(result.status()).as(result.err()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err().lines().toList().getLast()).startsWith("mayhap: ").contains(causes);
  }
}
