package io.mayhap.vectors;

import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.vectors.LoaderFuzzer.Repair;
import io.mayhap.vectors.kit.Kit;
import io.mayhap.vectors.plain.Rule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Replays what the fuzzer has found, so that neither its findings nor its harness can rot. */
class FuzzCorpusTest {
  @Test
  void theReadersAgreeOnEveryInputOfTheCorpus() throws IOException {
    Set<Rule> broken = new HashSet<>();
    for (Path input : Kit.list(Path.of("fuzz-corpus"), "")) {
      try {
        broken.add(LoaderFuzzer.run(Files.readAllBytes(input)));
      } catch (AssertionError | RuntimeException e) {
        throw new AssertionError(input.toString(), e);
      }
    }
    assertThat(broken)
        .as("sound files, and faults that lie behind the checksums")
        .containsNull()
        .contains(Rule.CHECKSUM, Rule.SECTION_LENGTH, Rule.BASES_ENDS, Rule.STASH_ORDER)
        .contains(Rule.SECTION_KIND, Rule.OPTIONAL_LAST, Rule.SECTIONS_FILL_BODY, Rule.ONLY_MARK)
        .contains(Rule.LATER_SECTIONS, Rule.ADDED_ORDER, Rule.IN_SPELLINGS, Rule.SHAPES_LENGTH)
        .contains(Rule.STORE_HEADER, Rule.IN_MEMBERS, Rule.RECORDS_ADJOIN)
        .contains(Rule.NAME_END, Rule.SEATS_AGREE, Rule.GROUP_IN_CODES, Rule.UNIVERSE_COUNT);
  }

  @Test
  void theHarnessGetsPastTheChecksumsOfAnAlteredFile() throws IOException {
    byte[] input = Files.readAllBytes(Kit.GOLDEN.resolve("example.mayhap"));
    input[input.length - 1] ^= 1;
    byte code = 0;
    for (Repair repair : Repair.values()) {
      input[LoaderFuzzer.REPAIR] = code++;
      assertThat(LoaderFuzzer.run(input) == null)
          .as("sound after %s", repair)
          .isEqualTo(repair == Repair.SEAL || repair == Repair.LAY_OUT);
    }
  }
}
