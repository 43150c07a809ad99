package io.mayhap.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs each page's Java blocks as one program. {@code expression; // value} must give that value.
 */
class DocsSnippetsTest {
  private static final Path ROOT = Path.of(System.getProperty("mayhap.root"));
  private static final Pattern BLOCK = Pattern.compile("(?s)```java\n(.*?)```");
  private static final Pattern CLAIM = Pattern.compile("(?m)^ *(.+); // (.+)$");
  private static final String START =
      """
      import io.mayhap.*;
      import io.mayhap.lists.*;
      import io.mayhap.options.*;
      import java.io.*;
      import java.nio.*;
      import java.nio.charset.*;
      import java.nio.file.*;
      import java.time.*;
      import java.util.*;
      import java.util.function.*;
      import java.util.stream.*;
      import net.openhft.chronicle.bytes.Bytes;
      import org.agrona.concurrent.UnsafeBuffer;

      class Page {
      public static void main(String[] arguments) throws Exception {
      """;

  /** Spark's page needs Spark, and is left to that module. */
  static List<Path> pages() throws IOException {
    List<Path> pages = new ArrayList<>();
    try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
      for (Path page : Stream.concat(Stream.of(ROOT.resolve("README.md")), docs).toList()) {
        if (page.toString().endsWith(".md")
            && !page.endsWith("spark.md")
            && !code(page).isEmpty()) {
          pages.add(page);
        }
      }
    }
    return pages;
  }

  private static String code(Path page) throws IOException {
    return BLOCK
        .matcher(Files.readString(page))
        .results()
        .map(block -> block.group(1))
        .collect(joining());
  }

  @ParameterizedTest
  @MethodSource("pages")
  void theJavaOnAPageDoesWhatItSays(Path page, @TempDir Path folder) throws Exception {
    String code = code(page);
    String printing = CLAIM.matcher(code).replaceAll("System.out.println(\"= \" + ($1));");
    Path source = Files.writeString(folder.resolve("Page.java"), START + printing + "}}");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED",
                "-Dchronicle.analytics.disable=true",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                source.toString())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    assertThat(output.lines().filter(line -> line.startsWith("= ")))
        .isNotEmpty()
        .isEqualTo(CLAIM.matcher(code).results().map(claim -> "= " + claim.group(2)).toList());
  }
}
