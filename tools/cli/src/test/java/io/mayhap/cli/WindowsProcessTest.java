package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Whole processes on Windows, through mayhap.cmd and through java.exe alone. */
@EnabledOnOs(OS.WINDOWS)
@Tag("windows")
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WindowsProcessTest extends CommandTest {
  private static final String JAVA_HOME = System.getProperty("java.home");
  private static final String CMD = System.getenv("ComSpec");

  @TempDir Path elsewhere;

  private Path app = Path.of("");
  private ProcessBuilder shell = new ProcessBuilder();
  private Map<String, String> variables = Map.of();

  @BeforeEach
  void installAndBuildAFilter() throws IOException {
    app = install(elsewhere.resolve("app"));
    shell = new ProcessBuilder().directory(folder.toFile());
    variables = shell.environment();
    variables.keySet().removeAll(Shell.OPTION_VARIABLES);
    variables.keySet().removeIf(name -> name.matches("(?i)PATH|MAYHAP_.*"));
    variables.put("PATH", app.resolve("bin") + ";" + System.getenv("PATH"));
    variables.put("JAVA_HOME", JAVA_HOME);
    // An emulator now and then crashes in compiled code, and these runs are too short to need any.
    variables.put("MAYHAP_JAVA_OPTS", "-Xint");
    build("pear\n日本\nłódź\npass*\n@list\na&b|c<d>e^f\nx!y!\n5%\na \"b\"\na,b;c=d\n").succeeds();
  }

  /** As the archive is laid out, with a jar that only points to the classes under test. */
  private static Path install(Path app) throws IOException {
    Path launch = Files.createDirectories(app.resolve("libexec/launch"));
    for (String name : List.of("common.args", "serve.args", "serve-heap.args")) {
      Files.copy(ROOT.resolve("tools/launch").resolve(name), launch.resolve(name));
    }
    Files.copy(
        ROOT.resolve("tools/cli/src/archive/mayhap.cmd"),
        Files.createDirectory(app.resolve("bin")).resolve("mayhap.cmd"));
    var manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, Main.class.getName());
    manifest.getMainAttributes().putValue("Enable-Native-Access", "ALL-UNNAMED");
    manifest
        .getMainAttributes()
        .put(
            Attributes.Name.CLASS_PATH,
            Stream.of(System.getProperty("java.class.path").split(";", -1))
                .map(entry -> new File(entry).toURI().toASCIIString())
                .collect(Collectors.joining(" ")));
    Path jar = Files.createDirectory(app.resolve("lib")).resolve("mayhap-cli.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    return app;
  }

  private Process start(String line) throws IOException {
    return shell.command(CMD, "/d", "/s", "/c", '"' + line + '"').start();
  }

  private Result cmd(String line) throws Exception {
    return finish(start(line), "");
  }

  private static Result finish(Process process, String input) throws Exception {
    try (OutputStream in = process.getOutputStream()) {
      in.write(input.getBytes(UTF_8));
    }
    String out = rest(process.inputReader(UTF_8));
    String err = rest(process.errorReader(UTF_8));
    return new Result(process.waitFor(), out, err);
  }

  private static String rest(BufferedReader reader) throws IOException {
    var text = new StringWriter();
    reader.transferTo(text);
    return text.toString();
  }

  private String java() {
    return "\"%s\\bin\\java.exe\" -Xint".formatted(JAVA_HOME);
  }

  private String javaJar(String options) {
    return "%s %s -jar \"%s\\lib\\mayhap-cli.jar\"".formatted(java(), options, app);
  }

  @Test
  void theStatusIsTheToolsWithTheDefaultOptions() throws Exception {
    variables.remove("MAYHAP_JAVA_OPTS");
    assertThat(cmd("mayhap query out.mayhap plum")).isEqualTo(new Result(1, "", ""));
    cmd("mayhap query missing.mayhap pear").failsWith("no such file");
    assertThat(cmd(javaJar("-Dmayhap.statusBase=80") + " query out.mayhap plum").status())
        .isEqualTo(81);
  }

  @Test
  void keysArriveAsTheyWereWritten() throws Exception {
    write("password", "");
    write("list", "plum");
    String query =
        " query out.mayhap 日本 łódź pass* @list \"a&b|c<d>e^f\" x!y! \"a \"\"b\"\"\" a,b;c=d -c";
    cmd("mayhap" + query).prints("8\n");
    cmd(javaJar("") + query).prints("8\n");
  }

  @Test
  void aKeyThatCmdCutsIsAnErrorAndItsRestIsNotRun() throws Exception {
    String line = "mayhap.cmd query out.mayhap a&md ran";
    // Wine's cmd.exe lacks this variable.
    variables.put("CMDCMDLINE", CMD + " /d /s /c \"" + line + '"');
    cmd(line).failsWith("standard input");
    assertThat(filesLeft()).containsExactly("out.mayhap");
  }

  @Test
  void aKeyThatOnlyTheLauncherWouldCutIsAnError() throws Exception {
    write("script.cmd", "@mayhap query out.mayhap a^^b\r\n");
    cmd(".\\script.cmd").failsWith("standard input");
  }

  @Test
  void aBuildExpandsWildcardsAndHonoursMemory() throws Exception {
    write("日本.txt", "ada\n");
    write("b.txt", "bob\n");
    variables.put("_JAVA_OPTIONS", "-Xmx1g -XX:+PrintCommandLineFlags");
    Result built = cmd("mayhap build *.txt -o out.mayhap --memory 256M").succeeds();
    assertThat(built.err()).contains("-XX:MaxHeapSize=" + (188 << 20));
    assertThat(built.out()).isEmpty();
    holdsExactly("ada", "bob");
  }

  @Test
  void itRunsFromAFolderOfAnyName() throws Exception {
    Path odd = install(elsewhere.resolve("R&D (x86) hi! 日本ł"));
    cmd("\"" + odd + "\\bin\\mayhap.cmd\" query out.mayhap pear").prints("pear\n");
  }

  @Test
  void aJvmThatDoesNotRunTheToolIsAFailure() throws Exception {
    variables.put("MAYHAP_JAVA_OPTS", "-Xint -XX:+NoSuchFlag -Da=b|c&d");
    ProcessTest.assertGivesNoAnswer(cmd("mayhap query out.mayhap pear"), "status 1");
    variables.put("MAYHAP_JAVA_OPTS", "-Xint --dry-run");
    variables.put("ERRORLEVEL", "81");
    ProcessTest.assertGivesNoAnswer(cmd("mayhap query out.mayhap pear"), "status 0");
  }

  @Test
  void aCrashIsAFailureAndLeavesThePasswordNowhere() throws Exception {
    variables.put(
        "MAYHAP_JAVA_OPTS",
        "-Xint -XX:+UnlockDiagnosticVMOptions -XX:AbortVMOnException=java.nio.file.NoSuchFileException");
    Result result = cmd("mayhap query missing hunter2");
    ProcessTest.assertGivesNoAnswer(result, "before the command was done");
    assertThat(result.err()).doesNotContain("hunter2");
    assertThat(filesLeft()).containsExactly("out.mayhap");
  }

  @Test
  void javaIsLookedForInOrderAndNeverInTheCurrentFolder() throws Exception {
    write("old/release", "JAVA_VERSION=\"17.0.15\"\r\n");
    Files.copy(Path.of(CMD), write("old/bin/x", "").resolveSibling("java.exe"));
    Files.copy(Path.of(CMD), folder.resolve("java.exe"));
    variables.put("JAVA_HOME", folder.resolve("old").toString());
    String path = variables.put("PATH", app.resolve("bin").toString());
    cmd("mayhap -V").failsWith("found no Java 21");

    variables.put("PATH", JAVA_HOME + "\\bin;" + path);
    variables.put("MAYHAP_JDK", "none");
    cmd("mayhap -V").failsWith("found no Java 21");
    variables.remove("MAYHAP_JDK");
    cmd("mayhap query out.mayhap pear").prints("pear\n");

    variables.put("MAYHAP_JDK", JAVA_HOME);
    Files.createDirectory(app.resolve("runtime"));
    cmd("mayhap -V").failsWith("found no Java 21");
  }

  @Test
  void aQueryEndsQuietlyWhenItsReaderHasGone() throws Exception {
    Process process = start("mayhap query out.mayhap");
    process.getInputStream().close();
    try (BufferedWriter questions = process.outputWriter(UTF_8)) {
      questions.append("pear\n");
    }
    assertThat(rest(process.errorReader(UTF_8))).isEmpty();
    assertThat(process.waitFor()).isZero();
  }

  @Test
  void aJvmThatIsKilledIsAFailure() throws Exception {
    Process launcher = start("mayhap query out.mayhap");
    answeringJvm(launcher).destroyForcibly();
    ProcessTest.assertGivesNoAnswer(finish(launcher, ""), "status 1");
  }

  private static ProcessHandle answeringJvm(Process launcher) throws IOException {
    launcher.outputWriter(UTF_8).append("日本\r\n").flush();
    assertThat(launcher.inputReader(UTF_8).readLine()).isEqualTo("日本");
    return jvmOf(launcher);
  }

  private static ProcessHandle jvmOf(Process launcher) {
    return launcher
        .children()
        .filter(child -> child.info().command().orElse("").endsWith("java.exe"))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void aServerHasItsOwnOptionsAndEndsWithItsLauncher() throws Exception {
    variables.put("MAYHAP_JAVA_OPTS", "-Xint -XX:+PrintCommandLineFlags");
    Process launcher = start("mayhap serve fruit=\"" + filter() + "\" --port 0");
    BufferedReader log = launcher.errorReader(UTF_8);
    assertThat(log.readLine()).contains("+ExitOnOutOfMemoryError");
    ProcessHandle jvm = jvmOf(launcher);
    try {
      // Java 24 warns of Netty's use of Unsafe.
      assertThat(log.lines().filter(line -> !line.startsWith("WARNING")).findFirst().orElseThrow())
          .startsWith("serving fruit on 127.0.0.1:");
      launcher.toHandle().destroyForcibly();
      jvm.onExit().get(1, TimeUnit.MINUTES);
    } finally {
      jvm.destroyForcibly();
    }
  }

  @Test
  void aShellsPipeIsKnownByItsCaller() throws Exception {
    shell.command(CMD, "/c", CMD, "/c", "mayhap", "query", "out.mayhap");
    finish(shell.start(), "?? \r\n").failsWith("code page");
    shell.command().addAll(List.of("--encoding", "UTF-8"));
    assertThat(finish(shell.start(), "?? \r\n")).isEqualTo(new Result(1, "", ""));
  }

  @Test
  void whatIsTypedAtAConsoleArrivesInUnicode() throws Exception {
    // The tool finds its arguments after its own name.
    String query =
        "%s -cp \"%s\\lib\\mayhap-cli.jar\" --enable-native-access=ALL-UNNAMED %s %s query out.mayhap"
            .formatted(java(), app, Typist.class.getName(), Main.class.getName());
    write("keys", "łódź\r日本\r\032\r");
    cmd(query).prints("łódź\n日本\n");
    write("keys", "łódź\r");
    assertThat(cmd(query + " --secret").succeeds().out()).startsWith("It may be in the list");
  }
}
