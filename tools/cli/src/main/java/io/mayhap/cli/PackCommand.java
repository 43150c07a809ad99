package io.mayhap.cli;

import io.mayhap.FilterFile;
import io.mayhap.FilterStore;
import io.mayhap.ReplacedMeanwhileException;
import io.mayhap.StoreBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "pack",
    sortOptions = false,
    customSynopsis =
        "mayhap pack (NAME=FILE | FILE | FOLDER)... -o STORE [--drop NAME]... [OPTION...]",
    description = {
      "Put filters, and the members of other stores, into one store.",
      "A member's name is its file's, less .mayhap, unless NAME= gives another.%n"
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  mayhap pack ads.mayhap malware=feed-2.mayhap -o lists.mayhap",
      "  mayhap pack segments/ -o segments.mayhap",
      "  mayhap pack ids.mayhap today.mayhap --drop day=1 -o ids.mayhap",
      "  mayhap query lists.mayhap --which cdn.ads.example"
    })
final class PackCommand implements Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "Filters, stores or folders. With NAME= before a store or folder, its members are called NAME/MEMBER.")
  List<String> inputs = new ArrayList<>();

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "STORE",
      description = "The store to write, or to replace in one step.")
  Path output = Path.of("");

  @Option(
      names = "--drop",
      paramLabel = "NAME",
      description = "Leave out this member, or all the members in this folder. Can be repeated.")
  List<String> dropped = new ArrayList<>();

  @Option(
      names = "--replace",
      description = "Let a later member take the place of an earlier one of the same name.")
  boolean replaces;

  @Option(
      names = "--min-keys",
      paramLabel = "N",
      converter = Converters.Count.class,
      description = MinKeys.HELP)
  @Nullable Long minKeys;

  @Mixin LabelFlags labels = new LabelFlags();

  @Override
  public int run(Stdio stdio) throws IOException {
    Outputs.checkTakesStore(output);
    PackPlan plan = PackPlan.of(inputs, output, replaces, dropped);
    Optional<String> unsigned =
        Signatures.lossOnWriting(output, plan.parts().stream().map(PackPlan.Part::file));
    Path written = Outputs.lasting(output);
    try (StoreBuilder builder =
        plan.hasOutput() ? StoreBuilder.revising(output) : StoreBuilder.to(output)) {
      if (plan.hasOutput()) {
        try (FilterStore revised = FilterStore.openLazily(output)) {
          revised.labels().forEach(builder::setLabel);
        }
      }
      labels.byName().forEach(builder::setLabel);
      if (replaces) {
        builder.replaceRepeated();
      }
      for (PackPlan.Part part : plan.parts()) {
        copy(part, builder);
      }
      dropped.forEach(builder::drop);
      // Only now are the counts of the inputs verified.
      MinKeys.ofMembers(minKeys, output).checkPacked(output, plan.keys());
      builder.finish();
    } catch (ReplacedMeanwhileException e) {
      throw Outputs.replacedMeanwhile(output, "pack", e);
    }
    try (FilterStore store = FilterStore.openLazily(written)) {
      stdio.tell(ClosingLine.ofPack(output, store, plan));
    }
    unsigned.ifPresent(stdio::tell);
    return Main.SUCCESS;
  }

  /** One file is open at a time, so there may be any number of them. */
  private static void copy(PackPlan.Part part, StoreBuilder builder) throws IOException {
    if (part.isStore()) {
      try (FilterStore store = FilterStore.open(part.file())) {
        builder.addAll(part.name(), store);
      }
    } else {
      try (FilterFile filter = FilterFile.open(part.file())) {
        builder.add(part.name(), filter);
      }
    }
  }
}
