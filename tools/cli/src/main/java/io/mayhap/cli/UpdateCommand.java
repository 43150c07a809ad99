package io.mayhap.cli;

import io.mayhap.FilterInfo;
import io.mayhap.FilterUpdate;
import io.mayhap.KeySink;
import io.mayhap.ReplacedMeanwhileException;
import io.mayhap.format.NotAFilterException;
import io.mayhap.lists.KeyList;
import io.mayhap.lists.results.ListSummary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "update",
    sortOptions = false,
    customSynopsis = "mayhap update FILE [--add LIST]... [--remove LIST]... [OPTION...]",
    description = {
      "Add and remove keys, without the list that the filter was built from.",
      "A LIST is a file or folder in any form that build reads. Standard input is -.%n"
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  mayhap update deny.mayhap --add new.txt --remove gone.txt",
      "  echo alice | mayhap update deny.mayhap --remove -",
      "  mayhap update monday.mayhap --add new.csv --column id -o tuesday.mayhap"
    })
final class UpdateCommand implements Subcommand {
  @Parameters(paramLabel = "FILE", description = "The filter.")
  Path file = Path.of("");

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

  @Option(names = "--allow-partial", description = "Skip the patterns in a block list.")
  boolean allowPartial;

  @Mixin ListFlags list = new ListFlags();

  @Override
  public int run(Stdio stdio) throws IOException {
    check();
    Path target = output == null ? file : output;
    var paths = new ListPaths(stdio, target);
    KeyList toAdd = paths.listOf(additions);
    KeyList toRemove = paths.listOf(removals);
    try (FilterUpdate update = start(target)) {
      if (output != null) {
        Outputs.checkKeepsKeyRules(
            output, update.before(), update.additions().options().subdomains());
      }
      var unused = paths.promptFor(additions, removals);
      ListSummary added = read(toAdd, update.additions());
      ListSummary removed = read(toRemove, update.removals());
      FilterInfo info = update.finish();
      stdio.tell(ClosingLine.ofUpdate(target, info, added, removed, update.stillMatching()));
    } catch (ReplacedMeanwhileException e) {
      throw Outputs.replacedMeanwhile(target, "the update", e);
    }
    return Main.SUCCESS;
  }

  private void check() {
    list.check();
    if (additions.isEmpty() && removals.isEmpty()) {
      throw new IllegalArgumentException(
          "name the keys with --add LIST or --remove LIST, where - is standard input");
    }
    if (ListPaths.hasStandardInput(additions) && ListPaths.hasStandardInput(removals)) {
      throw new IllegalArgumentException(
          "standard input cannot hold the keys of both --add and --remove; name a file for one of them");
    }
    list.checkGoesWithLines(lines);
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
          file + ": it is a store; update the filter that its member came from, and pack again", e);
    }
  }

  private ListSummary read(KeyList keys, KeySink into) throws IOException {
    boolean partial = allowPartial || ListFlags.isAlwaysPartial(into.options());
    return list.applyTo(keys).withVerbatim(lines).withPartial(partial).addTo(into);
  }
}
