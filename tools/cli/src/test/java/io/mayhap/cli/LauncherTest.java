package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What only a whole process shows. */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class LauncherTest extends ProcessTest {
  @Test
  void itWorksThroughLinksAndPrintsNoWarning() throws Exception {
    shell("ln -s \"$(command -v mayhap)\" m; ./m --version").prints("mayhap 0.3.0\n");
    Result built = shell("./m build <(echo a | zstd) -o out.mayhap").succeeds();
    assertThat(built.err().lines()).hasSize(1);
    shell("ln -s \"$(command -v inspect)\" i; ./i out.mayhap | grep -c '^family'").prints("1\n");
    shell("eval \"$(./m completion)\"; complete -p mayhap | wc -l; rm m i").prints("1\n");
  }

  @Test
  void withNoJdkItSaysHowToGetOne() throws Exception {
    write("old/release", "JAVA_VERSION=\"17.0.15\"\n");
    assertThat(write("old/bin/javac", "").toFile().setExecutable(true)).isTrue();
    shell("MAYHAP_JDK=old mayhap --version").failsWith("JDK 21", "to run", "adoptium.net");
  }

  @ParameterizedTest
  @CsvSource({"20.0.2, '', ''", "21, run, ''", "24.0.2, run, ''", "25-ea, run, build"})
  void java21CanRunTheToolAndOnly25CanBuildIt(String version, String run, String build)
      throws Exception {
    shell(
            """
            mkdir -p jdk/bin; echo 'JAVA_VERSION="%s"' >jdk/release
            touch jdk/bin/java{,c}; chmod +x jdk/bin/*
            source "$(command -v find-jdk)"; MAYHAP_JDK=jdk
            echo "$(find_jdk java 2>err && echo run),$(find_jdk javac 2>err && echo build)"
            """
                .formatted(version))
        .prints(run + "," + build + "\n");
  }

  @Test
  void aCheckoutThatIsNotBuiltAsksForJdk25() throws Exception {
    shell(
            """
            mkdir -p tools jdk/bin; echo 'JAVA_VERSION="21.0.9"' >jdk/release
            touch jdk/bin/java{,c}; chmod +x jdk/bin/*
            cp -r "$(dirname "$(command -v mayhap)")"/{mayhap,launch,find-jdk} tools
            MAYHAP_JDK=jdk tools/mayhap --version
            """)
        .failsWith("JDK 25", "to build", "adoptium.net");
  }

  @Test
  void itBuildsOnceForTwoCommandsAndAgainWhenASourceChanges() throws Exception {
    // A copy of the launchers, around a Maven that only counts its runs and a Java that echoes
    // and exits as the tool does.
    Result result =
        shell(
            """
            set -e
            mkdir -p bin jdk/bin {format-spec,core,mmap,tools/cli}/src/main
            touch pom.xml {format-spec,core,mmap,tools/cli}/pom.xml core/src/main/A.java
            cp -r "$(dirname "$(command -v mayhap)")"/{mayhap,launch,find-jdk} tools
            echo 'JAVA_VERSION="25"' >jdk/release
            printf '#!/bin/sh\\ncat >&9; exit 80\\n' | tee jdk/bin/java >jdk/bin/javac
            cat >bin/mvn <<'END'
            #!/bin/sh
            cat; echo run | tee -a runs; [ "$(wc -l <runs)" -gt 1 ] && sleep 0.05 || sleep 0.3
            cd tools/cli/target/launcher; mkdir lib; touch mayhap-cli.jar lib/a.jar
            END
            chmod +x bin/* jdk/bin/*
            export MAYHAP_JDK=$PWD/jdk PATH=$PWD/bin:$PATH
            echo keys | tools/mayhap &
            echo keys | tools/mayhap
            wait
            tools/mayhap; wc -l <runs
            touch core/src/main/A.java; tools/mayhap; wc -l <runs
            rm core/src/main/A.java; tools/mayhap; wc -l <runs
            mkdir -p tools/lists/src/main; tools/mayhap; wc -l <runs
            touch tools/lists/pom.xml; tools/mayhap; wc -l <runs
            rm tools/cli/target/launcher/app.*/mayhap-cli.jar; tools/mayhap; wc -l <runs
            """);
    result.prints("keys\nkeys\n1\n2\n3\n4\n5\n6\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"LC_ALL=C", "LC_ALL= LC_CTYPE= LANG=xx_XX.UTF-8"})
  void argumentsThatAreNotAsciiWorkUnderAnyLocale(String locale) throws Exception {
    build("Müller\n東京\n😀\n").succeeds();
    shell(
            "cp out.mayhap ü; %s mayhap query ü Müller Mu\u0308ller 東京 😀 -c; echo 東京 | %1$s mayhap query ü"
                .formatted(locale))
        .prints("4\n東京\n");
    shell(locale + " mayhap query ü $'M\\xfcller'").failsWith("argument 3");
  }

  @Test
  void whereThePreferredLocaleIsMissingTheUsersServesInSilence() throws Exception {
    build("東京\n").succeeds();
    withArchive(
            """
            sed -i 's/C[.]UTF-8/xx_XX.UTF-8/' app/libexec/launch/options
            LC_ALL=C.utf8 app/bin/mayhap query out.mayhap 東京
            LC_ALL=C app/bin/mayhap query out.mayhap -vc other
            """)
        .prints("東京\n1\n");
  }

  @Test
  void aBashOfWindowsIsSentToTheOtherLauncher() throws Exception {
    shell("OSTYPE=msys mayhap -V").failsWith("mayhap.cmd");
  }

  @ParameterizedTest
  @CsvSource({"'', a", "--column 1, a", "--column id, id"})
  void eachLineIsAnsweredAsItArrives(String options, String first) throws Exception {
    build("a\nb\n").succeeds();
    Process process = Shell.prepare(folder, "exec mayhap query out.mayhap " + options).start();
    try (BufferedReader answers = process.inputReader(UTF_8);
        BufferedWriter questions = process.outputWriter(UTF_8)) {
      for (String line : new String[] {first, "b", "a"}) {
        questions.append(line).append('\n').flush();
        assertThat(answers.readLine()).isEqualTo(line);
      }
    } finally {
      process.destroyForcibly();
    }
  }

  @Test
  void anEndlessQueryEndsQuietlyWhenItIsNoLongerWanted() throws Exception {
    build("y\n").succeeds();
    shell("yes 2>/dev/null | mayhap query out.mayhap | head -1; echo ${PIPESTATUS[1]}")
        .prints("y\n0\n");
    shell("yes 2>/dev/null | mayhap query out.mayhap -q").prints("");
    shell("mayhap query out.mayhap y >/dev/full").failsWith("standard output", "No space");
  }

  @Test
  void standardInputIsNotOverwritten() throws Exception {
    shell("echo a >list; mayhap build -o list <list").failsWith("also an input");
  }

  @Test
  void aBuildThatCannotWriteLeavesNothing() throws Exception {
    shell("mayhap -V >/dev/null; ulimit -f 20; seq 100000 | mayhap build -o out.mayhap")
        .failsWith("out.mayhap", "File too large");
    assertThat(filesLeft()).isEmpty();
  }

  @Test
  void anInterruptedBuildLeavesNothing() throws Exception {
    // By the time that seq has ended, more keys were read than fit in memory.
    shell(
            """
            set -m; mkfifo keys; mkdir out
            mayhap build keys -o out/f --key-type u64 --memory 192M 2>err &
            exec 3>keys; seq 12000000 >&3
            kill -INT $!; wait $! 2>/dev/null; echo $?; ls -A out; cat err
            """)
        .prints("130\n");
  }

  @Test
  void memoryBoundsTheWholeProcessAndDoesNotChangeTheFile() throws Exception {
    Result result =
        shell(
            """
            seq 30000000 | mayhap build -o small --memory 192M &
            until java=$(pgrep -P $! -f -- ' -jar '); do sleep 0.02; done
            peak=0
            while now=$(awk '/^RssAnon/ { n += $2 } END { print n }' /proc/{$!,$java}/status 2>/dev/null); do
              ((now < peak)) || peak=$now
              sleep 0.02
            done
            wait $! && echo $peak
            seq 30000000 | mayhap build -o large
            """);
    assertThat(Long.parseLong(result.succeeds().out().strip())).isBetween(32L << 10, 192L << 10);
    assertThat(Files.mismatch(folder.resolve("small"), folder.resolve("large"))).isEqualTo(-1);
  }

  @Test
  void runningOutOfMemoryIsOneLine() throws Exception {
    write("long", "e\u0301".repeat(2_500_000));
    shell("MAYHAP_JAVA_OPTS='-Xmx16m -Xmn2m' mayhap build long -o f").failsWith("out of memory");
    assertThat(filesLeft()).containsExactly("long");
  }

  @Test
  void theUsersDescriptorsStayTheirs() throws Exception {
    shell("echo a >list; mayhap build /dev/fd/9 -o /dev/stdout 9<list >out.mayhap").succeeds();
    // The file's position is shared, so that no line overwrites another.
    shell("{ echo 1; mayhap query out.mayhap a; echo 2; } >answers; cat answers")
        .prints("1\na\n2\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-v", "2>/dev/null"})
  void aPasswordThatIsTypedAtATerminalIsNeverShown(String options) throws Exception {
    build("F3BBBD66A63D4BF1747940578EC3D0103530E21D", "--digest", "sha1").succeeds();
    Process process =
        Shell.prepare(folder, "script -qec 'mayhap query out.mayhap " + options + "' /dev/null")
            .start();
    try (BufferedReader screen = process.inputReader(UTF_8);
        BufferedWriter keyboard = process.outputWriter(UTF_8)) {
      var shown = new StringBuilder();
      while (shown.indexOf("Password: ") < 0) {
        int next = screen.read();
        assertThat(next).as("%s", shown).isNotNegative();
        shown.append((char) next);
      }
      keyboard.append("hunter2\n").flush();
      var rest = new StringWriter();
      screen.transferTo(rest);
      assertThat(rest.toString()).contains("may be in the list").doesNotContain("hunter2");
      assertThat(process.waitFor()).isEqualTo(options.equals("-v") ? 1 : 0);
    } finally {
      process.destroyForcibly();
    }
  }
}
