package io.mayhap.serve.filters;

/** Counts the keys that were answered. */
final class Tally {
  private long queries;
  private long matches;

  boolean count(boolean answer) {
    queries++;
    matches += answer ? 1 : 0;
    return answer;
  }

  void count(boolean[] answers) {
    for (boolean answer : answers) {
      count(answer);
    }
  }

  long queries() {
    return queries;
  }

  long matches() {
    return matches;
  }
}
