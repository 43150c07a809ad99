package io.mayhap.internal.stages;

import static io.mayhap.testing.Filters.bytes;
import static io.mayhap.testing.Filters.random;
import static io.mayhap.testing.Filters.u64;
import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FilterOptions;
import io.mayhap.options.Family;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BuildStagesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource
  void stagesInSeveralTasksGiveTheBuildersBytes(Family family) throws IOException {
    FilterOptions options = u64(family).withSeed(7).withLabel("a", "b").withFalsePositiveRate(0.01);
    long[] keys = random(50_000, 1);
    BuildStages stages = new BuildStages(options);
    LongStream.Builder hashed = LongStream.builder();
    KeyHasher hasher = stages.hasher(hashed);
    Arrays.stream(keys).forEach(hasher::add);
    long[] hashes = hashed.build().toArray();
    int count = stages.sortDistinct(hashes, hashes.length, new long[hashes.length]);
    KeyFindings found = hasher.findings();
    StagedPlan plan = stages.plan(count, found, stages.firstBits(count, found));
    var file = new ByteArrayOutputStream();
    List<RecordFile.Saved> parts = new ArrayList<>();
    for (long range = 0; range < plan.ranges(); range++) {
      parts.add(solve(plan, range, hashes));
    }
    try (StageTask last = new StageTask(0, folder)) {
      assertThat(plan.accepts(plan.assemble(last, parts, file))).isTrue();
    }
    assertThat(file.toByteArray()).isEqualTo(bytes(options, keys));
  }

  private RecordFile.Saved solve(StagedPlan plan, long range, long[] hashes) throws IOException {
    long[] own = Arrays.stream(hashes).filter(hash -> plan.rangeOf(hash) == range).toArray();
    var parts = new ByteArrayOutputStream();
    try (StageTask task = new StageTask(0, folder)) {
      task.add(own, own.length);
      long checksum = plan.solve(task, range, range + 1, parts);
      return new RecordFile.Saved(() -> new ByteArrayInputStream(parts.toByteArray()), checksum);
    }
  }
}
