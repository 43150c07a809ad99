package io.mayhap.bench.report;

import io.mayhap.bench.filters.Contender;
import io.mayhap.bench.filters.Mayhap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** The two kinds of chart. Both show each figure's error as a thin line. */
final class Charts {
  private static final int TOP = 64;
  private static final int BOTTOM = 430;
  private static final int LEFT = 56;
  private static final int RIGHT = Svg.WIDTH - 24;
  private static final int LINE_HEIGHT = 16;
  private static final int CHARACTER_WIDTH = 7;
  private static final int LABEL_GAP = 22;

  private Charts() {}

  record Point(Contender filter, String label, double bitsPerKey, Figure nanos) {}

  record Bar(Contender filter, String label, Figure length) {}

  private record Box(double left, double right, double y) {
    boolean meets(Box other) {
      return left < other.right && other.left < right && Math.abs(y - other.y) < LINE_HEIGHT;
    }
  }

  /** Plots time, on a logarithmic axis, against space. */
  static String spaceAgainstTime(String title, List<Point> points) {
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

    var svg = new Svg(BOTTOM + 52, title);
    svg.label(20, 48, "start", Svg.INK, "ns a query (log scale); lower and further left is better");
    svg.label((LEFT + RIGHT) / 2.0, BOTTOM + 34, "middle", Svg.INK, "bits a key");
    for (int b = fewestBits; b <= fewestBits + bitSpan; b++) {
      svg.line(x.applyAsDouble(b), TOP, x.applyAsDouble(b), BOTTOM, Svg.GRID);
      svg.label(x.applyAsDouble(b), BOTTOM + 14, "middle", Svg.INK, String.valueOf(b));
    }
    for (int decade = 1; decade < most; decade *= 10) {
      for (int t : new int[] {decade, 2 * decade, 5 * decade}) {
        if (least <= t && t <= most) {
          svg.line(LEFT, y.applyAsDouble(t), RIGHT, y.applyAsDouble(t), Svg.GRID);
          svg.label(LEFT - 8, y.applyAsDouble(t), "end", Svg.INK, String.valueOf(t));
        }
      }
    }
    plot(svg, points, x, y);
    return svg.finish();
  }

  static String bars(String title, List<Bar> bars) {
    int left = 180;
    int step = 26;
    double longest =
        bars.stream().mapToDouble(bar -> bar.length.value() + bar.length.error()).max().orElse(1);
    double scale = (RIGHT - left - 50) / longest;
    var svg = new Svg(TOP + step * bars.size(), title);
    double y = TOP;
    for (Bar bar : bars) {
      double end = left + scale * bar.length.value();
      double error = scale * bar.length.error();
      svg.label(left - 8, y, "end", Svg.INK, bar.label);
      svg.bar(left, y - 8, end - left, 16, colour(bar.filter));
      svg.line(Math.max(left, end - error), y, end + error, y, Svg.INK);
      svg.label(end + error + 6, y, "start", Svg.INK, Figure.of(bar.length.value()).toString());
      y += step;
    }
    return svg.finish();
  }

  /** Puts each label right of its point, at the nearest height that is free, on a leader line. */
  private static void plot(
      Svg svg, List<Point> points, DoubleUnaryOperator x, DoubleUnaryOperator y) {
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
      String colour = colour(point.filter);
      double error = point.nanos.error();
      svg.line(px, py, left - 3, box.y, "#8c959f");
      svg.line(px, y.applyAsDouble(nanos - error), px, y.applyAsDouble(nanos + error), colour);
      svg.dot(px, py, colour);
      svg.label(left, box.y, "start", colour, point.label);
    }
  }

  private static String colour(Contender filter) {
    return filter.adapter() instanceof Mayhap ? Svg.OURS : Svg.PEER;
  }
}
