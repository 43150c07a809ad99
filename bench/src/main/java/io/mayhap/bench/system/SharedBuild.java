package io.mayhap.bench.system;

import io.mayhap.bench.filters.Cache;
import io.mayhap.bench.filters.Holdings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** One build of a shared filter in a capped heap: its file, and the process's peak memory. */
public record SharedBuild(long fileBytes, long peakBytes) {
  private static final List<String> HEAP_CAP = List.of("-Xmx384m", "-XX:+UseSerialGC");

  /** Measures in a new JVM. */
  public static SharedBuild of(Holdings of) throws IOException {
    return Jvm.await(
        Jvm.start(HEAP_CAP, SharedBuild.class, of.members(), of.keys(), of.each(), of.sets()),
        SharedBuild.class);
  }

  /** Takes the four numbers of {@link Holdings}. */
  public static void main(String[] args) throws IOException {
    int[] numbers = Arrays.stream(args).mapToInt(Integer::parseInt).toArray();
    Path file = Cache.folder().resolve("shared-build.mayhap");
    new Holdings(numbers[0], numbers[1], numbers[2], numbers[3]).write(file);
    Jvm.reply(new SharedBuild(Files.size(file), Proc.status("VmHWM")));
    Files.delete(file);
  }
}
