package io.mayhap.vectors.plain;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a query of a {@code host} file stands for. */
public sealed interface PlainHost {
  int ALONE = 1;
  int BELOW = 2;
  int BOTH = 3;
  int IPV4 = 16;
  int IPV6 = 32;

  /** From the closest to the widest. */
  List<Probe> levels();

  /** Its plainest spelling, which is also an entry for this host alone. */
  String text();

  /**
   * A name in ASCII.
   *
   * @param converted whether the query's name was not ASCII, so that a reader may refuse it
   */
  record Name(String text, boolean converted) implements PlainHost {
    @Override
    public List<Probe> levels() {
      List<Probe> levels = new ArrayList<>(List.of(Probe.of(ALONE, text.getBytes(US_ASCII))));
      for (int dot = text.indexOf('.'); dot >= 0; dot = text.indexOf('.', dot + 1)) {
        levels.add(Probe.of(BELOW, text.substring(dot + 1).getBytes(US_ASCII)));
      }
      return levels;
    }
  }

  /** An address of 8 or 32 small hex digits. */
  record Address(String digits) implements PlainHost {
    @Override
    public List<Probe> levels() {
      List<Probe> levels = new ArrayList<>();
      for (int k = digits.length(); k >= 0; k--) {
        String prefix = digits.substring(0, k) + "0".repeat(digits.length() - k);
        levels.add(Probe.of((isIpv4() ? IPV4 : IPV6) + k, HexFormat.of().parseHex(prefix)));
      }
      return levels;
    }

    @Override
    public String text() {
      int width = isIpv4() ? 2 : 4;
      return IntStream.range(0, digits.length() / width)
          .mapToObj(i -> HexFormat.fromHexDigits(digits, i * width, (i + 1) * width))
          .map(number -> Integer.toString(number, isIpv4() ? 10 : 16))
          .collect(Collectors.joining(isIpv4() ? "." : ":"));
    }

    private boolean isIpv4() {
      return digits.length() == 8;
    }
  }
}
