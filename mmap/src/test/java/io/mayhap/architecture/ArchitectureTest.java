package io.mayhap.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** The shape that docs/developing.md describes, over the main sources of all modules. */
class ArchitectureTest {
  private static final Set<String> API =
      Set.of(
          "io.mayhap",
          "io.mayhap.options",
          "io.mayhap.format",
          "io.mayhap.lists",
          "io.mayhap.lists.options",
          "io.mayhap.lists.results",
          "io.mayhap.serve");
  private static final String SPARKS_SEAM = "io.mayhap.internal.stages";
  private static final Set<String> LIBRARIES = Set.of("format-spec", "core", "mmap", "tools/lists");

  private final List<SourceFile> sources = SourceFile.all();

  ArchitectureTest() throws IOException {
    assertThat(sources)
        .map(SourceFile::module)
        .containsAll(LIBRARIES)
        .contains("tools/cli", "tools/spark");
  }

  /** The packages that depend on themselves through others. */
  private static Set<String> inCycles(List<SourceFile> sources) {
    Map<String, Set<String>> uses = new HashMap<>();
    sources.forEach(
        source ->
            uses.computeIfAbsent(source.packageName(), unused -> new TreeSet<>())
                .addAll(source.uses()));
    Set<String> cyclic = new TreeSet<>();
    for (String start : uses.keySet()) {
      Set<String> reached = new HashSet<>();
      Deque<String> next = new ArrayDeque<>(uses.get(start));
      while (!next.isEmpty()) {
        String used = next.pop();
        if (reached.add(used)) {
          next.addAll(uses.getOrDefault(used, Set.of()));
        }
      }
      if (reached.contains(start)) {
        cyclic.add(start);
      }
    }
    return cyclic;
  }

  @Test
  void packagesDependOnEachOtherInOneDirectionOnly() {
    assertThat(inCycles(sources)).as("packages in a cycle").isEmpty();
  }

  @Test
  void aCycleIsFoundThroughImportsAndFullNamesButNotThroughComments() {
    List<SourceFile> ring =
        List.of(
            SourceFile.parse("m", "A", "package io.mayhap;\nimport static io.mayhap.b.B.c;"),
            SourceFile.parse("m", "B", "package io.mayhap.b;\nimport io.mayhap.c.*;"),
            SourceFile.parse(
                "m", "C", "package io.mayhap.c;\nclass C { io.mayhap.A a; io.mayhap.d.D d; }"),
            SourceFile.parse("m", "D", "package io.mayhap.d;\n/** See {@link io.mayhap.A}. */"));
    assertThat(inCycles(ring)).containsExactly("io.mayhap", "io.mayhap.b", "io.mayhap.c");
  }

  @Test
  void aLibrarysPackageIsApiOrSaysThatItIsInternal() {
    assertThat(sources)
        .filteredOn(source -> LIBRARIES.contains(source.module()))
        .allMatch(
            source ->
                API.contains(source.packageName())
                    || List.of(source.packageName().split("\\.")).contains("internal"));
  }

  /** Spark is no module, so it is told by this test, and not by the compiler, what it may use. */
  @Test
  void theToolsUseOnlyTheApiAndWhatIsExportedToThem() throws IOException {
    Map<String, String> moduleOf = new HashMap<>();
    sources.forEach(source -> moduleOf.put(source.packageName(), source.module()));
    Set<String> exported = SourceFile.packagesExportedToTools();
    List<String> forbidden = new ArrayList<>();
    for (SourceFile source : sources) {
      for (String used : source.uses()) {
        boolean isAllowed =
            !source.module().startsWith("tools/")
                || API.contains(used)
                || exported.contains(used)
                || source.module().equals(moduleOf.get(used))
                || (source.module().equals("tools/spark") && used.equals(SPARKS_SEAM));
        if (!isAllowed) {
          forbidden.add(source + " uses " + used);
        }
      }
    }
    assertThat(forbidden).isEmpty();
  }
}
