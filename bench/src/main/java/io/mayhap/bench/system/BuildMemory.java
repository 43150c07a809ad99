package io.mayhap.bench.system;

import io.mayhap.bench.filters.Contender;
import io.mayhap.bench.filters.Keys;
import java.io.IOException;
import java.util.List;

/** How far one build raises the resident memory of a process that already holds the keys. */
public record BuildMemory(long peakBytes) {
  /** Measures in a new JVM. */
  public static BuildMemory of(Contender filter, int keys) throws IOException {
    return Jvm.await(Jvm.start(List.of(), BuildMemory.class, filter, keys), BuildMemory.class);
  }

  /** Takes a contender and a number of keys. */
  public static void main(String[] args) throws IOException {
    var adapter = Contender.valueOf(args[0]).adapter();
    long[] keys = Keys.members(Integer.parseInt(args[1])).toArray();
    long before = Proc.status("VmRSS");
    adapter.build(keys, Runtime.getRuntime().availableProcessors());
    Jvm.reply(new BuildMemory(Proc.status("VmHWM") - before));
  }
}
