package io.mayhap.cli;

import io.mayhap.FilterInfo;
import io.mayhap.FilterUpdate;
import io.mayhap.internal.roles.Role;
import io.mayhap.lists.results.ListSummary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The closing line of an update that has finished. */
record UpdateReport(Path output, FilterUpdate update, Set<String> givenLabels) {
  String ofLists(FilterInfo info, ListSummary list, List<ListSummary> excepts) {
    FilterUpdate.Difference keys = update.difference().orElseThrow();
    List<String> counts = counts(keys.added(), keys.removed());
    counts.add(Words.number(keys.matching()) + " of the new list match");
    counts.addAll(ClosingLine.besideKeys(List.of(list), Role.BUILD));
    return line(
        info,
        counts,
        excepts.isEmpty() ? "" : ClosingLine.exceptions(info, excepts),
        keys.unlisted() == 0
            ? ""
            : "neither list has %s that earlier updates added, which only --remove or a build takes out"
                .formatted(Words.count(keys.unlisted(), "key")));
  }

  String ofChanges(FilterInfo info, ListSummary added, ListSummary removed) throws IOException {
    List<String> counts = counts(added.keys(), removed.keys());
    counts.addAll(ClosingLine.besideKeys(List.of(added), Role.ADD));
    counts.addAll(ClosingLine.besideKeys(List.of(removed), Role.REMOVE));
    long stillMatching = update.stillMatching();
    return line(
        info,
        counts,
        "",
        stillMatching == 0
            ? ""
            : "another entry still blocks %s of those removed, so remove that too, or build with --except"
                .formatted(Words.number(stillMatching)));
  }

  private static List<String> counts(long added, long removed) {
    return new ArrayList<>(
        List.of(Words.count(added, "key") + " added", Words.number(removed) + " removed"));
  }

  private String line(FilterInfo info, List<String> counts, String exceptions, String leftOver) {
    // A label may be out of date now, and only the user knows.
    List<String> kept =
        info.labels().keySet().stream().filter(n -> !givenLabels.contains(n)).sorted().toList();
    return ClosingLine.line(
        output,
        String.join(", ", counts),
        "it now has " + Words.keys(info) + " in " + Words.size(info.fileBytes()),
        Inspection.promise(info),
        exceptions,
        "the key type stays " + Inspection.keyType(info, update.options().subdomains()),
        kept.isEmpty() ? "" : "labels kept: " + Words.printable(String.join(", ", kept)),
        leftOver,
        info.tableBytes() <= info.payloadBytes()
            ? ""
            : "the changes now take more room than the filter, so build it anew from the whole list");
  }
}
