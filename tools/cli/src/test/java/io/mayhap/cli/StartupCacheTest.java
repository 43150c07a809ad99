package io.mayhap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Both launchers have the same code for the cache, so these damage the archive's own copy. */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class StartupCacheTest extends ProcessTest {
  private static final String TOOLS =
      """
      query() { app/bin/mayhap query out.mayhap hunter2; }
      is_used() { MAYHAP_JAVA_OPTS=-Xlog:class+load query 2>&1 | grep -c 'cli.Launcher source: shared'; }
      overwrite() { dd of="$cache" bs=1 seek="$1" conv=notrunc status=none; }
      """;

  @BeforeEach
  void buildAFilter() {
    build("hunter2\n").succeeds();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        ": >$cache",
        "truncate -s 9000000 $cache",
        "echo junk | overwrite 40",
        // A JVM that trusted this would look for another command, and fail.
        "for at in $(grep -abo 'query' $cache | cut -d: -f1); do printf x | overwrite $at; done",
        "rm app/lib; mkdir app/lib; cp $jars/*.jar app/lib"
      })
  void aCacheThatIsDamagedOrAnotherJarsIsNotUsed(String damage) throws Exception {
    // The marker keeps an empty cache from being made again, which is slow.
    withArchive(TOOLS + damage + "; touch $cache.tried; query").prints("hunter2\n");
  }

  @Test
  void anEmptyCacheIsMadeAgainWhateverTheEnvironmentsOptions() throws Exception {
    withArchive(
            TOOLS
                + """
                : >$cache; touch -d '2 hours ago' $cache.tried
                JAVA_TOOL_OPTIONS=-XX:+UseZGC query 2>/dev/null; is_used; ls ${cache%/*} | wc -l
                """)
        .prints("hunter2\n1\n1\n");
  }

  @Test
  @EnabledForJreRange(maxVersion = 24)
  void damagedObjectsAtTheEndOfAnArchiveAreLeftOut() throws Exception {
    withArchive(TOOLS + "echo junk | overwrite $(($(wc -c <$cache) - 200000)); query")
        .prints("hunter2\n");
  }

  @Test
  @EnabledForJreRange(minVersion = 25)
  void aCacheThatStopsTheJvmIsNamed() throws Exception {
    // The JVM reads the objects at the end too late to go on without them.
    Result result =
        withArchive(TOOLS + "echo junk | overwrite $(($(wc -c <$cache) - 200000)); query");
    assertGivesNoAnswer(result, "delete the start-up cache", "caches/mayhap/", ".aot");
  }

  @Test
  void aSoundCacheThatTheOptionsRuleOutIsKept() throws Exception {
    withArchive(
            TOOLS
                + """
                touch -d '2 hours ago' $cache; MAYHAP_JAVA_OPTS=-XX:+UseZGC query
                find $cache -mmin +60 | wc -l; is_used
                """)
        .prints("hunter2\n1\n1\n");
  }

  @Test
  void theToolWorksWhereNoCacheCanBeWritten() throws Exception {
    withArchive(TOOLS + "XDG_CACHE_HOME=$PWD/out.mayhap query").prints("hunter2\n");
  }

  @Test
  @EnabledForJreRange(minVersion = 25, disabledReason = "a class-data archive never holds any")
  void theCacheHoldsNoCodeForOneKindOfProcessor() throws Exception {
    Result result =
        shell(
            "MAYHAP_JAVA_OPTS='-XX:+AOTAdapterCaching -Xlog:aot+codecache+init=debug'"
                + " mayhap query out.mayhap hunter2");
    assertThat(result.succeeds().err()).contains("AOT Code Cache is empty");
  }
}
