package io.mayhap.internal.hosts;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * RFC 3492 for one label of at most 63 characters. The JDK offers it only behind the mappings of
 * IDNA2003.
 *
 * <p>The label's ASCII comes first. Each other character follows as a number, in the order of their
 * code points. It counts the pairs of a code point and a place that lie between it and the last.
 */
final class IdnaPunycode {
  private static final String DIGITS = "abcdefghijklmnopqrstuvwxyz0123456789";
  private static final int BASE = 36;
  private static final int MIN_THRESHOLD = 1;
  private static final int MAX_THRESHOLD = 26;
  private static final int SKEW = 38;
  private static final int FIRST_DAMPING = 700;
  private static final int FIRST_BIAS = 72;
  private static final int FIRST_NOT_ASCII = 0x80;

  private IdnaPunycode() {}

  static String encode(int[] label) {
    StringBuilder out = new StringBuilder();
    for (int codePoint : label) {
      if (codePoint < FIRST_NOT_ASCII) {
        out.append((char) codePoint);
      }
    }
    int ascii = out.length();
    if (ascii > 0) {
      out.append('-');
    }
    int bias = FIRST_BIAS;
    int steps = 0;
    for (int done = ascii, least = FIRST_NOT_ASCII; done < label.length; steps++) {
      int next = smallestFrom(least, label);
      steps += (next - least) * (done + 1);
      for (int codePoint : label) {
        if (codePoint < next) {
          steps++;
        } else if (codePoint == next) {
          writeNumber(steps, bias, out);
          bias = adapt(steps, done + 1, done == ascii);
          steps = 0;
          done++;
        }
      }
      least = next + 1;
    }
    return out.toString();
  }

  /** Takes small letters only. The result is empty if no label is encoded so. */
  static Optional<String> decode(String encoded) {
    int ascii = Math.max(0, encoded.lastIndexOf('-'));
    List<Integer> label = new ArrayList<>(encoded.substring(0, ascii).chars().boxed().toList());
    if (label.stream().anyMatch(c -> c >= FIRST_NOT_ASCII)) {
      return Optional.empty();
    }
    int bias = FIRST_BIAS;
    long codePoint = FIRST_NOT_ASCII;
    int place = 0;
    for (int at = ascii == 0 ? 0 : ascii + 1; at < encoded.length(); ) {
      long steps = 0;
      long weight = 1;
      for (int k = BASE; ; k += BASE) {
        int digit = at < encoded.length() ? DIGITS.indexOf(encoded.charAt(at++)) : -1;
        steps += digit * weight;
        if (digit < 0 || steps > Integer.MAX_VALUE) {
          return Optional.empty();
        }
        if (digit < threshold(k, bias)) {
          break;
        }
        weight *= BASE - threshold(k, bias);
      }
      int places = label.size() + 1;
      bias = adapt((int) steps, places, label.size() == ascii);
      codePoint += (place + steps) / places;
      place = (int) ((place + steps) % places);
      if (codePoint > Character.MAX_CODE_POINT || isSurrogate(codePoint)) {
        return Optional.empty();
      }
      label.add(place++, (int) codePoint);
    }
    return Optional.of(new String(label.stream().mapToInt(c -> c).toArray(), 0, label.size()));
  }

  private static boolean isSurrogate(long codePoint) {
    return codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE;
  }

  private static int smallestFrom(int least, int[] label) {
    int smallest = Integer.MAX_VALUE;
    for (int codePoint : label) {
      if (codePoint >= least) {
        smallest = Math.min(smallest, codePoint);
      }
    }
    return smallest;
  }

  /** A digit below its threshold ends the number. */
  private static void writeNumber(int number, int bias, StringBuilder out) {
    int rest = number;
    for (int k = BASE; rest >= threshold(k, bias); k += BASE) {
      int threshold = threshold(k, bias);
      out.append(DIGITS.charAt(threshold + (rest - threshold) % (BASE - threshold)));
      rest = (rest - threshold) / (BASE - threshold);
    }
    out.append(DIGITS.charAt(rest));
  }

  private static int threshold(int k, int bias) {
    return Math.clamp((long) k - bias, MIN_THRESHOLD, MAX_THRESHOLD);
  }

  private static int adapt(int steps, int places, boolean isFirst) {
    int scaled = steps / (isFirst ? FIRST_DAMPING : 2);
    scaled += scaled / places;
    int k = 0;
    for (; scaled > (BASE - MIN_THRESHOLD) * MAX_THRESHOLD / 2; k += BASE) {
      scaled /= BASE - MIN_THRESHOLD;
    }
    return k + (BASE - MIN_THRESHOLD + 1) * scaled / (scaled + SKEW);
  }
}
