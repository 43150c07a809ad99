package io.mayhap.bench.report;

import com.google.errorprone.annotations.FormatMethod;
import java.util.Locale;

/** A drawing on a white card of its own, so that it reads the same on light and dark pages. */
final class Svg {
  static final int WIDTH = 760;
  static final String OURS = "#0b5cd5";
  static final String PEER = "#9a4a00";
  static final String INK = "#1f2328";
  static final String GRID = "#dde1e6";

  private final StringBuilder text = new StringBuilder();

  Svg(int height, String title) {
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%1$d' height='%2$d' viewBox='0 0 %1$d %2$d'"
            + " font-family='Helvetica, Arial, sans-serif' font-size='13'>",
        WIDTH, height);
    add("<rect width='100%%' height='100%%' rx='8' fill='white'/>");
    add("<text x='20' y='28' font-size='16' font-weight='bold' fill='%s'>%s</text>", INK, title);
  }

  void line(double x1, double y1, double x2, double y2, String colour) {
    add("<path d='M%.1f %.1fL%.1f %.1f' stroke='%s'/>", x1, y1, x2, y2, colour);
  }

  void dot(double x, double y, String colour) {
    add("<circle cx='%.1f' cy='%.1f' r='4' fill='%s'/>", x, y, colour);
  }

  void bar(double x, double y, double width, double height, String colour) {
    add("<path d='M%.1f %.1fh%.1fv%.1fH%1$.1fz' fill='%5$s'/>", x, y, width, height, colour);
  }

  /** Writes a label centred on {@code y}, without Markdown's back quotes. */
  void label(double x, double y, String anchor, String colour, String label) {
    add(
        "<text x='%.1f' y='%.1f' text-anchor='%s' fill='%s'>%s</text>",
        x, y + 4.5, anchor, colour, label.replace("`", ""));
  }

  String finish() {
    return text + "</svg>\n";
  }

  @FormatMethod
  private void add(String format, Object... arguments) {
    text.append(String.format(Locale.ROOT, format, arguments)).append('\n');
  }
}
