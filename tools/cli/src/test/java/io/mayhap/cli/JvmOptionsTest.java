package io.mayhap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The launcher's options for the JVM give way to the user's. */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class JvmOptionsTest extends ProcessTest {
  private static final String SHOW_FLAGS = "JAVA_TOOL_OPTIONS+=' -XX:+PrintCommandLineFlags' ";

  @BeforeEach
  void buildAFilter() {
    build("hunter2\n").succeeds();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          JAVA_TOOL_OPTIONS=-XX:+UseG1GC                       | -XX:+UseG1GC
          JDK_JAVA_OPTIONS='-Da="b c" "-XX:+UseParallelGC"'    | -XX:+UseParallelGC
          _JAVA_OPTIONS=-XX:+UseG1GC                           | -XX:+UseG1GC
          MAYHAP_JAVA_OPTS=-XX:+UseParallelGC                  | -XX:+UseParallelGC
          JDK_JAVA_OPTIONS='"@my arguments"'                   | -XX:+UseG1GC
          JAVA_TOOL_OPTIONS=-XX:Flags=flags                    | -XX:+UseParallelGC
          MAYHAP_JAVA_OPTS=-Duser=ann@example.org              | -XX:MaxRAMPercentage=60.0
          JAVA_TOOL_OPTIONS=-Xmx24m                            | -XX:MaxHeapSize=25165824
          JAVA_TOOL_OPTIONS=-Xmn4m                             | -XX:NewSize=4194304
          JDK_JAVA_OPTIONS=-XX:MaxRAMPercentage=10             | -XX:MaxRAMPercentage=10.0
          JAVA_TOOL_OPTIONS=-Xshare:auto                       | -XX:+UseSerialGC
          """)
  void whatTheEnvironmentChoseIsUsed(String setting, String flag) throws Exception {
    write("my arguments", "# Bob's options\n-XX:VMOptionsFile=options\n");
    write("options", "-XX:+UseG1GC\r\n");
    write("flags", "+UseParallelGC\n");
    Result result =
        shell("export " + setting + "; " + SHOW_FLAGS + "mayhap query out.mayhap hunter2");
    assertThat(result.succeeds().out()).isEqualTo("hunter2\n");
    assertThat(flagsInUse(result)).contains(flag);
    assertThat(result.err()).doesNotContain("warning");
  }

  @ParameterizedTest
  @CsvSource({"MAYHAP_JAVA_OPTS", "_JAVA_OPTIONS"})
  void theMemoryOptionOverridesTheEnvironmentsHeap(String variable) throws Exception {
    Result result =
        shell(
            "echo a | %s='-Xms1g -Xmx2g' %s mayhap build -o new --memory 256M"
                .formatted(variable, SHOW_FLAGS));
    assertThat(flagsInUse(result.succeeds())).contains("-XX:MaxHeapSize=" + (188 << 20));
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "2, 1"})
  void onlyA64BitJvmIsToldToCompressPointers(int elfClass, int times) throws Exception {
    shell(
            """
            mkdir -p jdk/{bin,lib}; echo 'JAVA_VERSION="21"' >jdk/release
            printf '\\177ELF\\%s\\1\\1\\0' >jdk/lib/libjava.so
            printf '#!/bin/sh\\necho "$@" >&9; exit 82\\n' >jdk/bin/java; chmod +x jdk/bin/java
            MAYHAP_JDK=jdk mayhap | grep MaxRAMPercentage | grep UseCompressedOops | wc -l
            """
                .formatted(elfClass))
        .prints(times + "\n");
  }

  @Test
  void theJvmsLogsStayOutOfTheAnswers() throws Exception {
    Result result = shell("_JAVA_OPTIONS=-Xlog:gc:stdout mayhap query out.mayhap other");
    assertThat(result.err()).contains("Using Serial");
    assertThat(result.out()).isEmpty();
    assertThat(result.status()).isEqualTo(1);
  }

  /** The JVM also echoes the variables, which proves nothing. */
  private static String flagsInUse(Result result) {
    return result.err().lines().filter(line -> line.startsWith("-XX:")).findFirst().orElseThrow();
  }
}
