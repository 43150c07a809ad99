package io.mayhap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Status 0 and 1 come from an answer, and from nothing else. */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class ExitStatusTest extends ProcessTest {
  @BeforeEach
  void buildAFilter() {
    build("hunter2\n").succeeds();
  }

  @ParameterizedTest
  @CsvSource({
    "JAVA_TOOL_OPTIONS, -XX:+NoSuchFlag, status 1",
    "JDK_JAVA_OPTIONS, @missing, status 1",
    "_JAVA_OPTIONS, -Xmx1k, status 1",
    "MAYHAP_JAVA_OPTS, --version, status 0",
    "MAYHAP_JAVA_OPTS, --dry-run, status 0",
    "JDK_JAVA_OPTIONS, -Xshare:dump -XX:SharedArchiveFile=dump -XX:SharedClassListFile=/dev/null,"
        + " status 0"
  })
  void anOptionThatKeepsTheToolFromRunningIsAFailure(String variable, String options, String status)
      throws Exception {
    assertGivesNoAnswer(
        shell("%s='%s' mayhap query out.mayhap hunter2".formatted(variable, options)),
        status,
        variable);
  }

  @ParameterizedTest
  @CsvSource({"ulimit -v 300000, ulimit -v", "mkdir gone; cd gone; rmdir ../gone, working folder"})
  void aJvmThatCannotStartIsAFailureAndTheCacheIsKept(String setting, String cause)
      throws Exception {
    assertGivesNoAnswer(
        withArchive(
            """
            top=$PWD; (%s; "$top/app/bin/mayhap" query "$top/out.mayhap" hunter2)
            status=$?; [[ -s $cache ]] && exit $status
            """
                .formatted(setting)),
        cause);
  }

  @Test
  void exitingOnOutOfMemoryIsAFailure() throws Exception {
    write("long", "e\u0301".repeat(2_500_000));
    assertGivesNoAnswer(
        shell(
            "MAYHAP_JAVA_OPTS='-Xmx16m -XX:+ExitOnOutOfMemoryError' mayhap query out.mayhap <long"),
        "status 3");
  }

  @Test
  void aCrashIsAFailureAndLeavesThePasswordNowhere() throws Exception {
    Result result =
        shell(
            """
            ulimit -c "$(ulimit -Hc)"
            export MAYHAP_JAVA_OPTS='-XX:+UnlockDiagnosticVMOptions
              -XX:AbortVMOnException=java.nio.file.NoSuchFileException'
            mayhap query missing hunter2
            """);
    assertGivesNoAnswer(result, "before the command was done");
    assertThat(result.err()).contains("A fatal error").doesNotContain("hunter2", "hs_err");
    assertThat(filesLeft()).containsExactly("out.mayhap");
  }

  @Test
  void aClosedStreamFailsOnlyTheCommandThatNeedsIt() throws Exception {
    shell("mayhap query out.mayhap <&-").failsWith("standard input is closed");
    shell("mayhap query out.mayhap hunter2 >&-").failsWith("standard output");
    shell(
            """
            for key in hunter2 other; do mayhap query out.mayhap $key -q <&- >&- 2>&-; echo $?; done
            MAYHAP_JDK=none mayhap query out.mayhap hunter2 2>&-; echo $?
            MAYHAP_JAVA_OPTS=-bad mayhap query out.mayhap hunter2 2>/dev/full; echo $?
            """)
        .prints("0\n1\n2\n2\n");
  }

  @ParameterizedTest
  @CsvSource({
    "readlink, ./link",
    "readlink, inspect",
    "find, mayhap",
    "readlink, app/bin/mayhap",
    "cksum, app/bin/mayhap"
  })
  void aProgramThatFailsTheLauncherIsNamed(String program, String launcher) throws Exception {
    assertGivesNoAnswer(
        withArchive(
            """
            ln -s "$tools/mayhap" link
            mkdir bin; ln -s "$(type -P false)" bin/%s
            PATH=$PWD/bin:$PATH %s query out.mayhap hunter2
            """
                .formatted(program, launcher)),
        program);
  }

  @ParameterizedTest
  @CsvSource({
    "rm app/libexec/find-jdk, find-jdk",
    "rm app/libexec/launch/child, child",
    "rm app/libexec/launch/common.args, status 1",
    ": >app/libexec/launch/main, launch",
    "sed -i /^launch/d app/bin/mayhap, the launcher failed",
    "rm app/lib; mkdir app/lib; touch app/lib/mayhap-core.jar, mayhap-cli.jar",
    "rm app/lib; mkdir app/lib; echo junk >app/lib/mayhap-cli.jar, status 1",
    "rm app/lib; mkdir app/lib; cp \"$jars/mayhap-cli.jar\" app/lib, NoClassDefFoundError",
    "mkdir app/runtime; touch app/runtime/release, status 127"
  })
  void aDamagedArchiveIsAFailure(String damage, String cause) throws Exception {
    assertGivesNoAnswer(withArchive(damage + "; app/bin/mayhap query out.mayhap hunter2"), cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"find-jdk", "launch/main", "mayhap"})
  void aCheckoutThatLacksAScriptIsAFailure(String script) throws Exception {
    assertGivesNoAnswer(
        shell(
            "cp -r '%s'/tools/{inspect,mayhap,find-jdk,launch} .; rm %s; ./inspect out.mayhap"
                .formatted(ROOT, script)),
        script);
  }

  @Test
  void withNoShellAStatusBaseTellsAnAnswerFromAJvmThatCannotStart() throws Exception {
    assertThat(
            withArchive(
                    """
                    query() {
                      env -i "$MAYHAP_JDK/bin/java" $3 @app/libexec/launch/common.args -Dmayhap.statusBase=80 \\
                        -jar app/lib/mayhap-cli.jar query "$1" -q "$2"; echo $?
                    }
                    query out.mayhap hunter2; query out.mayhap other; query missing other
                    query out.mayhap hunter2 -Xmx1k
                    """)
                .out())
        .isEqualTo("80\n81\n82\n1\n");
  }

  @Test
  void theJarAloneGivesTheSameStatuses() throws Exception {
    shell(
            """
            query() { "$MAYHAP_JDK/bin/java" -jar '%s/mayhap-cli.jar' query out.mayhap "$@"; echo $?; }
            query hunter2; query other; query <&- 2>err; grep -c 'standard input is closed' err
            """
                .formatted(jars()))
        .prints("hunter2\n0\n1\n2\n1\n");
  }
}
