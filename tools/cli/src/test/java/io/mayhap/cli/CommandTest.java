package io.mayhap.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.mayhap.FilterFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** Runs commands in this JVM, in a folder of their own. */
abstract class CommandTest {
  static final Path ROOT = Path.of(System.getProperty("mayhap.root", "../..")).toAbsolutePath();

  private static final int NOT_INSTALLED = 127;

  @TempDir Path folder;

  record Result(int status, String out, String err) {
    Result succeeds() {
      assertThat(status).as(err).isZero();
      return this;
    }

    void prints(String expected) {
      assertThat(err).isEmpty();
      assertThat(out).isEqualTo(expected);
      succeeds();
    }

    void failsWith(String... parts) {
      assertThat(err).startsWith("mayhap: ").contains(parts).doesNotContain("Exception");
      assertThat(err.lines()).hasSize(1);
      assertThat(status).isEqualTo(2);
    }
  }

  /** An argument that is an array stands for its elements. */
  static List<String> words(Object... arguments) {
    return Arrays.stream(arguments)
        .flatMap(a -> a instanceof Object[] many ? words(many).stream() : Stream.of(a.toString()))
        .toList();
  }

  static Result run(Object... arguments) {
    return pipe(new byte[0], arguments);
  }

  static Result pipe(String input, Object... arguments) {
    return pipe(input.getBytes(UTF_8), arguments);
  }

  static Result pipe(byte[] input, Object... arguments) {
    return stream(new ByteArrayInputStream(input), arguments);
  }

  static Result stream(InputStream in, Object... arguments) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var stdio = new Stdio(in, out, new PrintStream(err, true, UTF_8), false, false);
    int status = Main.run(words(arguments), stdio);
    return new Result(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  static JsonObject inspected(Path file) {
    return JsonParser.parseString(run("inspect", file, "--json").succeeds().out())
        .getAsJsonObject();
  }

  static String lines(String format, int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> String.format(format, i) + "\n")
        .collect(Collectors.joining());
  }

  Path filter() {
    return folder.resolve("out.mayhap");
  }

  Path write(String name, String text) throws IOException {
    return write(name, text.getBytes(UTF_8));
  }

  Path write(String name, byte[] bytes) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.write(file, bytes);
  }

  /** Builds a new {@link #filter} at 32 bits, so that no test meets a false positive. */
  Result build(byte[] list, Object... options) {
    filter().toFile().delete();
    return pipe(list, "build", "-o", filter(), "--bits", 32, options);
  }

  /** The same, onto the filter that is there. */
  Result rebuild(String list, Object... options) {
    return pipe(list, "build", "-o", filter(), "--bits", 32, options);
  }

  /** Asserts that the library finds these keys in {@link #filter}, and that it has no others. */
  void holdsExactly(String... keys) throws IOException {
    holds(keys);
    assertThat(FilterFile.readInfo(filter()).keys()).isEqualTo(keys.length);
  }

  void holds(String... keys) throws IOException {
    try (FilterFile opened = FilterFile.open(filter())) {
      assertThat(keys).allMatch(opened::mayContain);
    }
  }

  /** What a script prints. The test is skipped if a tool is missing, except in CI. */
  byte[] output(String script) throws IOException, InterruptedException {
    Path err = Files.createTempFile("mayhap", ".err");
    Process process =
        new ProcessBuilder("bash", "-eo", "pipefail", "-c", script)
            .directory(folder.toFile())
            .redirectError(err.toFile())
            .start();
    process.getOutputStream().close();
    byte[] bytes = process.getInputStream().readAllBytes();
    int status = process.waitFor();
    String complaint = new String(Files.readAllBytes(err), UTF_8);
    Files.delete(err);
    assumeTrue(status != NOT_INSTALLED || Boolean.getBoolean("mayhap.requireShared"));
    assertThat(status).as("%s%n%s", script, complaint).isZero();
    return bytes;
  }

  /** A file that lies outside the project. The test is skipped without it, except in CI. */
  static Path outside(String path) {
    Path file = ROOT.resolve(path);
    assumeTrue(Files.exists(file) || Boolean.getBoolean("mayhap.requireShared"), path);
    return file;
  }

  Result build(String list, Object... options) {
    return build(list.getBytes(UTF_8), options);
  }

  byte[] built(byte[] list, Object... options) throws IOException {
    build(list, options).succeeds();
    return Files.readAllBytes(filter());
  }

  byte[] built(String list, Object... options) throws IOException {
    return built(list.getBytes(UTF_8), options);
  }

  Result query(String input, Object... options) {
    return pipe(input, "query", filter(), options);
  }

  List<String> filesLeft() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).toList();
    }
  }
}
