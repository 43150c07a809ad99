package io.mayhap.lists.internal.hosts;

import io.mayhap.lists.options.Dialect;
import io.mayhap.lists.results.Skipped;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A hosts file: {@code 0.0.0.0 a.example b.example # note}. Each name stands for itself alone. */
final class HostsSyntax implements RuleSyntax {
  /** The machine's own names, with which every such file opens. */
  private static final Pattern OWN_NAME =
      Pattern.compile(
          "local|localhost[46]?(?:\\.localdomain[46]?)?|broadcasthost|ip6-[^.]*|0\\.0\\.0\\.0");

  private final @Nullable Dialect dialect;

  HostsSyntax(@Nullable Dialect dialect) {
    this.dialect = dialect;
  }

  @Override
  public boolean read(RuleLine line, RuleSink rules) {
    if (line.to == line.end) {
      return false;
    }
    // An indented 0 is a number of a zone's SOA record.
    boolean isSinkhole =
        HostLooks.isSinkhole(line, line.from, line.to)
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
  static boolean isAddress(RuleLine line) {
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

  /** The first two letters spare nearly every name the pattern. */
  private static boolean isOwnName(RuleLine line, int to) {
    if (to - line.from < "ip6-".length()) {
      return false;
    }
    return switch ((line.bytes[line.from] | ' ') << Byte.SIZE | line.bytes[line.from + 1] | ' ') {
      case 'l' << Byte.SIZE | 'o', 'b' << Byte.SIZE | 'r', 'i' << Byte.SIZE | 'p',
          '0' << Byte.SIZE | '.' ->
          OWN_NAME.matcher(line.text(line.from, to).toLowerCase(Locale.ROOT)).matches();
      default -> false;
    };
  }
}
