package io.mayhap.vectors.plain;

import static io.mayhap.vectors.plain.Spec.within;

import java.util.Arrays;
import java.util.HexFormat;

/** "Overrides" of FORMAT.md. It searches by looking at every entry. */
public final class PlainOverrides {
  private static final int DIGEST_BYTES = 16;
  private static final int RECORDS_A_FENCE = 16;

  /** An exception's record, which ends at {@code end}, counted from the first record. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Spelled(int reasons, byte[] spelling, long end) {}

  public final long added;
  public final long excepted;

  private final PlainPart part;
  private final PlainKeys keys;
  private final int addedBytes;
  private final long fenceBytes;

  /**
   * In hex, what goes before a canonical form in the entries of one seat. Null if there are none.
   */
  private final String seatPrefix;

  PlainOverrides(PlainPart part, PlainKeys keys, String seatPrefix) {
    this.seatPrefix = seatPrefix;
    this.part = part;
    this.keys = keys;
    addedBytes = keys.areSpelled() ? 8 + DIGEST_BYTES : 8;
    added = entries("added", addedBytes);
    excepted = entries("excepted", 8);
    fenceBytes = keys.areSpelled() ? 8 * Math.ceilDiv(excepted, RECORDS_A_FENCE) : 0;
    Rule.OVERRIDES_LENGTH.require(entries("spellings", 1) >= fenceBytes);
  }

  public boolean areAbsent() {
    return added + excepted == 0;
  }

  public boolean isAdded(Probe probe) {
    for (long i = 0; i < added; i++) {
      if (addedKey(i) == probe.key()
          && (!keys.areSpelled() || Arrays.equals(addedDigest(i), digest(probe.spelling())))) {
        return true;
      }
    }
    return false;
  }

  /** 0 if the key is not excepted. */
  public int reasons(Probe probe) {
    if (seatPrefix == null) {
      return search(probe);
    }
    return search(probe)
        | search(
            new Probe(probe.key(), 0, seatPrefix + HexFormat.of().formatHex(probe.spelling())));
  }

  private int search(Probe probe) {
    for (long i = 0; i < excepted; i++) {
      if (part.read("excepted", i, 8) == probe.key()) {
        if (!keys.areSpelled()) {
          return 1;
        }
        Spelled record = record(i);
        if (Arrays.equals(record.spelling(), probe.spelling())) {
          return record.reasons();
        }
      }
    }
    return 0;
  }

  public void verifyRules() {
    for (long i = 1; i < added; i++) {
      Rule.ADDED_ORDER.require(
          rises(addedKey(i - 1), addedDigest(i - 1), addedKey(i), addedDigest(i)));
    }
    Spelled before = new Spelled(1, new byte[0], 0);
    for (long i = 0; i < excepted; i++) {
      Spelled record = keys.areSpelled() ? verifiedRecord(i, before.end()) : before;
      if (i > 0) {
        long keyBefore = part.read("excepted", i - 1, 8);
        Rule.EXCEPTED_ORDER.require(
            rises(keyBefore, before.spelling(), part.read("excepted", i, 8), record.spelling()));
      }
      before = record;
    }
    Rule.LAST_SPELLING.require(before.end() == recordBytes());
  }

  private Spelled verifiedRecord(long index, long at) {
    Rule.FENCE.require(index % RECORDS_A_FENCE > 0 || fence(index) == at);
    Spelled record = recordAt(at);
    Rule.REASONS.require(keys.isHost() ? record.reasons() > 0 : record.reasons() == 1);
    return record;
  }

  private Spelled record(long index) {
    Spelled record = recordAt(fence(index));
    for (long i = 0; i < index % RECORDS_A_FENCE; i++) {
      record = recordAt(record.end());
    }
    return record;
  }

  private long fence(long index) {
    long at = part.read("spellings", index / RECORDS_A_FENCE, 8);
    Rule.IN_SPELLINGS.require(within(at, 0, recordBytes()));
    return at;
  }

  private Spelled recordAt(long at) {
    Rule.IN_SPELLINGS.require(at + 4 <= recordBytes());
    long word = Spec.get(part.bytes("spellings", fenceBytes + at, 4), 0, 4);
    long end = at + 4 + (word >> 3);
    Rule.IN_SPELLINGS.require(end <= recordBytes());
    return new Spelled(
        (int) word & 7, part.bytes("spellings", fenceBytes + at + 4, word >> 3), end);
  }

  private long recordBytes() {
    return part.has("spellings") ? part.section("spellings").length() - fenceBytes : 0;
  }

  private long addedKey(long index) {
    return part.read("added", index * addedBytes / 8, 8);
  }

  private byte[] addedDigest(long index) {
    return part.bytes("added", index * addedBytes + 8, addedBytes - 8);
  }

  private long entries(String name, int entryBytes) {
    if (!part.has(name)) {
      return 0;
    }
    int length = part.section(name).length();
    Rule.OVERRIDES_NOT_EMPTY.require(length > 0);
    Rule.OVERRIDES_LENGTH.require(length % entryBytes == 0);
    return length / entryBytes;
  }

  private static boolean rises(long key, byte[] rest, long nextKey, byte[] nextRest) {
    return key == nextKey
        ? Arrays.compareUnsigned(rest, nextRest) < 0
        : Long.compareUnsigned(key, nextKey) < 0;
  }

  private static byte[] digest(byte[] spelling) {
    return Arrays.copyOf(PlainDigest.SHA256.of(spelling).orElseThrow(), DIGEST_BYTES);
  }
}
