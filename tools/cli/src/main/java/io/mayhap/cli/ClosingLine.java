package io.mayhap.cli;

import io.mayhap.FilterInfo;
import io.mayhap.lists.results.ListSummary;
import io.mayhap.lists.results.Skipped;
import io.mayhap.options.KeyType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What a build says when it has succeeded. It tells all that was chosen or skipped unasked. */
final class ClosingLine {
  private ClosingLine() {}

  static String of(Path output, FilterInfo info, ListSummary list, KeyChoice keys) {
    List<String> parts = new ArrayList<>();
    parts.add(Words.count(info.keys(), "key"));
    parts.add(Words.count(list.keys() + list.otherSpellings() - info.keys(), "duplicate"));
    if (list.otherSpellings() > 0) {
      parts.add(Words.count(list.otherSpellings(), "second spelling") + " added");
    }
    list.skipped().forEach((reason, count) -> parts.add(skipped(reason, count)));
    parts.add(Words.size(info.fileBytes()));
    if (info.keys() > 0) {
      parts.add(Words.decimal(info.bitsPerKey(), 2) + " bits a key");
    }
    return "%s: %s; %s%s"
        .formatted(
            output,
            String.join(", ", parts),
            Words.rate(info.falsePositiveRate()),
            keyType(info, keys));
  }

  private static String skipped(Skipped reason, long count) {
    return switch (reason) {
      case COMMENT -> Words.count(count, "comment") + " skipped";
      case TABLE_FRAME -> Words.count(count, "header or title line") + " skipped";
      case KEYLESS_ROW -> Words.count(count, "row") + " with no key";
      case PADDING -> Words.count(count, "padding line") + " skipped";
      case TOO_RARE -> Words.number(count) + " below --min-count";
      case HIDDEN_FILE -> Words.count(count, "hidden file") + " skipped";
      case DOWNLOAD_RECORD -> Words.count(count, "file") + " with no digests skipped";
      case NO_WHOLE_HOST -> Words.count(count, "rule") + " for no whole host skipped";
      case CANCELLED_RULE -> Words.count(count, "cancelled rule") + " skipped";
      case IMPOSSIBLE_NAME -> Words.count(count, "impossible name") + " skipped";
      case TARGET_ADDRESS -> Words.count(count, "target") + " of a hosts file skipped";
      case PATTERN -> Words.count(count, "pattern") + " skipped";
      case UNREADABLE_RULE -> Words.count(count, "unreadable rule") + " skipped";
    };
  }

  private static String keyType(FilterInfo info, KeyChoice keys) {
    if (info.keyType() == KeyType.TEXT && !info.ignoreCase()) {
      return "";
    }
    if (keys.isKept()) {
      return "; the key type stays " + Inspection.keyType(info);
    }
    return keys.settled() == null
        ? "; the key type is hex, since the list has digests or UUIDs"
        : "";
  }
}
