package io.mayhap.cli;

import io.mayhap.FilterOptions;
import io.mayhap.lists.KeyList;
import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
      "Build a filter from lists of one key a line, from tables, Parquet, JSON or block lists.",
      "They may be packed with gzip, zstd, xz, bzip2, zip or tar.%n"
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  mayhap build words.txt.gz -o deny.mayhap --ignore-case --fpp 1e-6",
      "  mayhap build pwnedpasswords/ -o pwned.mayhap --digest sha1 --fpp 0.1%%",
      "  sha256sum * | mayhap build -o known.mayhap --key-type hex --bits 32",
      "  mayhap build users.csv -o ids.mayhap --column id --key-type u64",
      "  mayhap build events/ -o files.mayhap --column id --member-per-file",
      "  mayhap build revoked.txt --universe issued.txt -o revoked.mayhap",
      "  mayhap build hosts.txt adguard.txt --except allowed.txt -o blocked.mayhap"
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
      description =
          "text, bytes, hex (digests and UUIDs), u64 or host (domains and addresses). Default: that of the filter it replaces; else hex for digests, host for block lists, or text.")
  @Nullable KeyType keyType;

  @Option(
      names = "--subdomains",
      negatable = true,
      description =
          "The keys are hosts, and a bare name also stands for all below it. A rebuild keeps the old choice.")
  @Nullable Boolean subdomains;

  @Option(
      names = "--except",
      paramLabel = "LIST",
      description =
          "Keys that must get \"no\", even if an input has them. They can be read from the file. Repeat it for each list.")
  List<Path> excepts = new ArrayList<>();

  @Option(
      names = "--except-column",
      paramLabel = "NAME|NUMBER",
      description = "The --except lists are tables, whose keys are in this column.")
  @Nullable List<String> exceptColumn;

  @Option(
      names = "--universe",
      paramLabel = "LIST",
      description =
          "All the keys that can be asked. Those that no input has get \"no\", and are not stored. Repeat it for each list.")
  List<Path> universe = new ArrayList<>();

  @Option(
      names = "--fpp",
      paramLabel = "RATE",
      converter = Converters.Rate.class,
      description = "The highest share of absent keys that may match: 0.01, 1e-6, 1/256 or 1%%.")
  @Nullable Double rate;

  @Option(
      names = "--bits",
      paramLabel = "N",
      description =
          "Or the bits of a fingerprint, 1 to 32. Each halves the rate. Default: 8, or 7 for the ribbons, and 32 for hosts.")
  @Nullable Integer bits;

  @Option(
      names = "--family",
      paramLabel = "NAME",
      description = "${COMPLETION-CANDIDATES}. The first is the default.")
  @Nullable Family family;

  @Option(
      names = "--ignore-case",
      negatable = true,
      description = "Take text in any letter case for one key. A rebuild keeps the old choice.")
  @Nullable Boolean ignoreCase;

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

  @Option(
      names = "--allow-partial",
      description =
          "Skip the patterns in a block list, or accept a list of breached passwords of which a part is missing.")
  boolean allowPartial;

  @Mixin ListFlags list = new ListFlags();

  @Mixin MemberFlags members = new MemberFlags();

  @Option(
      names = "--min-keys",
      paramLabel = "N",
      converter = Converters.Count.class,
      description = MinKeys.HELP)
  @Nullable Long minKeys;

  @Mixin LabelFlags labels = new LabelFlags();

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

  @Override
  public int run(Stdio stdio) throws IOException {
    SideLists.checkColumns(list, exceptColumn, excepts);
    members.check(list);
    if (!universe.isEmpty() && (members.any() || bits != null)) {
      throw new IllegalArgumentException(
          bits != null
              ? "with --universe the build picks the bits; give --fpp to bound the rate for keys outside it"
              : "members that share a filter cannot have a --universe; build each by itself, and pack them");
    }
    if (members.any()) {
      Outputs.checkTakesStore(output);
    } else {
      Outputs.checkTakesFilter(output);
    }
    boolean hasCounts = minCount != null || members.counts != null;
    KeyChoice keys =
        KeyChoice.of(
            output, new KeyChoice.Named(keyType, digest, hasCounts, ignoreCase, subdomains));
    // Now, so that a wrong option is told before any input is waited for.
    filterOptions(keys.options(KeyType.TEXT));
    List<Path> paths = inputs.isEmpty() ? List.of(ListPaths.STANDARD_STREAM) : inputs;
    var lists = new ListPaths(stdio, output);
    KeyList given = keys.applyTo(withOptions(lists.listOf(paths)), this::filterOptions);
    KeyList keyList = members.applyTo(SideLists.besideExceptions(given, list, exceptColumn));
    var exceptLists = new SideLists(list, exceptColumn);
    for (Path path : excepts) {
      exceptLists.add(path, withOptions(lists.listOf(List.of(path))));
    }
    SideLists.checkApart(paths, excepts);
    var universeLists = SideLists.ofUniverse(list, exceptColumn);
    for (Path path : universe) {
      universeLists.add(path, withOptions(lists.listOf(List.of(path))));
    }
    List<Path> others = Stream.concat(paths.stream(), excepts.stream()).toList();
    SideLists.checkOneStandardInput(universe, "the --universe", others, "another list");
    boolean typing = lists.promptFor(others, universe);
    Optional<String> unsigned = Signatures.lossOnWriting(output, Stream.empty());
    String summary;
    try (var progress = new ProgressBar(stdio.err());
        var build =
            new BuildRun(
                output,
                members.any(),
                keys,
                minKeys,
                this::filterOptions,
                exceptLists,
                universeLists,
                progress)) {
      if (stdio.errIsTerminal() && !typing) {
        progress.show();
      }
      summary = build.run(minCount == null ? keyList : keyList.withMinCount(minCount));
    }
    stdio.tell(summary);
    unsigned.ifPresent(stdio::tell);
    return Main.SUCCESS;
  }

  private KeyList withOptions(KeyList keys) {
    // Whoever names text or bytes has said that any line is a key.
    return keys.withVerbatim(keyType == KeyType.TEXT || keyType == KeyType.BYTES)
        .withPartial(allowPartial)
        .withThreads(threads);
  }

  private FilterOptions filterOptions(FilterOptions ofKeys) {
    if (rate != null && bits != null) {
      throw new IllegalArgumentException("--fpp and --bits both set the rate; give one of them");
    }
    FilterOptions options = ofKeys.withThreads(threads);
    options = family == null ? options : options.withFamily(family);
    options = bits == null ? options : options.withBits(bits);
    options = rate == null ? options : options.withFalsePositiveRate(rate);
    options = seed == null ? options : options.withSeed(seed);
    options = list.tempDir == null ? options : options.withTempDir(list.tempDir);
    if (memory != null) {
      options = options.withMemory(memory.forBuilder(Runtime.getRuntime().maxMemory()));
    }
    for (var label : labels.byName().entrySet()) {
      options = options.withLabel(label.getKey(), label.getValue());
    }
    return options;
  }
}
