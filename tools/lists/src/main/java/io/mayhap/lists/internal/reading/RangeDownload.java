package io.mayhap.lists.internal.reading;

import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.SkipCounts;
import io.mayhap.lists.internal.files.Origin;
import io.mayhap.lists.internal.files.Ranges;
import io.mayhap.lists.internal.form.Digests;
import io.mayhap.lists.results.ListException;
import io.mayhap.lists.results.Skipped;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The range files among a list's digests, and the records that a downloader leaves beside them.
 * Anywhere else a file without digests is an error, but an archive may show only later what it is.
 */
final class RangeDownload {
  private final Ranges seen = new Ranges();
  private final boolean isExpected;
  private final SkipCounts tally;
  private @Nullable Origin firstRecord;
  private boolean sawWholeDigests;

  RangeDownload(boolean isExpected, SkipCounts tally) {
    this.isExpected = isExpected;
    this.tally = tally;
  }

  void addRange(String prefix) {
    seen.add(prefix);
  }

  /** Whether to skip a file that is no range, given its first lines. */
  boolean skips(Origin source, List<String> top) throws ListException {
    boolean isDownload = isExpected || !seen.isEmpty();
    boolean isIndex = List.of("sha1.index", "ntlm.index").contains(source.fileName());
    boolean mayBeRecord = source.isMember() && Ranges.prefixInName(source).isEmpty();
    boolean isRecord =
        mayBeRecord && ((isDownload && Ranges.isNamedForRange(source)) || !Digests.couldBe(top));
    if (isIndex || isRecord) {
      tally.add(Skipped.DOWNLOAD_RECORD, 1);
      firstRecord = firstRecord == null && !isIndex ? source : firstRecord;
    } else {
      sawWholeDigests = true;
    }
    if (sawWholeDigests && !isDownload) {
      refuseRecord();
    }
    return isIndex || isRecord;
  }

  void finish(boolean mustBeWhole) throws ListException, Misfit {
    if (seen.isEmpty()) {
      refuseRecord();
    } else if (mustBeWhole) {
      seen.requireAllOrNone();
    }
  }

  private void refuseRecord() throws ListException {
    if (firstRecord != null) {
      throw new Misfit("the keys are digests, and this file's first lines hold none")
          .at(firstRecord.name());
    }
  }
}
