package io.mayhap.lists.internal.hosts;

/** The hosts that a rule for a name applies to. */
public enum Reach {
  NAME(""),
  NAME_AND_BELOW("*."),
  BELOW("?*.");

  /** What stands before the name in an entry of the library. */
  public final String mark;

  Reach(String mark) {
    this.mark = mark;
  }

  public static Reach ofEntry(String entry) {
    if (entry.startsWith(BELOW.mark)) {
      return BELOW;
    }
    return entry.startsWith(NAME_AND_BELOW.mark) ? NAME_AND_BELOW : NAME;
  }
}
