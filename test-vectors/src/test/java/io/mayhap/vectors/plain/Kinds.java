package io.mayhap.vectors.plain;

import java.util.Map;

/** The kinds of section in FORMAT.md. Here a kind that it does not list is named by its number. */
public final class Kinds {
  private static final Map<Integer, String> LISTED =
      Map.ofEntries(
          Map.entry(1, "labels"),
          Map.entry(2, "stash"),
          Map.entry(3, "bases"),
          Map.entry(4, "seeds"),
          Map.entry(5, "directory"),
          Map.entry(6, "tail"),
          Map.entry(7, "plane0"),
          Map.entry(8, "plane1"),
          Map.entry(9, "plane2"),
          Map.entry(10, "plane3"),
          Map.entry(11, "blocks"),
          Map.entry(12, "solution"),
          Map.entry(13, "first"),
          Map.entry(14, "second"),
          Map.entry(15, "marks"),
          Map.entry(16, "shapes"),
          Map.entry(17, "added"),
          Map.entry(18, "excepted"),
          Map.entry(19, "spellings"),
          Map.entry(20, "index"),
          Map.entry(21, "members"),
          Map.entry(22, "roster"),
          Map.entry(23, "names"),
          Map.entry(24, "seats"),
          Map.entry(25, "widths"),
          Map.entry(26, "starts"),
          Map.entry(27, "codes"),
          Map.entry(28, "stashed"),
          Map.entry(29, "universe"),
          Map.entry(30, "veto_first"),
          Map.entry(31, "veto_second"),
          Map.entry(32, "veto_marks"),
          Map.entry(33, "veto_bases"),
          Map.entry(34, "veto_stash"));

  private Kinds() {}

  public static String name(int kind) {
    return LISTED.getOrDefault(kind, (isOptional(kind) ? "optional" : "unknown") + kind);
  }

  public static int of(String name) {
    for (var kind : LISTED.entrySet()) {
      if (kind.getValue().equals(name)) {
        return kind.getKey();
      }
    }
    return Integer.parseInt(name.replace("optional", "").replace("unknown", ""));
  }

  static boolean isListed(int kind) {
    return LISTED.containsKey(kind);
  }

  static boolean isOptional(int kind) {
    return kind >= 32_768;
  }
}
