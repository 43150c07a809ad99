package io.mayhap.lists.internal.form;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.text.Top;
import io.mayhap.lists.results.Skipped;
import java.util.regex.Pattern;

/** Lines of digests, integers or queries for hosts, among which there may be comments. */
public final class Commented implements Form {
  /** An e-mail address may start with a comment's mark, and so does a URL with no scheme. */
  private static final Pattern NAMES_A_HOST =
      Pattern.compile("(?s)[^\\s@]++@\\S++[\\s\\p{Z}\\p{C}]*+|//++\\S.*");

  private final Form each;
  private final boolean areHosts;

  public Commented(Form each, boolean areHosts) {
    this.each = each;
    this.areHosts = areHosts;
  }

  @Override
  public void read(Written entry, Keys keys) throws Misfit {
    if (!entry.strip().isEmpty()
        && Top.isComment(entry.bytes, entry.start, entry.end)
        && !(areHosts && NAMES_A_HOST.matcher(entry.text()).matches())) {
      keys.skip(Skipped.COMMENT);
    } else {
      each.read(entry, keys);
    }
  }

  @Override
  public Form forBatch() {
    return new Commented(each.forBatch(), areHosts);
  }
}
