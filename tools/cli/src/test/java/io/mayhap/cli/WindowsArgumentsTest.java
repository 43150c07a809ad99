package io.mayhap.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is made of the text that Windows and cmd.exe hand over. It needs no Windows. */
class WindowsArgumentsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          "a b c"  d\te     ; [a b c, d, e]
          "ab\\"c" "\\\\" d ; [ab"c, \\, d]
          a\\\\\\b C:\\d\\  ; [a\\\\\\b, C:\\d\\]
          a\\\\\\"b c       ; [a\\"b, c]
          "a""b" "" c       ; [a"b, , c]
          --label x="a b"   ; [--label, x=a b]
          日本 pass* @file  ; [日本, pass*, @file]
          """)
  void aLineIsSplitAsOtherProgramsSplitIt(String line, String arguments) {
    assertThat(WindowsArguments.split(line)).hasToString(arguments);
  }

  @Test
  void anyArgumentsSurviveTheUsualQuoting() {
    var random = new Random(1);
    for (int round = 0; round < 5000; round++) {
      List<String> arguments = Stream.generate(() -> awkward(random)).limit(3).toList();
      String line =
          arguments.stream()
              .map(text -> text.replaceAll("(\\\\*)\"", "$1$1\\\\\"").replaceAll("\\\\+$", "$0$0"))
              .collect(Collectors.joining("\" \"", "\"", "\""));
      assertThat(WindowsArguments.split(line)).as(line).isEqualTo(arguments);
    }
  }

  private static String awkward(Random random) {
    return random
        .ints(random.nextInt(6), 0, 6)
        .mapToObj(i -> "a \t\"\\ł".substring(i, i + 1))
        .collect(Collectors.joining());
  }

  @ParameterizedTest
  @ValueSource(strings = {"3\"", "{\"id\":1}", "say\"hi\"", "\"a\"b", "\"DOMAIN\\\""})
  void quotesThatWouldBeLostAreAnError(String key) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> WindowsArguments.split("query f " + key))
        .withMessageContainingAll("argument 3", "standard input");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "java -jar m.jar",
        "\"C:\\Program Files\\java.exe\" -Da\"b c\" @options -jar -Xint \"a b\\m.jar\"",
        "java -cp lib\\* io.mayhap.cli.Main",
        "java -p lib -m io.mayhap.cli/io.mayhap.cli.Main"
      })
  void theToolsArgumentsAreFoundAfterJavas(String start) {
    assertThat(WindowsArguments.ofJava(start + " query ł -jar *", List.of("garbled")))
        .containsExactly("query", "ł", "-jar", "*");
  }

  @Test
  void whereTheyCannotBeFoundOnlyThoseThatJavaCannotHaveChangedAreTaken() {
    List<String> given = List.of("query", "l");
    assertThat(WindowsArguments.ofJava("java @all query l", given)).isEqualTo(given);
    for (String key : List.of("ł", "?", "*")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> WindowsArguments.ofJava("java @all query " + key, given))
          .withMessageContaining("standard input");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          /c ""C:\\a & b\\mayhap.cmd" query f a&b"         ; true
          /c C:\\bin\\mayhap.cmd query f a^b               ; true
          /C mayhap query f a>b                            ; true
          /c mayhap query f &b                             ; true
          /c mayhap query f >b                             ; true
          /d /s /c "mayhap query f pass&"                  ; true
          /c "C:\\a b\\MAYHAP.CMD" query f %OS%            ; true
          /S /D /c" mayhap query f a&b"                    ; true
          /c ""C:\\a & b\\mayhap.cmd" query f "a&b^" 5%"   ; false
          /S /D /c" mayhap query f a 1>out 2>&1"           ; false
          /c "mayhap query f <keys >nul && echo a&b"       ; false
          /c mayhap query f a > %TEMP%\\out                ; false
          /c nightly.cmd mayhap a&b                        ; false
          /k mayhap query f a&b                            ; false
          ''                                               ; false
          """)
  void aCallerThatLeftSyntaxUnquotedIsNoticed(String options, boolean isCareless) {
    var launcher = new BatchLauncher(Map.of("MAYHAP_SHELL_LINE", "C:\\cmd.exe " + options));
    assertThat(launcher.wasCalledCarelessly()).isEqualTo(isCareless);
  }

  @ParameterizedTest
  @CsvSource({"a&b, a", "a^b, ab", "a>b, a", "a^^b, \"a^^b\""})
  void anArgumentThatTheLauncherCouldNotKeepIsAnError(String word, String whole) {
    var launcher = new BatchLauncher(Map.of("MAYHAP_WORD1", word, "MAYHAP_ARGUMENTS", whole));
    assertThatIllegalArgumentException()
        .isThrownBy(launcher::arguments)
        .withMessageContaining("standard input");
  }
}
