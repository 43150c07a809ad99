package io.mayhap.bench.report;

import io.mayhap.bench.system.Space.Rate;
import java.math.BigDecimal;
import java.math.MathContext;

/** A measured value, and half the width of its 95% interval: 0 for a count or a single sample. */
record Figure(double value, double error) {
  private static final MathContext THREE_DIGITS = new MathContext(3);
  private static final MathContext TWO_DIGITS = new MathContext(2);

  /** A figure beside the one that it is set against. */
  record Pair(String title, Figure measured, Figure other) {
    Figure ratio() {
      return measured.over(other);
    }
  }

  static Figure of(double value) {
    return new Figure(value, 0);
  }

  static Figure of(Rate rate) {
    return new Figure(rate.value(), rate.error());
  }

  static Figure mebibytes(long bytes) {
    return of((double) bytes / (1 << 20));
  }

  /** Returns the ratio of independent figures, whose relative errors add in quadrature. */
  Figure over(Figure other) {
    double ratio = value / other.value;
    return new Figure(ratio, Math.hypot(error, ratio * other.error) / other.value);
  }

  Figure times(double factor) {
    return new Figure(value * factor, error * factor);
  }

  @Override
  public String toString() {
    String text = rounded(value, THREE_DIGITS);
    return error == 0 ? text : text + " ± " + rounded(error, TWO_DIGITS);
  }

  private static String rounded(double number, MathContext digits) {
    return new BigDecimal(number).round(digits).toPlainString();
  }
}
