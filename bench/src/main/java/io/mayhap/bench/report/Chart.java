package io.mayhap.bench.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/**
 * Plots time, on a logarithmic axis, against space, with each error as a thin line. It lies on a
 * white card of its own, so that it reads the same on light and dark pages.
 */
final class Chart {
  private static final int WIDTH = 760;
  private static final int TOP = 64;
  private static final int BOTTOM = 430;
  private static final int LEFT = 56;
  private static final int RIGHT = WIDTH - 24;
  private static final int LINE_HEIGHT = 16;
  private static final int CHARACTER_WIDTH = 7;
  private static final int LABEL_GAP = 22;
  private static final String OURS = "#0b5cd5";
  private static final String PEER = "#9a4a00";
  private static final String INK = "#1f2328";
  private static final String GRID = "#dde1e6";

  private final StringBuilder text = new StringBuilder();

  private Chart() {}

  record Point(boolean isOurs, String label, double bitsPerKey, Figure nanos) {}

  private record Box(double left, double right, double y) {
    boolean meets(Box other) {
      return left < other.right && other.left < right && Math.abs(y - other.y) < LINE_HEIGHT;
    }
  }

  static String svg(String title, List<Point> points) {
    var bits = points.stream().mapToDouble(Point::bitsPerKey).summaryStatistics();
    var nanos = points.stream().mapToDouble(point -> point.nanos.value()).summaryStatistics();
    int fewestBits = (int) bits.getMin();
    double bitSpan = (bits.getMax() - fewestBits) * 1.3; // Leaves room for the last label.
    double least = nanos.getMin() / 1.4;
    double most = nanos.getMax() * 1.4;
    DoubleUnaryOperator x = b -> LEFT + (RIGHT - LEFT) * (b - fewestBits) / bitSpan;
    DoubleUnaryOperator y =
        t ->
            BOTTOM
                - (BOTTOM - TOP)
                    * Math.log(Math.clamp(t, least, most) / least)
                    / Math.log(most / least);

    var svg = new Chart();
    svg.label(20, 48, "start", INK, "ns a query (log scale); lower and further left is better");
    svg.label((LEFT + RIGHT) / 2.0, BOTTOM + 34, "middle", INK, "bits a key");
    for (int b = fewestBits; b <= fewestBits + bitSpan; b++) {
      svg.line(x.applyAsDouble(b), TOP, x.applyAsDouble(b), BOTTOM, GRID);
      svg.label(x.applyAsDouble(b), BOTTOM + 14, "middle", INK, String.valueOf(b));
    }
    for (int decade = 1; decade < most; decade *= 10) {
      for (int t : new int[] {decade, 2 * decade, 5 * decade}) {
        if (least <= t && t <= most) {
          svg.line(LEFT, y.applyAsDouble(t), RIGHT, y.applyAsDouble(t), GRID);
          svg.label(LEFT - 8, y.applyAsDouble(t), "end", INK, String.valueOf(t));
        }
      }
    }
    svg.plot(points, x, y);
    return """
        <svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d' \
        font-family='Helvetica, Arial, sans-serif' font-size='13'>
        <rect width='100%%' height='100%%' rx='8' fill='white'/>
        <text x='20' y='28' font-size='16' font-weight='bold' fill='%3$s'>%4$s</text>
        %5$s</svg>
        """
        .formatted(WIDTH, BOTTOM + 52, INK, title, svg.text);
  }

  /** Puts each label right of its point, at the nearest height that is free, on a leader line. */
  private void plot(List<Point> points, DoubleUnaryOperator x, DoubleUnaryOperator y) {
    List<Box> taken = new ArrayList<>();
    for (Point point : points) {
      double px = x.applyAsDouble(point.bitsPerKey);
      taken.add(new Box(px - 5, px + 5, y.applyAsDouble(point.nanos.value())));
    }
    for (Point point :
        points.stream().sorted(Comparator.comparingDouble(Point::bitsPerKey)).toList()) {
      double px = x.applyAsDouble(point.bitsPerKey);
      double nanos = point.nanos.value();
      double py = y.applyAsDouble(nanos);
      double left = px + LABEL_GAP;
      var box = new Box(left, left + CHARACTER_WIDTH * point.label.length(), py);
      for (int i = 1; taken.stream().anyMatch(box::meets); i++) {
        box = new Box(left, box.right, py + (i % 2 == 0 ? i : -i));
      }
      taken.add(box);
      String colour = point.isOurs ? OURS : PEER;
      double error = point.nanos.error();
      line(px, py, left - 3, box.y, "#8c959f");
      line(px, y.applyAsDouble(nanos - error), px, y.applyAsDouble(nanos + error), colour);
      text.append("<circle cx='%.1f' cy='%.1f' r='4' fill='%s'/>\n".formatted(px, py, colour));
      label(left, box.y, "start", colour, point.label);
    }
  }

  private void line(double x1, double y1, double x2, double y2, String colour) {
    text.append("<path d='M%.1f %.1fL%.1f %.1f' stroke='%s'/>\n".formatted(x1, y1, x2, y2, colour));
  }

  /** Writes a label centred on {@code y}, without Markdown's back quotes. */
  private void label(double x, double y, String anchor, String colour, String label) {
    text.append(
        "<text x='%.1f' y='%.1f' text-anchor='%s' fill='%s'>%s</text>\n"
            .formatted(x, y + 4.5, anchor, colour, label.replace("`", "")));
  }
}
