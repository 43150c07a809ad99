package io.mayhap.internal.fetch;

import static java.time.format.DateTimeFormatter.RFC_1123_DATE_TIME;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.net.http.HttpHeaders;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** How long to wait for the next try. Each wait is random, so that a fleet does not ask as one. */
public final class Backoff {
  private static final double FIRST_RETRY_MILLIS = 5_000;
  private static final double LEAST_CEILING_MILLIS = 60_000;

  /** A server's slip must not stop a list's refreshing for good. */
  private static final long MOST_ASKED_SECONDS = Duration.ofDays(1).toSeconds();

  private final double intervalMillis;
  private final RandomGenerator random;
  private int failures;

  public Backoff(Duration interval, RandomGenerator random) {
    this.intervalMillis = (double) Math.max(1, MILLISECONDS.convert(interval));
    this.random = random;
  }

  /** A status that is no success, and the wait that came with it. */
  static final class Refusal extends IOException {
    private static final long serialVersionUID = 1;

    private final Duration asked;

    Refusal(String problem, Duration asked) {
      super(
          problem + (asked.isZero() ? "" : ", and asks for a wait of " + asked.toSeconds() + " s"));
      this.asked = asked;
    }
  }

  public Duration afterSuccess() {
    failures = 0;
    return jittered(intervalMillis, 0.9, 1);
  }

  public Duration afterFailure(IOException cause) {
    double doubled = Math.scalb(Math.min(FIRST_RETRY_MILLIS, intervalMillis), failures++);
    Duration own =
        jittered(Math.min(doubled, Math.max(intervalMillis, LEAST_CEILING_MILLIS)), 0.5, 1);
    Duration asked =
        cause instanceof Refusal refusal
            ? jittered((double) refusal.asked.toMillis(), 1, 1.1)
            : Duration.ZERO;
    return own.compareTo(asked) > 0 ? own : asked;
  }

  /** A date is taken by the server's own clock. */
  static Duration retryAfter(HttpHeaders headers) {
    String value = headers.firstValue("Retry-After").orElse("");
    Instant now = date(headers, "Date").orElseGet(Instant::now);
    long seconds =
        value.matches("[0-9]+")
            ? (long) Double.parseDouble(value)
            : Duration.between(now, date(headers, "Retry-After").orElse(now)).toSeconds();
    return Duration.ofSeconds(Math.clamp(seconds, 0, MOST_ASKED_SECONDS));
  }

  static Optional<Instant> date(HttpHeaders headers, String name) {
    try {
      return headers.firstValue(name).map(text -> RFC_1123_DATE_TIME.parse(text, Instant::from));
    } catch (DateTimeParseException e) {
      return Optional.empty();
    }
  }

  private Duration jittered(double millis, double least, double most) {
    return Duration.ofMillis((long) Math.ceil(millis * random.nextDouble(least, most)));
  }
}
