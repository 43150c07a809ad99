package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Text that a shell of Windows may have changed gets no answer. */
class ShellPipeTest extends CommandTest {
  private Result from(String caller, String text, Object... arguments) {
    return stream(
        ShellPipe.from(caller, new ByteArrayInputStream(text.getBytes(UTF_8))), arguments);
  }

  @Test
  void windowsPowerShellsQuestionMarksAreNeitherBuiltNorAsked() {
    String piped = lines("key%d\r", 20_000) + "??\r\n";
    from("powershell.exe", piped, "build", "-o", filter()).failsWith("$OutputEncoding");
    from("pwsh.exe", piped, "build", "-o", filter()).succeeds();
    from("powershell.exe", "??\r\n", "query", filter()).failsWith("$OutputEncoding");
    from("powershell_ise.exe", "??\r\n", "query", filter()).failsWith("Get-Content -Encoding");
    from("powershell.exe", "\uFEFFkey7\r\n", "query", filter()).prints("key7\n");
  }

  @Test
  void onlyUtf8TurnsTheRefusalsOff() {
    assertThat(ShellPipe.isVouchedFor(List.of("build", "--encoding", "UTF-8", "-"))).isTrue();
    assertThat(ShellPipe.isVouchedFor(List.of("query", "f", "--encoding=utf8"))).isTrue();
    assertThat(ShellPipe.isVouchedFor(List.of("build", "--encoding", "windows-1252"))).isFalse();
    assertThat(ShellPipe.isVouchedFor(List.of("build", "utf-8"))).isFalse();
  }

  @Test
  void echosQuestionMarksAreRefusedAndAFilesAreNot() {
    from("cmd.exe", "why?\r\npear\r\n", "build", "-o", filter()).succeeds();
    from("cmd.exe", "?? \r\n", "query", filter()).failsWith("code page");
    from("cmd.exe", "pear \r\n", "query", filter(), "-c").prints("1\n");
  }

  @Test
  void echosSpaceIsRefusedWhereItWouldChangeTheKey() {
    build("F3BBBD66A63D4BF1747940578EC3D0103530E21D", "--digest", "sha1").succeeds();
    from("cmd.exe", "hunter2 \r\n", "query", filter()).failsWith("space before the |");
    from("cmd.exe", "hunter2 \r\nother \r\n", "query", filter()).failsWith("no brackets");
    from("cmd.exe", "hunter2\r\nother \r\n", "query", filter(), "-c").prints("1\n");
    from("cmd.exe", "hunter2\r\n", "query", filter(), "-c").prints("1\n");
  }
}
