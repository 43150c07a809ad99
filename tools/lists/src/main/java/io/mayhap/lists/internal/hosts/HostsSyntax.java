package io.mayhap.lists.internal.hosts;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.mayhap.lists.internal.form.Written;
import io.mayhap.lists.internal.text.ByteScan;
import io.mayhap.lists.internal.text.HostLooks;
import io.mayhap.lists.options.Dialect;
import io.mayhap.lists.results.Skipped;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A hosts file: {@code 0.0.0.0 a.example b.example # note}. Each name is a bare one. */
final class HostsSyntax {
  /** The machine's own names, with which every such file opens. */
  private static final Pattern OWN_NAME =
      Pattern.compile(
          "local|localhost[46]?(?:\\.localdomain[46]?)?|broadcasthost|ip6-[^.]*|0\\.0\\.0\\.0");

  private static final byte[] NOWHERE = "0.0.0.0".getBytes(US_ASCII);
  private static final byte[] LOOPBACK = "127.0.0.1".getBytes(US_ASCII);

  private HostsSyntax() {}

  /** Reads the usual line, of a sinkhole and one plain name, with one pass over its bytes. */
  static boolean readUsual(Written line, RuleSink rules) {
    byte[] address =
        startsWith(line, NOWHERE) ? NOWHERE : startsWith(line, LOOPBACK) ? LOOPBACK : null;
    if (address == null) {
      return false;
    }
    int from = line.start + address.length + 1;
    boolean isUsual =
        RuleLine.isSpace(line.bytes[from - 1])
            && line.end - from > 1
            && ByteScan.skipPlain(line.bytes, from) == line.end
            && HostLooks.isLetter(line.bytes[line.end - 1])
            && !startsLikeOwnName(line.bytes, from);
    if (isUsual) {
      rules.rule(Effect.BLOCK, Reach.NAME, line.bytes, from, line.end);
    }
    return isUsual;
  }

  static boolean read(RuleLine line, @Nullable Dialect dialect, RuleSink rules) {
    if (line.to == line.end) {
      return false;
    }
    // An indented 0 is a number of a zone's SOA record.
    boolean isSinkhole =
        line.isSinkhole(line.from, line.to)
            && !(line.isIndented && line.wordIs("0"))
            && isOneAddress(line, line.to);
    if (!(isSinkhole || isAddress(line)) || !line.nextWord() || !isAtName(line)) {
      return false;
    }
    if (!isSinkhole && !isOwnName(line, endOfName(line))) {
      if (dialect == Dialect.PLAIN || (dialect != Dialect.HOSTS && !isDottedName(line))) {
        return false;
      }
      rules.skip(Skipped.TARGET_ADDRESS);
    }
    int to;
    do {
      to = endOfName(line);
      if (isOwnName(line, to)) {
        rules.skip(Skipped.TABLE_FRAME);
      } else {
        readName(line, to, rules);
      }
    } while (to == line.to && line.nextWord() && !line.isAtNote());
    return true;
  }

  /** Whether the first word looks like one address, with or without a zone. */
  private static boolean isAddress(RuleLine line) {
    int to = line.find('%', line.from, line.to);
    return HostLooks.isNumeric(line.bytes, line.from, to)
        && (line.wordHas('.') || line.wordHas(':'))
        && isOneAddress(line, to);
  }

  private static void readName(RuleLine line, int to, RuleSink rules) {
    boolean isWide = line.has(line.from, "*.");
    Reach reach = isWide ? Reach.NAME_AND_BELOW : Reach.NAME;
    rules.rule(Effect.BLOCK, reach, line.bytes, line.from + (isWide ? 2 : 0), to);
  }

  private static boolean isOneAddress(RuleLine line, int to) {
    return line.find('/', line.from, to) == to && line.find('-', line.from, to) == to;
  }

  /** A count or a dash after an address makes a plain line. */
  private static boolean isAtName(RuleLine line) {
    return !line.isAtNote()
        && !line.wordIs("-")
        && !HostLooks.isCount(line.bytes, line.from, line.to);
  }

  private static int endOfName(RuleLine line) {
    return line.find('#', line.from, line.to);
  }

  private static boolean isDottedName(RuleLine line) {
    int to = endOfName(line);
    return line.find('.', line.from, to) < to - 1
        && HostLooks.endOfName(line.bytes, line.from, to) == to
        && !HostLooks.isNumeric(line.bytes, line.from, to);
  }

  private static boolean isOwnName(RuleLine line, int to) {
    return to - line.from > 1
        && startsLikeOwnName(line.bytes, line.from)
        && OWN_NAME.matcher(line.text(line.from, to).toLowerCase(Locale.ROOT)).matches();
  }

  /** The first two letters spare nearly every name the pattern. */
  private static boolean startsLikeOwnName(byte[] bytes, int from) {
    int second = bytes[from + 1] | ' ';
    return switch (bytes[from] | ' ') {
      case 'l' -> second == 'o';
      case 'b' -> second == 'r';
      case 'i' -> second == 'p';
      case '0' -> second == '.';
      default -> false;
    };
  }

  private static boolean startsWith(Written line, byte[] start) {
    return line.length() > start.length + 1
        && Arrays.equals(line.bytes, line.start, line.start + start.length, start, 0, start.length);
  }
}
