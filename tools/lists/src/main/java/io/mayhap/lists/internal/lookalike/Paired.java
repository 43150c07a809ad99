package io.mayhap.lists.internal.lookalike;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.text.Top.Line;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Lines that are cut by a sign which many real keys hold too, such as URLs and IPv6 addresses. */
enum Paired implements Lookalike {
  COLONS(":", Advice.COLUMN_BY_COLONS),
  EQUALS("=", Advice.COLUMN_BY_EQUALS),
  OTHER_SIGNS("[~^\\x01-\\x08\\x1c-\\x1f]", Advice.ONE_KEY_A_LINE),
  NAME_AND_MORE("\\s", Advice.COLUMN_BY_SPACES) {
    @Override
    public boolean shows(Line line) {
      String[] words = line.text().split("\\s+", -1);
      return words.length > 1
          && (words[0].contains("://") || Arrays.stream(words).anyMatch(HostNames::isSurelyOne));
    }

    @Override
    public boolean isSharedBy(List<Line> showing, List<Line> sample) {
      return Lookalike.areNearlyAll(showing, sample);
    }

    @Override
    public Misfit refusal(List<Line> showing) {
      return new Misfit(
          "its lines seem to have more beside a name or address",
          Counted.haveOneWordKeys(showing) ? Advice.COLUMN_BY_SPACES : Advice.ONE_KEY_A_LINE);
    }
  };

  private static final Pattern ONE_KEY =
      Pattern.compile(
          String.join(
              "|",
              // A URL or path.
              "[\\w+.-]+://.*|(?:\\w:)?[/\\\\].*|[\\w.-]+/[^:=]*\\?.*",
              // A time, an IPv6 or MAC address, a qualified name.
              "(?:[\\d./-]+[T ])?\\d\\d?:\\d\\d(?::\\d\\d[\\d.]*)?(?:Z| ?[+-][\\d:]+| [AP]M)?",
              "\\[?(?:[\\p{XDigit}:]*::|(?:\\p{XDigit}++:){5})[\\w:.%/\\]]*|\\p{L}\\w*::[\\w:]+",
              // A sentence, Base64, a password's hash.
              "(?:[^:=\\s]++\\s++){3}.*|[^:=]+=+|\\$.*"),
          Pattern.DOTALL);

  private final Pattern sign;
  private final Advice advice;

  Paired(String sign, Advice advice) {
    this.sign = Pattern.compile(sign);
    this.advice = advice;
  }

  @Override
  public boolean shows(Line line) {
    return sign.matcher(line.text()).find();
  }

  /** A few words before them all, as in "user:7" or "urn:isbn:1", is a part of each key. */
  @Override
  public boolean isSharedBy(List<Line> showing, List<Line> sample) {
    List<String[]> pairs = showing.stream().map(line -> sign.split(line.text(), 2)).toList();
    boolean isNamespace =
        pairs.size() > 1
            && pairs.stream().map(pair -> pair[0]).distinct().count()
                <= Math.max(1, pairs.size() / 10)
            && pairs.getFirst()[0].matches(".*\\p{L}.*")
            && !HostNames.isBare(pairs.getFirst()[1]);
    return Lookalike.areNearlyAll(showing, sample)
        && !isNamespace
        && !Lookalike.areMostly(showing, ONE_KEY);
  }

  @Override
  public Misfit refusal(List<Line> showing) {
    return new Misfit("its lines seem to be cut into fields", advice);
  }
}
