package io.mayhap.internal.overrides;

import static io.mayhap.internal.container.LittleEndian.U32;
import static io.mayhap.internal.container.LittleEndian.U64;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.container.Container;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.filter.FilterDescription;
import io.mayhap.internal.filter.FilterSections;
import io.mayhap.internal.keys.CanonicalKey;
import io.mayhap.internal.keys.KeyRules;
import io.mayhap.internal.keys.Overrides;

/**
 * Reads and checks the entries of the overrides. It verifies each byte that was not verified
 * before.
 */
public final class TableSections {
  static final int REASON_BITS = 3;

  private static final int ALL_REASONS = (1 << REASON_BITS) - 1;

  private final Container container;
  private final FilterSections sections;
  private final KeyRules rules;
  private final long firstRecord;

  public TableSections(Container container, FilterDescription filter) {
    this.container = container;
    this.sections = filter.sections();
    this.rules = filter.rules();
    this.firstRecord = sections.spellings().offset() + FilterSections.fenceBytes(exceptedKeys());
  }

  /** An entry of {@code excepted}. */
  record Excepted(CanonicalKey key, int reasons) {}

  Container container() {
    return container;
  }

  boolean hasSpellings() {
    return rules.isHashed();
  }

  long addedKeys() {
    return sections.addedKeys();
  }

  long exceptedKeys() {
    return sections.exceptedKeys();
  }

  long addedKey(long index) throws DamagedFilterException {
    return word(sections.added().offset() + index * sections.addedEntryBytes());
  }

  long exceptedKey(long index) throws DamagedFilterException {
    return word(sections.excepted().offset() + index * Long.BYTES);
  }

  /** An entry of {@code added}, with its check in place of a spelling. */
  CanonicalKey added(long index) throws DamagedFilterException {
    long check = sections.added().offset() + index * sections.addedEntryBytes() + Long.BYTES;
    return new CanonicalKey(
        addedKey(index), container.read(check, sections.addedEntryBytes() - Long.BYTES));
  }

  /** A key as {@link #added} would give it. */
  CanonicalKey asAdded(CanonicalKey key) {
    return hasSpellings() ? new CanonicalKey(key.key(), key.check()) : key;
  }

  /** An entry of {@code excepted}, with no more of its spelling than is asked for. */
  Excepted excepted(long index, int mostBytes) throws DamagedFilterException {
    if (!hasSpellings()) {
      return new Excepted(CanonicalKey.ofLong(exceptedKey(index)), Overrides.REMOVED);
    }
    long record = firstRecord + fence(index);
    for (long skipped = index % FilterSections.FENCE_SPACING; skipped > 0; skipped--) {
      record = recordEnd(record);
    }
    return exceptedAt(index, record, mostBytes);
  }

  /** Checks every rule, in a file whose checksums hold. */
  public void validate() throws DamagedFilterException {
    for (long i = 1; i < addedKeys(); i++) {
      if (Long.compareUnsigned(addedKey(i - 1), addedKey(i)) >= 0) {
        checkRising(FileSection.ADDED, i, added(i - 1), added(i));
      }
    }
    if (hasSpellings() && exceptedKeys() > 0) {
      validateRecords();
    }
    for (long i = 1; i < exceptedKeys(); i++) {
      if (Long.compareUnsigned(exceptedKey(i - 1), exceptedKey(i)) >= 0) {
        checkRising(
            FileSection.EXCEPTED,
            i,
            excepted(i - 1, Integer.MAX_VALUE).key,
            excepted(i, Integer.MAX_VALUE).key);
      }
    }
  }

  private void validateRecords() throws DamagedFilterException {
    int mostReasons = rules.hasShapes() ? ALL_REASONS : Overrides.REMOVED;
    long record = firstRecord;
    for (long i = 0; i < exceptedKeys(); i++) {
      if (i % FilterSections.FENCE_SPACING == 0) {
        container.checkRange(
            "fence of section spellings", fence(i), record - firstRecord, record - firstRecord);
      }
      container.checkRange(
          "reasons in section spellings", recordWord(record) & ALL_REASONS, 1, mostReasons);
      record = recordEnd(record);
    }
    container.checkRange("end of section spellings", sections.spellings().end(), record, record);
  }

  private void checkRising(String section, long index, CanonicalKey before, CanonicalKey entry)
      throws DamagedFilterException {
    if (CanonicalKey.ORDER.compare(before, entry) >= 0) {
      throw container.damaged(
          "entry " + index + " of section " + section,
          "entries in rising order",
          "a repeated or earlier one");
    }
  }

  private Excepted exceptedAt(long index, long record, int mostBytes)
      throws DamagedFilterException {
    long start = record + Integer.BYTES;
    byte[] spelling = container.read(start, (int) Math.min(recordEnd(record) - start, mostBytes));
    return new Excepted(
        new CanonicalKey(exceptedKey(index), spelling), recordWord(record) & ALL_REASONS);
  }

  private long fence(long index) throws DamagedFilterException {
    long fence =
        word(sections.spellings().offset() + index / FilterSections.FENCE_SPACING * Long.BYTES);
    container.checkRange("fence of section spellings", fence, 0, sections.spellings().length());
    return fence;
  }

  private long recordEnd(long record) throws DamagedFilterException {
    long end = record + Integer.BYTES + (recordWord(record) >>> REASON_BITS);
    container.checkRange(
        "end of a record in section spellings", end, record, sections.spellings().end());
    return end;
  }

  private int recordWord(long record) throws DamagedFilterException {
    container.checkRange(
        "start of a record in section spellings",
        record,
        firstRecord,
        sections.spellings().end() - Integer.BYTES);
    container.verifier().require(record, Integer.BYTES);
    return container.bytes().get(U32, record);
  }

  private long word(long offset) throws DamagedFilterException {
    container.verifier().require(offset, Long.BYTES);
    return container.bytes().get(U64, offset);
  }
}
