package io.mayhap.bench.report;

import java.math.BigDecimal;

/** A figure that the project aims for, and what a run measured. It is printed, not published. */
record Target(String work, Relation relation, double limit, String unit, Figure measured) {
  enum Relation {
    AT_MOST("at most"),
    UNDER("under"),
    AT_LEAST("at least");

    private final String words;

    Relation(String words) {
      this.words = words;
    }
  }

  boolean isMet() {
    return switch (relation) {
      case AT_MOST -> measured.value() <= limit;
      case UNDER -> measured.value() < limit;
      case AT_LEAST -> measured.value() >= limit;
    };
  }

  @Override
  public String toString() {
    String bound = BigDecimal.valueOf(limit).stripTrailingZeros().toPlainString();
    boolean close = Math.abs(measured.value() - limit) < measured.error();
    return "%-6s  %s: %s, for a target of %s %s %s%s"
        .formatted(
            isMet() ? "met" : "MISSED",
            work,
            measured,
            relation.words,
            bound,
            unit,
            close ? " (within the error)" : "")
        .replace("`", "");
  }
}
