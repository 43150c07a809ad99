package io.mayhap.cli;

import io.mayhap.FilterInfo;
import io.mayhap.FilterOptions;
import io.mayhap.cli.input.Inputs;
import io.mayhap.cli.input.ListOptions;
import io.mayhap.cli.input.ListReader;
import io.mayhap.cli.input.Pipeline;
import io.mayhap.internal.Build;
import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "build",
    sortOptions = false,
    customSynopsis = "mayhap build [INPUT...] -o FILE [OPTION...]",
    description = {
      "Build a filter from lists of one key a line, or from tables.",
      "They may be packed with gzip, zstd, xz, bzip2, zip or tar.%n"
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  mayhap build words.txt.gz -o deny.mayhap --ignore-case --fpp 1e-6",
      "  mayhap build pwnedpasswords/ -o pwned.mayhap --digest sha1 --fpp 0.1%%",
      "  sha256sum * | mayhap build -o known.mayhap --key-type hex --bits 32",
      "  mayhap build users.csv -o ids.mayhap --column id --key-type u64"
    })
final class BuildCommand implements Subcommand {
  @Parameters(
      paramLabel = "INPUT",
      description = "Files or folders. Standard input is -, and the default.")
  List<Path> inputs = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description = "The filter to write, or to replace in one step.")
  Path output = Path.of("");

  @Option(
      names = "--key-type",
      paramLabel = "TYPE",
      description = "text (the default), bytes, hex (digests and UUIDs) or u64.")
  @Nullable KeyType keyType;

  @Option(
      names = "--fpp",
      paramLabel = "RATE",
      converter = Converters.Rate.class,
      description = "The highest share of absent keys that may match: 0.01, 1e-6, 1/256 or 1%%.")
  @Nullable Double rate;

  @Option(
      names = "--bits",
      paramLabel = "N",
      description = "Or the bits of a fingerprint, 1 to 32. Each halves the rate. Default: 8.")
  @Nullable Integer bits;

  @Option(
      names = "--family",
      paramLabel = "NAME",
      description = "${COMPLETION-CANDIDATES}. The first is the default.")
  @Nullable Family family;

  @Option(names = "--ignore-case", description = "Take text in any letter case for one key.")
  boolean ignoreCase;

  @Option(
      names = "--digest",
      paramLabel = "NAME",
      description =
          "The keys are digests of passwords, by ${COMPLETION-CANDIDATES}. Queries can then give"
              + " passwords.")
  @Nullable Digest digest;

  @Option(
      names = "--min-count",
      paramLabel = "N",
      converter = Converters.Count.class,
      description = "Keep only the DIGEST:count lines whose count is N or more.")
  @Nullable Long minCount;

  @Option(names = "--allow-partial", description = "Accept range files of which some are missing.")
  boolean allowPartial;

  @Mixin ListFlags list = new ListFlags();

  @Option(
      names = "--min-keys",
      paramLabel = "N",
      converter = Converters.Count.class,
      description = "Fail if there are fewer distinct keys. Default: 1.")
  long minKeys = 1;

  @Option(names = "--label", paramLabel = "NAME=VALUE", description = "Keep a note in the file.")
  List<String> labels = new ArrayList<>();

  @Option(
      names = "--seed",
      paramLabel = "N",
      converter = Converters.Seed.class,
      description = "Another seed gives other false positives.")
  @Nullable Long seed;

  @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
  int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--memory",
      paramLabel = "SIZE",
      converter = Converters.Memory.class,
      description = "The most that the process may use, such as 1G. The rest goes to disk.")
  @Nullable MemoryBudget memory;

  @Option(
      names = "--temp-dir",
      paramLabel = "DIR",
      description = "Where keys go that do not fit in memory. Default: beside FILE.")
  @Nullable Path tempDir;

  @Override
  public int run(Stdio stdio) throws IOException {
    KeyType type = chosenKeyType();
    FilterOptions filterOptions = filterOptions(type);
    ListOptions listOptions = list.options(ListFlags.formOf(type));
    if (output.toString().equals("-")) {
      throw new IllegalArgumentException("-o needs a file's path; a filter is not printed");
    }
    Inputs surveyed = Inputs.survey(inputs, output, listOptions.form(), allowPartial);
    boolean typing = surveyed.includeStandardInput() && stdio.inIsTerminal();
    if (typing) {
      stdio.tell("Type the keys, one to a line, then Ctrl-D.");
    }
    String summary;
    try (Build build = Build.to(output, filterOptions)) {
      var collector = new KeyCollector(build, listOptions.form(), keyType == null, minCount);
      try (var progress = new ProgressBar(stdio.err(), surveyed, collector::added)) {
        if (stdio.errIsTerminal() && !typing) {
          progress.show();
        }
        Pipeline.run(
            threads,
            batches ->
                surveyed.read(new ListReader(listOptions, purpose(type), batches), stdio.in()),
            collector::collect,
            _ -> true);
        summary = summary(finish(build, progress), collector);
      }
    }
    stdio.tell(summary);
    return Main.SUCCESS;
  }

  private FilterInfo finish(Build build, ProgressBar progress) throws IOException {
    try {
      return build.finish(progress);
    } catch (IllegalStateException e) {
      String reason = String.valueOf(e.getMessage());
      String option = reason.endsWith(minKeys + " required") ? " by --min-keys" : "";
      throw new IOException(output + " was not written: " + reason + option, e);
    }
  }

  private KeyType chosenKeyType() {
    boolean digests = digest != null || minCount != null;
    if (digests && keyType != null && keyType != KeyType.HEX) {
      throw new IllegalArgumentException(
          "--digest and --min-count are for lists of digests, not for --key-type " + keyType);
    }
    return keyType != null ? keyType : digests ? KeyType.HEX : KeyType.TEXT;
  }

  /** Whoever names text or bytes has said that any line is a key. */
  private ListReader.Purpose purpose(KeyType type) {
    return keyType != null && (type == KeyType.TEXT || type == KeyType.BYTES)
        ? ListReader.Purpose.BUILD
        : ListReader.Purpose.CAREFUL_BUILD;
  }

  private FilterOptions filterOptions(KeyType type) {
    if (rate != null && bits != null) {
      throw new IllegalArgumentException("--fpp and --bits both set the rate; give one of them");
    }
    FilterOptions options =
        FilterOptions.of(type).withIgnoreCase(ignoreCase).withMinKeys(minKeys).withThreads(threads);
    options = family == null ? options : options.withFamily(family);
    options = bits == null ? options : options.withBits(bits);
    options = rate == null ? options : options.withFalsePositiveRate(rate);
    options = digest == null ? options : options.withDigest(digest);
    options = seed == null ? options : options.withSeed(seed);
    options = tempDir == null ? options : options.withTempDir(tempDir);
    if (memory != null) {
      options = options.withMemory(memory.forBuilder(Runtime.getRuntime().maxMemory()));
    }
    Set<String> names = new HashSet<>();
    for (String label : labels) {
      String[] parts = label.split("=", 2);
      if (parts.length < 2 || !names.add(parts[0])) {
        throw new IllegalArgumentException(
            "--label needs NAME=VALUE, and each name only once, but got '" + label + "'");
      }
      options = options.withLabel(parts[0], parts[1]);
    }
    return options;
  }

  private String summary(FilterInfo info, KeyCollector collector) {
    List<String> parts = new ArrayList<>();
    parts.add(Words.count(info.keys(), "key"));
    parts.add(Words.count(collector.added() - info.keys(), "duplicate"));
    if (minCount != null) {
      parts.add(Words.number(collector.tooRare()) + " below --min-count");
    }
    if (collector.keylessRows() > 0) {
      parts.add(Words.count(collector.keylessRows(), "row") + " with no key");
    }
    parts.add(Words.size(info.fileBytes()));
    if (info.keys() > 0) {
      parts.add(Words.decimal(info.bitsPerKey(), 2) + " bits a key");
    }
    return output + ": " + String.join(", ", parts) + "; " + Words.rate(info.falsePositiveRate());
  }
}
