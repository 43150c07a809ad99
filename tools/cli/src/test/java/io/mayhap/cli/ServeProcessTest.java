package io.mayhap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The server as a whole process, through the launcher. */
@Tag("slow")
@EnabledOnOs(OS.LINUX)
class ServeProcessTest extends ProcessTest {
  /** "start" leaves a connection to the server on descriptor 3. */
  private static final String FUNCTIONS =
      """
      set -eu
      await() { until grep -qs "$1" log; do kill -0 $server; sleep 0.05; done; }
      start() {
        mayhap serve --port 0 "$@" 2>log & server=$!
        trap 'kill $server 2>/dev/null || true' EXIT
        await ^serving
        exec 3<>"/dev/tcp/127.0.0.1/$(sed -n 's/^serving .*://p' log)"
      }
      ask() { printf '%s\\r\\n' "$*" >&3; read -r reply <&3; echo "${reply%?}"; }
      ended() { wait $server && echo 'status 0' || echo "status $?"; }
      """;

  @BeforeEach
  void buildAFilter() {
    build("apple\n").succeeds();
  }

  @Test
  void itFollowsItsFilesLogsNoSecretAndEndsCleanlyOnTerm() throws Exception {
    write("password", "sesame\n");
    Result result =
        shell(
            FUNCTIONS
                + """
                cp out.mayhap kept
                start out.mayhap other=kept --password-file password
                ask AUTH sesame; ask BF.EXISTS out apple; ask BF.EXISTS out hunter2
                ask BF.EXISTS hunter2 out >/dev/null
                echo hunter2 | mayhap build -o out.mayhap --bits 32 2>/dev/null
                await 'now serving'; ask BF.EXISTS out hunter2
                rm kept; await 'could not reload'; ask BF.EXISTS other apple
                kill $server; ended; cat <&3; cat log >&2
                """);
    assertThat(result.succeeds().out()).isEqualTo("+OK\n:1\n:0\n:1\n:1\nstatus 0\n");
    assertThat(result.err())
        .matches(
            """
            serving out, other on 127\\.0\\.0\\.1:\\d+
            out: now serving \\p{XDigit}{16}
            other: could not reload: kept: no such file or folder
            stopped
            """);
  }

  @Test
  void aServerThatIsKilledIsAFailure() throws Exception {
    Result result =
        shell(FUNCTIONS + "start out.mayhap; kill -KILL $(pgrep -P $server); ended; cat log");
    assertThat(result.out()).startsWith("status 2\n").contains("SIGKILL");
  }

  @Test
  void itNeedsNoModuleThatThePackedRuntimeLacks() throws Exception {
    String script =
        """
        export MAYHAP_JAVA_OPTS=--limit-modules=$(sed -n 's/.*--add-modules=\\(.*\\)<.*/\\1/p' '%s')
        start out.mayhap; ask BF.EXISTS out apple; kill $server; ended; wc -l <log
        """
            .formatted(ROOT.resolve("tools/cli/pom.xml"));
    shell(FUNCTIONS + script).prints(":1\nstatus 0\n2\n");
  }

  @Test
  void fewDescriptorsLowerTheLimitOnConnections() throws Exception {
    String script =
        """
        ulimit -n 300; start out.mayhap
        printf 'INFO clients\\r\\nQUIT\\r\\n' >&3; grep -o 'maxclients:[0-9]*' <&3
        kill $server; ended
        """;
    shell(FUNCTIONS + script).prints("maxclients:172\nstatus 0\n");
  }

  @Test
  void otherCommandsLoadNothingOfIt() throws Exception {
    Result result =
        shell("MAYHAP_JAVA_OPTS=-Xlog:class+load:file=loaded mayhap verify out.mayhap; cat loaded");
    assertThat(result.out())
        .contains("io.mayhap.cli.VerifyCommand")
        .doesNotContain("io.netty", "io.mayhap.serve");
  }
}
