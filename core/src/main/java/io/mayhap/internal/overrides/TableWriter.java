package io.mayhap.internal.overrides;

import io.mayhap.internal.family.Part;
import io.mayhap.internal.filter.FilterSections;
import io.mayhap.internal.keys.CanonicalKey;
import io.mayhap.internal.keys.KeyRules;
import java.io.IOException;
import java.io.OutputStream;

/** Writes the entries of the overrides, which must come in order. */
public final class TableWriter {
  private final boolean hasSpellings;
  private final OutputStream added;
  private final OutputStream excepted;
  private final OutputStream fences;
  private final OutputStream records;
  private long exceptedKeys;
  private long recordBytes;

  /** The section {@code spellings} is the fences and then the records. */
  public TableWriter(
      KeyRules rules,
      OutputStream added,
      OutputStream excepted,
      OutputStream fences,
      OutputStream records) {
    this.hasSpellings = rules.isHashed();
    this.added = added;
    this.excepted = excepted;
    this.fences = fences;
    this.records = records;
  }

  void writeAdded(CanonicalKey entry) throws IOException {
    added.write(Part.words(entry.key()));
    added.write(entry.bytes());
  }

  void writeExcepted(CanonicalKey key, int reasons) throws IOException {
    excepted.write(Part.words(key.key()));
    if (hasSpellings) {
      if (exceptedKeys++ % FilterSections.FENCE_SPACING == 0) {
        fences.write(Part.words(recordBytes));
      }
      int length = key.bytes().length;
      records.write(
          Part.words(((long) length << TableSections.REASON_BITS) | reasons), 0, Integer.BYTES);
      records.write(key.bytes());
      recordBytes += Integer.BYTES + length;
    }
  }
}
