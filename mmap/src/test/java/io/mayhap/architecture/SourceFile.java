package io.mayhap.architecture;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One main source of any module, and the project's packages that its code names. */
record SourceFile(String module, String packageName, String className, Set<String> uses) {
  private static final Path ROOT = Path.of(System.getProperty("mayhap.root"));
  private static final Pattern PACKAGE = Pattern.compile("(?m)^package ([\\w.]+);");
  private static final Pattern COMMENT_LINE = Pattern.compile("(?m)^\\s*(/\\*|\\*|//).*");
  private static final Pattern PACKAGE_OF_A_NAME =
      Pattern.compile("\\bio\\.mayhap(\\.[a-z]\\w*)*(?=\\.[A-Z*])");
  private static final Pattern MODULE = Pattern.compile("(?<=<module>)[^<]+");
  private static final Pattern EXPORTED_TO_A_TOOL =
      Pattern.compile("(?<=exports )[\\w.]+(?= to[^;]*io\\.mayhap\\.(lists|serve|cli)\\b)");

  /** The sources of every module that the root pom names, in any profile. */
  static List<SourceFile> all() throws IOException {
    List<SourceFile> all = new ArrayList<>();
    for (String module : modules()) {
      Path folder = ROOT.resolve(module).resolve("src/main/java");
      try (Stream<Path> files = Files.exists(folder) ? Files.walk(folder) : Stream.empty()) {
        for (Path file : files.toList()) {
          String name = file.getFileName().toString();
          if (name.endsWith(".java") && !name.endsWith("-info.java")) {
            all.add(parse(module, name.replace(".java", ""), Files.readString(file)));
          }
        }
      }
    }
    return all;
  }

  static Set<String> packagesExportedToTools() throws IOException {
    Set<String> packages = new TreeSet<>();
    for (String module : modules()) {
      Path descriptor = ROOT.resolve(module).resolve("src/main/java/module-info.java");
      if (Files.exists(descriptor)) {
        packages.addAll(matches(EXPORTED_TO_A_TOOL, Files.readString(descriptor)));
      }
    }
    return packages;
  }

  private static Set<String> modules() throws IOException {
    return matches(MODULE, Files.readString(ROOT.resolve("pom.xml")));
  }

  static SourceFile parse(String module, String className, String text) {
    String code = COMMENT_LINE.matcher(text).replaceAll("");
    String packageName = PACKAGE.matcher(code).results().findFirst().orElseThrow().group(1);
    Set<String> uses = matches(PACKAGE_OF_A_NAME, code);
    uses.remove(packageName);
    return new SourceFile(module, packageName, className, uses);
  }

  private static Set<String> matches(Pattern pattern, String text) {
    return pattern
        .matcher(text)
        .results()
        .map(MatchResult::group)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  @Override
  public String toString() {
    return packageName + "." + className;
  }
}
