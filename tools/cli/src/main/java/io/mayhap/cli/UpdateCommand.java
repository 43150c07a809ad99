package io.mayhap.cli;

import io.mayhap.FilterUpdate;
import io.mayhap.ReplacedMeanwhileException;
import io.mayhap.TooFewKeysException;
import io.mayhap.format.NotAFilterException;
import io.mayhap.lists.KeyList;
import io.mayhap.lists.results.ListSummary;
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
    name = "update",
    sortOptions = false,
    customSynopsis = {
      "mayhap update FILE --from LIST... --to LIST... [--except LIST]... [OPTION...]",
      "   or: mayhap update FILE [--add LIST]... [--remove LIST]... [OPTION...]"
    },
    description = {
      "Take a filter from one whole list to the next, or add and remove keys.",
      "A LIST is a file or folder in any form that build reads. Standard input is -.%n"
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  mayhap update deny.mayhap --from monday.txt --to tuesday.txt",
      "  echo alice | mayhap update deny.mayhap --remove -",
      "  mayhap update monday.mayhap --add new.csv --column id -o tuesday.mayhap"
    })
final class UpdateCommand implements Subcommand {
  @Parameters(paramLabel = "FILE", description = "The filter.")
  Path file = Path.of("");

  @Option(
      names = "--from",
      arity = "1..*",
      paramLabel = "LIST",
      description = "The whole list that the filter was last built or updated from.")
  List<Path> from = new ArrayList<>();

  @Option(
      names = "--to",
      arity = "1..*",
      paramLabel = "LIST",
      description = "The whole new list. The filter then answers as if it were built from it.")
  List<Path> to = new ArrayList<>();

  @Option(
      names = "--except",
      paramLabel = "LIST",
      description =
          "Keys that must get \"no\", even if --to has them. Give it each time, as to build.")
  List<Path> excepts = new ArrayList<>();

  @Option(
      names = "--except-column",
      paramLabel = "NAME|NUMBER",
      description = "The --except lists are tables, whose keys are in this column.")
  @Nullable List<String> exceptColumn;

  @Option(names = "--add", paramLabel = "LIST", description = "Keys that are to get \"maybe\".")
  List<Path> additions = new ArrayList<>();

  @Option(
      names = "--remove",
      paramLabel = "LIST",
      description = "Keys that are to get \"no\". They can be read from the file afterwards.")
  List<Path> removals = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Where the new filter goes. Default: it replaces the old one, in one step.")
  @Nullable Path output;

  @Option(names = "--lines", description = "Take each whole line as a key, whatever it looks like.")
  boolean lines;

  @Option(
      names = "--min-count",
      paramLabel = "N",
      converter = Converters.Count.class,
      description =
          "Of --from and --to, take only the DIGEST:count lines whose count is N or more.")
  @Nullable Long minCount;

  @Option(
      names = "--allow-partial",
      description =
          "Skip the patterns in a block list, or accept a list of breached passwords of which a part is missing.")
  boolean allowPartial;

  @Mixin ListFlags list = new ListFlags();

  @Option(
      names = "--min-keys",
      paramLabel = "N",
      converter = Converters.Count.class,
      description = MinKeys.HELP)
  @Nullable Long minKeys;

  @Mixin LabelFlags labels = new LabelFlags();

  @Override
  public int run(Stdio stdio) throws IOException {
    check();
    Path target = output == null ? file : output;
    var paths = new ListPaths(stdio, target);
    // Now, so that a wrong path is told before a large filter is verified.
    var unused = paths.listOf(lists().flatMap(List::stream).toList());
    try (FilterUpdate update = start(target)) {
      Optional<String> unsigned = Signatures.lossOnWriting(target, Stream.of(file));
      if (output != null) {
        Outputs.checkKeepsKeyRules(output, update.before(), update.options().subdomains());
      }
      labels.byName().forEach(update::setLabel);
      var report = new UpdateReport(target, update, labels.byName().keySet());
      stdio.tell(to.isEmpty() ? change(update, paths, report) : compare(update, paths, report));
      unsigned.ifPresent(stdio::tell);
    } catch (ReplacedMeanwhileException e) {
      throw Outputs.replacedMeanwhile(target, "the update", e);
    }
    return Main.SUCCESS;
  }

  private void check() {
    SideLists.checkColumns(list, exceptColumn, excepts);
    list.checkGoesWithLines(lines);
    boolean hasChanges = !additions.isEmpty() || !removals.isEmpty();
    if (hasChanges ? !from.isEmpty() || !to.isEmpty() : from.isEmpty() || to.isEmpty()) {
      throw new IllegalArgumentException(
          "give either both whole lists, with --from LIST and --to LIST, or the keys that change, with --add LIST or --remove LIST; - is standard input");
    }
    if (hasChanges && (!excepts.isEmpty() || minCount != null)) {
      throw new IllegalArgumentException("--except and --min-count go with --from and --to");
    }
    if (lists().filter(ListPaths::hasStandardInput).count() > 1) {
      throw new IllegalArgumentException(
          "standard input cannot hold the keys of two options; name a file for one of them");
    }
  }

  private Stream<List<Path>> lists() {
    return Stream.of(from, to, excepts, additions, removals);
  }

  private FilterUpdate start(Path target) throws IOException {
    try {
      if (output != null) {
        Outputs.checkTakesFilter(output);
      }
      return FilterUpdate.of(file, Outputs.lasting(target));
    } catch (NotAFilterException e) {
      if (!e.isOtherKind()) {
        throw e;
      }
      throw new IOException(
          file
              + ": it is a store; update the filter that its member came from, or build a shared member anew, and pack again with --replace",
          e);
    }
  }

  private String compare(FilterUpdate update, ListPaths paths, UpdateReport report)
      throws IOException {
    KeyList oldList = whole(paths.listOf(from));
    KeyList newList = whole(paths.listOf(to));
    var exceptLists = new SideLists(list, exceptColumn);
    for (Path path : excepts) {
      exceptLists.add(path, withOptions(paths.listOf(List.of(path))));
    }
    SideLists.checkApart(to, excepts);
    var unused = paths.promptFor(from, Stream.concat(to.stream(), excepts.stream()).toList());
    ListSummary before = oldList.addTo(update.from());
    ListSummary after = newList.addTo(update.to());
    exceptLists.giveTo(update);
    MinKeys rule =
        MinKeys.ofMatching(minKeys, update.before())
            .atMost(before.keys() + before.otherSpellings());
    update.setMinKeys(rule.fewest());
    try {
      return report.ofLists(update.finish(), after, exceptLists.summaries());
    } catch (TooFewKeysException e) {
      throw rule.refusal(paths.output(), e.keys(), after, exceptLists.any());
    } catch (IllegalArgumentException e) {
      throw new IOException(
          "%s was not written: %s; give --from the list that the filter was last built or updated from, and --except any keys that were taken out since, or build it anew"
              .formatted(paths.output(), e.getMessage()),
          e);
    }
  }

  private String change(FilterUpdate update, ListPaths paths, UpdateReport report)
      throws IOException {
    boolean partial = allowPartial || ListFlags.isAlwaysPartial(update.options());
    KeyList toAdd = list.applyTo(withOptions(paths.listOf(additions))).withPartial(partial);
    KeyList toRemove = list.applyTo(withOptions(paths.listOf(removals))).withPartial(partial);
    var unused = paths.promptFor(additions, removals);
    ListSummary added = toAdd.addTo(update.additions());
    ListSummary removed = toRemove.addTo(update.removals());
    MinKeys rule = MinKeys.ofMatching(minKeys, update.before());
    update.setMinKeys(minKeys == null && removed.keys() == 0 ? 0 : rule.fewest());
    try {
      return report.ofChanges(update.finish(), added, removed);
    } catch (TooFewKeysException e) {
      throw rule.refusal(paths.output(), e.keys());
    }
  }

  private KeyList whole(KeyList given) {
    KeyList keys = SideLists.besideExceptions(withOptions(given), list, exceptColumn);
    return minCount == null ? keys : keys.withMinCount(minCount);
  }

  private KeyList withOptions(KeyList keys) {
    return keys.withVerbatim(lines).withPartial(allowPartial);
  }
}
