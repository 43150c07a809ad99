package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code query --all}, and queries whose lines arrive one by one. */
class EveryLineTest extends CommandTest {
  private static InputStream lineByLine(String text) {
    List<ByteArrayInputStream> lines =
        text.lines().map(line -> new ByteArrayInputStream((line + "\n").getBytes(UTF_8))).toList();
    return new SequenceInputStream(Collections.enumeration(lines));
  }

  @Test
  void everyLineGetsOneAnswerAndTheStatusIsGreps() {
    build("a\n#b\n").succeeds();
    query("a\nx\n\n #b\r\n", "--all").prints("maybe\ta\nno\tx\nno\t\nmaybe\t #b\n");
    assertThat(query("x", "--all")).isEqualTo(new Result(1, "no\tx\n", ""));
    run("query", filter(), "--all", "a", "x\ny").prints("maybe\ta\nno\tx\\ny\n");
    query("a", "--all", "-v").failsWith("--all");
  }

  @Test
  void aLineThatIsNoKeyIsAnErrorAndTheRestAreStillAnswered() {
    build("1\n", "--key-type", "u64").succeeds();
    Result result = query("x\n1\n\n# c\n2\r1\n2\n", "--all");
    result.failsWith("line 1", "not a decimal integer");
    assertThat(result.out())
        .isEqualTo("error\tx\nmaybe\t1\nerror\t\nerror\t# c\nerror\t2\\r1\nno\t2\n");

    build("a\n").succeeds();
    assertThat(pipe("é\na\n".getBytes(ISO_8859_1), "query", filter(), "--all").out())
        .matches("error\t.\nmaybe\ta\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"PK\3\4", "\37\213", "\377\376"})
  void withLinesNoFirstKeyIsASignature(String first) {
    build("a\n").succeeds();
    assertThat(
            pipe((first + "\na\n").getBytes(ISO_8859_1), "query", filter(), "--all", "--lines")
                .out())
        .endsWith("\nmaybe\ta\n");
  }

  @Test
  void aPasswordGetsTheWordAlone() {
    build("8846F7EAEE8FB117AD06BDD830B7586C", "--digest", "ntlm").succeeds();
    Result result =
        pipe("password\nsecret\n\nsecrét\n".getBytes(ISO_8859_1), "query", filter(), "--all");
    assertThat(result.out()).isEqualTo("maybe\nno\nno\nerror\n");
    assertThat(result.err()).contains("line 4").doesNotContain("secr");
  }

  @Test
  void eachRowOfATableGetsAnAnswerWithItsKey() {
    build("1\n").succeeds();
    Result result = query("id,name\n1,Ada\n2,Bob\n3,a,b\n,Eve\n", "--all", "--column", "id");
    result.failsWith("line 4");
    assertThat(result.out()).isEqualTo("maybe\t1\nno\t2\nerror\t3\nno\t\n");
  }

  @Test
  void theRowsOfATableThatWasNotNamedAreErrorsAndNeverNo() {
    build("1\n").succeeds();
    Result result = query("1,Ada\n2,Bob\n1\n", "--all");
    result.failsWith("--column", "--lines");
    assertThat(result.out()).isEqualTo("error\t1,Ada\nerror\t2,Bob\nmaybe\t1\n");
    query("1,Ada\n2,Bob\n1\n", "--all", "--lines").prints("no\t1,Ada\nno\t2,Bob\nmaybe\t1\n");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,name\n1,Ada\n2,Bob\n",
        "Report\nid,name\n1,Ada\n",
        "# hosts\n0.0.0.0 a.example\n"
      })
  void aTableOrBlockListThatArrivesSlowlyIsRefusedAsSoonAsItShows(String input) {
    build("1\na.example\n", "--key-type", "text").succeeds();
    Result result = stream(lineByLine(input), "query", filter(), "-v");
    result.failsWith("--lines");
    assertThat(result.out()).doesNotContain("1,Ada", "a.example");
  }

  @Test
  void aBytesKeyAndALineOfTheFilesOwnTypeAreNeverSecondGuessed() {
    build("a,b\nc,d\n", "--key-type", "bytes").succeeds();
    query("a,b\nc,d\n", "-c").prints("2\n");
    String digests = lines("%040x\tname", 3);
    build(digests, "--key-type", "hex").succeeds();
    query(digests).prints(digests);
  }

  @Test
  @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void anotherProgramCanKeepOneProcessOpen() throws Exception {
    build("a\n").succeeds();
    Process process = Shell.prepare(folder, "exec mayhap query out.mayhap --all").start();
    try (BufferedReader answers = process.inputReader(UTF_8);
        BufferedWriter questions = process.outputWriter(UTF_8)) {
      for (String answer :
          new String[] {"no\t# x", "no\t", "no\tb,c", "maybe\ta", "error\t\0", "maybe\ta"}) {
        questions.append(answer.substring(answer.indexOf('\t') + 1)).append('\n').flush();
        assertThat(answers.readLine()).isEqualTo(answer);
      }
    } finally {
      process.destroyForcibly();
    }
  }
}
