package io.mayhap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The launcher and its JVM act as one process. */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class SignalsTest extends ProcessTest {
  /** Starts a query as a job of its own, and waits for its first answer. */
  private static final String RUNNING_QUERY =
      """
      ask() { echo a >&3; read -r answer <&4; echo "$answer"; }
      state() { ps -o state= -p "$1"; }
      await() { SECONDS=0; until eval "$1"; do ((SECONDS < 60)) || { echo "never: $1"; cat err; exit; }; sleep 0.01; done; }
      mkfifo questions answers
      set -m; mayhap query out.mayhap <questions >answers 2>err & launcher=$!; set +m
      exec 3>questions 4<answers 2>/dev/null
      ask >/dev/null
      java=$(pgrep -P $launcher -x java)
      """;

  @BeforeEach
  void buildAFilter() {
    build("a\n").succeeds();
  }

  @ParameterizedTest
  @CsvSource({"INT, '', 130", "INT, -, 130", "TERM, '', 143", "TERM, -, 143", "HUP, '', 129"})
  void theJvmEndsBeforeTheLauncherDoes(String signal, String group, int status) throws Exception {
    shell(
            RUNNING_QUERY
                + "kill -%s -- %s$launcher; wait $launcher; echo $?; state $java; cat err"
                    .formatted(signal, group))
        .prints(status + "\n");
  }

  @Test
  void theJvmEndsAfterALauncherThatIsKilled() throws Exception {
    // The answers end only when the JVM does, since the questions stay open.
    shell(RUNNING_QUERY + "kill -KILL $launcher; cat <&4; cat err").prints("");
  }

  @ParameterizedTest
  @CsvSource({"KILL, SIGKILL", "SEGV, status 1"})
  void aJvmThatIsKilledIsAFailure(String signal, String cause) throws Exception {
    Result result =
        shell(
            "exec 5>&2\n"
                + RUNNING_QUERY
                + "kill -%s $java; cat <&4; cat err >&5; wait $launcher".formatted(signal));
    assertGivesNoAnswer(result, cause);
    assertThat(filesLeft()).containsOnly("out.mayhap", "questions", "answers", "err");
  }

  @ParameterizedTest
  @CsvSource({"''", "-"})
  void quitAndSuspendingLeaveTheQueryRunning(String group) throws Exception {
    shell(
            RUNNING_QUERY
                + """
                target=%s$launcher
                kill -QUIT -- $target; await 'grep -q "thread dump" err'; ask
                for _ in 1 2; do
                  # Bash puts off a trap whose signal comes just as it starts to wait.
                  await '[[ $(state $launcher) == S ]]'
                  kill -TSTP -- $target; await '[[ $(state $launcher)$(state $java) == TT ]]'
                  kill -CONT -- $target; ask
                done
                exec 3>&-; cat <&4; wait $launcher
                """
                    .formatted(group))
        .prints("a\na\na\n");
  }

  @Test
  void aSignalJustAfterResumingDoesNotEndTheLauncher() throws Exception {
    shell(
            RUNNING_QUERY
                + """
                stopped() { read -r _ _ now _ </proc/$launcher/stat && [[ $now == T ]]; }
                for ((round = 0; round < 2000; round++)); do
                  kill -TSTP $launcher || break
                  for ((i = 0; i < 1000; i++)); do stopped && break; done
                  kill -CONT -- -$launcher
                  for ((i = round % 100; i > 0; i--)); do :; done
                done
                while kill -CONT -- -$launcher; do sleep 0.01; done 3>&- 4<&- &
                ask; exec 3>&-; cat <&4; await '[[ ! -e /proc/$launcher ]]'; wait $launcher
                """)
        .prints("a\n");
  }

  @Test
  void anInterruptAtThePromptGivesTheTerminalItsEchoBack() throws Exception {
    write("session", "trap : INT; mayhap query out.mayhap --secret; echo status $?; stty -a");
    Result result =
        shell(
            """
            { until grep -qs Key: screen; do sleep 0.01; done; printf '\\3'
              until grep -q icanon screen; do sleep 0.01; done
            } | script -qec 'exec bash session' /dev/null >screen
            cat screen
            """);
    assertThat(result.out()).contains("status 130", " echo ").doesNotContain(" -echo ");
  }
}
