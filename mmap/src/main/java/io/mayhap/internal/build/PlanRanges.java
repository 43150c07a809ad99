package io.mayhap.internal.build;

import io.mayhap.internal.family.Plan;

/** A plan's ranges from {@code first} up to but not including {@code end}. */
public record PlanRanges(Plan plan, long first, long end) {
  static PlanRanges whole(Plan plan) {
    return new PlanRanges(plan, 0, plan.ranges());
  }

  public long count() {
    return end - first;
  }
}
