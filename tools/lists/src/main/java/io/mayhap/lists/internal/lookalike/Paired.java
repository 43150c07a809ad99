package io.mayhap.lists.internal.lookalike;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.text.Top.Line;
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
      String[] words = line.text().split("\\s", 2);
      return words.length == 2 && (HostNames.isBare(words[0]) || words[0].contains("://"));
    }
  };

  /** A URL, a path, an address or time, a sentence, Base64 and a password's hash. */
  private static final Pattern ONE_KEY =
      Pattern.compile(
          "(?s)[\\w+.-]+://.*|(?:\\w:)?[/\\\\].*|(?:[\\p{XDigit}./+TZ -]*+:){2}[\\p{XDigit}:./+Z%-]*"
              + "|\\[[\\p{XDigit}:]+\\]:\\d+|[^:=]*\\s[^:=]*\\s[^:=]*\\s.*|[^:=]+=+|\\$.*");

  private final Pattern sign;
  private final Advice advice;

  Paired(String sign, Advice advice) {
    this.sign = Pattern.compile(sign);
    this.advice = advice;
  }

  @Override
  public boolean shows(Line line) {
    return sign.matcher(line.text()).find() && !ONE_KEY.matcher(line.text()).matches();
  }

  /** One word before them all, as in "user:7" or "urn:isbn:1", is a part of each key. */
  @Override
  public boolean isSharedBy(List<Line> showing, List<Line> sample) {
    List<String[]> pairs = showing.stream().map(line -> sign.split(line.text(), 2)).toList();
    boolean isNamespace =
        pairs.size() > 1
            && pairs.stream().map(pair -> pair[0]).distinct().count() == 1
            && !HostNames.isBare(pairs.getFirst()[1]);
    return Lookalike.areNearlyAll(showing, sample) && !isNamespace;
  }

  @Override
  public Misfit refusal() {
    return new Misfit("its lines seem to be cut into fields", advice);
  }
}
