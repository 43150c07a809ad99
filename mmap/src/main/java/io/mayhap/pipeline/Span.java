package io.mayhap.pipeline;

import io.mayhap.family.Plan;

/** A plan's ranges from {@code first} up to but not including {@code end}. */
public record Span(Plan plan, long first, long end) {
  static Span whole(Plan plan) {
    return new Span(plan, 0, plan.ranges());
  }

  public long ranges() {
    return end - first;
  }
}
