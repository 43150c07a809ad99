package io.mayhap.internal.build;

import io.mayhap.internal.family.Hashes;
import io.mayhap.internal.family.slide.SeatCodes;
import java.io.IOException;
import java.util.Arrays;

/**
 * One group's list of sets of seats. It may outgrow any memory, so only the sets at its start are
 * remembered and used again. That limit is fixed, so the budget cannot change the bytes.
 */
final class SeatList {
  private static final int REMEMBERED_ENTRIES = 1 << 20;
  private static final int SLOTS = 1 << 18;

  /** Crafted sets could share a slot. They are then merely written again. */
  private static final int MOST_PROBES = 16;

  private static final int PIECE_BYTES = 1 << 14;

  private final SpillPool pool;
  private final int entryBits;

  /** One more than the place of each remembered set, by its hash. */
  private final int[] slots = new int[SLOTS];

  private int[] remembered = {};
  private long entries;
  private SpillBuffer bytes;
  private final byte[] piece = new byte[PIECE_BYTES];
  private int pieceBytes;
  private long waiting;
  private int waitingBits;

  SeatList(SpillPool pool, int seats) {
    this.pool = pool;
    this.entryBits = SeatCodes.entryBits(seats);

    this.bytes = new SpillBuffer(pool);
  }

  /** The number of the first entry of a set of rising seats, which is added unless it is found. */
  long placeOf(int[] seats, int size) throws IOException {
    long hash = 0;
    for (int i = 0; i < size; i++) {
      hash = (Long.rotateLeft(hash, Integer.SIZE) + seats[i] + 1) * Hashes.FIRST_MULTIPLIER;
    }
    int slot = (int) Hashes.scale(hash, slots.length);
    for (int probe = 0; probe < MOST_PROBES && slots[slot] != 0; probe++) {
      if (isAt(slots[slot] - 1, seats, size)) {
        return slots[slot] - 1L;
      }
      slot = (slot + 1) & (slots.length - 1);
    }
    long place = entries;
    if (place < REMEMBERED_ENTRIES && slots[slot] == 0) {
      remember((int) place, seats, size);
      slots[slot] = (int) place + 1;
    }
    for (int i = 0; i < size; i++) {
      write(entry(seats, i, size), entryBits);
    }
    entries += size;
    return place;
  }

  /** Gives the list as the file has it, and starts another. */
  SpillBuffer take() throws IOException {
    write(0, -waitingBits & (Byte.SIZE - 1));
    flush();
    SpillBuffer whole = bytes;
    bytes = new SpillBuffer(pool);
    if (entries > 0) {
      Arrays.fill(slots, 0);
    }
    entries = 0;
    return whole;
  }

  private static int entry(int[] seats, int index, int size) {
    return (seats[index] << 1) | (index + 1 < size ? 1 : 0);
  }

  /** It cannot run past the remembered set, whose last entry differs from all but a last one. */
  private boolean isAt(int place, int[] seats, int size) {
    for (int i = 0; i < size; i++) {
      if (remembered[place + i] != entry(seats, i, size)) {
        return false;
      }
    }
    return true;
  }

  private void remember(int place, int[] seats, int size) {
    if (place + size > remembered.length) {
      int doubled = Math.min(REMEMBERED_ENTRIES, 2 * remembered.length);
      remembered = Arrays.copyOf(remembered, Math.max(place + size, doubled));
    }
    for (int i = 0; i < size; i++) {
      remembered[place + i] = entry(seats, i, size);
    }
  }

  private void write(long value, int bits) throws IOException {
    waiting |= value << waitingBits;
    for (waitingBits += bits; waitingBits >= Byte.SIZE; waitingBits -= Byte.SIZE) {
      piece[pieceBytes++] = (byte) waiting;
      waiting >>>= Byte.SIZE;
    }
    if (pieceBytes > PIECE_BYTES - Long.BYTES) {
      flush();
    }
  }

  private void flush() throws IOException {
    bytes.append(Arrays.copyOf(piece, pieceBytes));
    pieceBytes = 0;
  }
}
