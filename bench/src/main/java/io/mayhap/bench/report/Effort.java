package io.mayhap.bench.report;

/** How long a run takes, and so how much it covers and how tight its errors are. */
enum Effort {
  /** Sets a hundred times too small and no warm-up or fork: it shows only that everything runs. */
  SMOKE(0, 0, 3, 10),
  QUICK(1, 4, 5, 140),
  FULL(3, 4, 5, 200);

  private static final int SMOKE_DIVISOR = 100;

  final int forks;
  final int warmUps;
  final int iterations;
  final int iterationMillis;

  Effort(int forks, int warmUps, int iterations, int iterationMillis) {
    this.forks = forks;
    this.warmUps = warmUps;
    this.iterations = iterations;
    this.iterationMillis = iterationMillis;
  }

  /** Returns the count to use where the tables say {@code count}. */
  long scaled(long count) {
    return this == SMOKE ? count / SMOKE_DIVISOR : count;
  }
}
