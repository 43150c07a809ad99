package io.mayhap.internal.roles;

/** What becomes of a sink's keys. */
public enum Role {
  /** A filter is built from them. */
  BUILD,
  /** The filter says "no" to them, whatever its list has. */
  EXCEPT,
  /** An update adds them. */
  ADD,
  /** An update adds them to a filter that already has allow rules. */
  ADD_BESIDE_ALLOW_RULES,
  /** An update removes them. */
  REMOVE,
  /** An update compares them, as a whole list, with another. */
  COMPARE;

  /** A sink extends it, and so has a role that no public method shows. */
  public abstract static class Holder {
    private final Role role;

    protected Holder(Role role) {
      this.role = role;
    }
  }

  public static Role of(Holder sink) {
    return sink.role;
  }

  public boolean isWholeList() {
    return this == BUILD || this == COMPARE;
  }
}
