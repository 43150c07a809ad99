package io.mayhap.cli;

import io.mayhap.lists.KeyList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options with which build makes a store, whose members share one filter. */
final class MemberFlags {
  @Option(
      names = "--member-per-file",
      description =
          "Build a store in which each file is a member, named by its path within the input.")
  boolean perFile;

  @Option(
      names = "--member-column",
      paramLabel = "NAME|NUMBER",
      description = "Build a store in which this column or field names each key's member.")
  @Nullable String column;

  @Option(
      names = "--member-counts",
      paramLabel = "N",
      split = ",",
      converter = Converters.Count.class,
      description =
          "Build a store of DIGEST:count lines, with a member for each of these counts and above.")
  @Nullable List<Long> counts;

  boolean any() {
    return perFile || column != null || counts != null;
  }

  void check(ListFlags list) {
    if (Stream.of(perFile, column != null, counts != null).filter(given -> given).count() > 1) {
      throw new IllegalArgumentException(
          "--member-per-file, --member-column and --member-counts each name the members; give one of them");
    }
    if (column != null && list.column == null) {
      throw new IllegalArgumentException("--member-column needs --column, for the keys");
    }
  }

  KeyList applyTo(KeyList list) {
    if (column != null) {
      return ListFlags.isNumber(column)
          ? list.withMemberColumn(Integer.parseInt(column))
          : list.withMemberColumn(column);
    }
    return counts == null
        ? list
        : list.withMemberCounts(counts.stream().mapToLong(n -> n).toArray());
  }
}
