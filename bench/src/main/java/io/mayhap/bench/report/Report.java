package io.mayhap.bench.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.sun.management.OperatingSystemMXBean;
import io.mayhap.bench.report.Section.Target;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The program behind {@code bench/run}. Its working folder is {@code bench}. */
public final class Report {
  private static final Docs DOCS = new Docs(Path.of(".."));

  private Report() {}

  /** Takes an effort, {@code --resume}, {@code --targets} and groups, all optional. */
  public static void main(String[] args) throws IOException {
    Locale.setDefault(Locale.ROOT);
    List<String> words = new ArrayList<>(List.of(args));
    boolean resume = words.remove("--resume");
    boolean onlyTargets = words.remove("--targets");
    Effort effort = take(words, Effort.class).stream().findFirst().orElse(Effort.QUICK);
    Set<Group> groups = take(words, Group.class);
    if (!words.isEmpty()) {
      System.err.printf(
          "usage: bench/run [quick|full|smoke] [--resume] [--targets] [GROUP...]%n"
              + "       bench/run jmh [JMH ARGUMENT...]%n"
              + "       bench/run beside CHECKOUT [JMH ARGUMENT...]%ngroups: %s%n",
          List.of(Group.values()));
      System.exit(2);
    }
    Path results = Files.createDirectories(Path.of("target", "results", word(effort)));
    Docs docs = effort == Effort.SMOKE ? DOCS.copyTo(results) : DOCS;
    List<Target> targets = new ArrayList<>();
    for (Group group : groups.isEmpty() ? EnumSet.complementOf(EnumSet.of(Group.SCALE)) : groups) {
      Path folder = results.resolve(word(group));
      if (!resume && Files.exists(folder)) {
        MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
      }
      long start = System.nanoTime();
      Section section = group.measure(new Lab(effort, Files.createDirectories(folder)));
      section.cite("From `bench/run %s %s` on %s.".formatted(word(effort), group, machine()));
      if (!onlyTargets) {
        docs.write(section);
      }
      targets.addAll(section.targets);
      System.out.printf("%s took %.0f s%n", group, (System.nanoTime() - start) / 1e9);
    }
    print(targets);
  }

  /** They come last, where the names of the result files do not scroll them away. */
  private static void print(List<Target> targets) {
    if (!targets.isEmpty()) {
      System.out.println();
      targets.forEach(target -> System.out.println(target.line()));
      long met = targets.stream().filter(Target::isMet).count();
      System.out.printf("%d of %d targets met%n", met, targets.size());
    }
  }

  /** Removes the words that name a constant of the type, and returns those constants. */
  private static <E extends Enum<E>> Set<E> take(List<String> words, Class<E> type) {
    Set<E> named = EnumSet.allOf(type);
    named.removeIf(constant -> !words.remove(word(constant)));
    return named;
  }

  private static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private static String machine() throws IOException {
    var lscpu = new ProcessBuilder("env", "LC_ALL=C", "lscpu").start();
    String cpu = new String(lscpu.getInputStream().readAllBytes(), UTF_8);
    var system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
    return "%d cores of %s (%s; L2 %s, L3 %s), %d GiB, %s, %s %s"
        .formatted(
            system.getAvailableProcessors(),
            field(cpu, "Model name"),
            system.getArch(),
            field(cpu, "L2 cache"),
            field(cpu, "L3 cache"),
            system.getTotalMemorySize() >> 30,
            system.getName(),
            System.getProperty("java.vendor"),
            Runtime.version());
  }

  private static String field(String lscpu, String name) {
    var matcher =
        Pattern.compile("(?m)^" + name + ": +(.*?)( \\(\\d+ instances?\\))?$").matcher(lscpu);
    return matcher.find() ? matcher.group(1) : "unknown";
  }
}
