package io.mayhap.lists.internal.form;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.files.Ranges;
import io.mayhap.lists.results.Skipped;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Digests or UUIDs, each perhaps with a count or a file's name, or the lines of a range file. */
public final class Digests implements Form {
  /** Apart, so that one query never compiles it. Fewer digits could be a word or a short id. */
  private static final class Evident {
    static final Pattern DIGITS =
        Pattern.compile("\\p{XDigit}{16,}|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
  }

  private final String rangePrefix;
  private final @Nullable Long minCount;
  private final Coverage.@Nullable Run run;
  private final DigestLine line = new DigestLine();
  private final Written digits = new Written();

  /** A range file's prefix, then the rest of the current digest. */
  private byte[] joined;

  /** {@code rangePrefix} has the digits that a range file's name gives, and is else empty. */
  public Digests(String rangePrefix, @Nullable Long minCount, @Nullable Coverage coverage) {
    this.rangePrefix = rangePrefix;
    this.minCount = minCount;
    this.run = coverage == null ? null : coverage.new Run();
    this.joined = rangePrefix.getBytes(US_ASCII);
  }

  /** Whether most of these can only be digests or UUIDs. Decimal digits alone never are. */
  public static boolean areMostOf(List<String> entries) {
    List<String> found =
        entries.stream().map(Digests::evidentDigits).filter(digits -> !digits.isEmpty()).toList();
    // The first may be a header.
    int others =
        entries.size() - (found.isEmpty() || !evidentDigits(entries.getFirst()).isEmpty() ? 0 : 1);
    return 2 * found.size() > others
        && found.stream().anyMatch(digits -> digits.chars().anyMatch(c -> c > '9' || c == '-'));
  }

  /** Whether these could be a list of digests, though perhaps a spoilt one. */
  public static boolean couldBe(List<String> entries) {
    return entries.stream()
            .anyMatch(
                entry ->
                    entry.matches(
                        "(?s).*\\p{XDigit}{27}.*|.*\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}.*"))
        || entries.stream()
            .allMatch(entry -> entry.matches("(?s)(?:0x)?(?:\\p{XDigit}{2})++(?:[:\\s].*)?"));
  }

  public static boolean isEvident(String entry) {
    return !evidentDigits(entry).isEmpty();
  }

  /** The digest in an entry, or nothing if it has none or could be a row of a table. */
  private static String evidentDigits(String entry) {
    Written written = Written.of(entry).strip();
    Written visible = Invisible.without(written);
    written = visible == null ? written : visible;
    var line = new DigestLine();
    if (written.isEmpty()
        || !line.parse(written.bytes, written.start, written.end)
        || line.hasLooseName(written.bytes, written.end)) {
      return "";
    }
    String digits = new String(written.bytes, line.start, line.end - line.start, US_ASCII);
    boolean isWhole = digits.length() % 2 == 0 || line.count != DigestLine.NO_COUNT;
    return isWhole && Evident.DIGITS.matcher(digits).matches() ? digits : "";
  }

  @Override
  public void read(Written entry, Keys keys) throws Misfit {
    if (entry.strip().isEmpty()) {
      return;
    }
    Written key = digitsOf(entry);
    if (minCount != null && line.count == DigestLine.NO_COUNT) {
      throw new Misfit("a least count needs DIGEST:count lines, and this one has no count");
    }
    if (line.count == 0 && !rangePrefix.isEmpty()) {
      keys.leaveOut(key, Skipped.PADDING);
    } else if (minCount != null && line.count < minCount) {
      keys.leaveOut(key, Skipped.TOO_RARE);
    } else {
      keys.add(key, line.count);
    }
    if (run != null && line.count != DigestLine.NO_COUNT && rangePrefix.isEmpty()) {
      run.add(key);
    }
  }

  /** With NUL for a line ending, all the digests after the first would pass for a file's name. */
  static void refuseNulEndings(Written entry) throws Misfit {
    if (!entry.isPlain && entry.has('\0')) {
      throw new Misfit("these digests are parted by NUL", Advice.NO_NUL_ENDINGS);
    }
  }

  private Written digitsOf(Written entry) throws Misfit {
    Written shown = entry;
    if (!line.parse(entry.bytes, entry.start, entry.end)) {
      shown = Invisible.without(entry);
      if (shown == null || shown.isEmpty() || !line.parse(shown.bytes, shown.start, shown.end)) {
        throw new IllegalArgumentException("this is not a digest in hex digits");
      }
    }
    refuseNulEndings(shown);
    int length = line.end - line.start;
    if (rangePrefix.isEmpty()) {
      if (length % 2 == 1 && line.count != DigestLine.NO_COUNT && isRangeLength(length)) {
        throw new Misfit("this is a line of a range file", Advice.RANGE_NAME);
      }
      return digits.set(shown.bytes, line.start, line.end, true);
    }
    int whole = rangePrefix.length() + length;
    joined = joined.length < whole ? Arrays.copyOf(joined, whole) : joined;
    System.arraycopy(shown.bytes, line.start, joined, rangePrefix.length(), length);
    return digits.set(joined, 0, whole, true);
  }

  private static boolean isRangeLength(int digits) {
    return Coverage.isOfPasswords(digits + Ranges.PREFIX_DIGITS);
  }
}
