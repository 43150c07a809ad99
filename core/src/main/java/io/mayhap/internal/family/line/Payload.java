package io.mayhap.internal.family.line;

import static io.mayhap.internal.family.line.Line.UNKNOWNS;

import java.util.ArrayList;
import java.util.List;

/** A group's solved blocks, split into planes and a tail. */
final class Payload {
  private final byte[][] planes;
  private final byte[] tail;
  private final int tailBits;
  private final int tailBytes;

  Payload(int bits, int blocks) {
    this.planes = new byte[Line.planes(bits)][blocks * UNKNOWNS];
    this.tailBits = Line.tailBits(bits);
    this.tailBytes = Line.tailBytes(bits);
    this.tail = new byte[blocks * tailBytes];
  }

  void put(int block, int[] values) {
    for (int p = 0; p < planes.length; p++) {
      byte[] plane = planes[p];
      int shift = p * Byte.SIZE;
      for (int i = 0; i < UNKNOWNS; i++) {
        plane[block * UNKNOWNS + i] = (byte) (values[i] >>> shift);
      }
    }
    if (tailBits > 0) {
      putTail(block * tailBytes, values);
    }
  }

  /** Eight fields make a whole number of bytes. */
  private void putTail(int offset, int[] values) {
    int at = offset;
    for (int first = 0; first < UNKNOWNS; first += Byte.SIZE) {
      long fields = 0;
      for (int i = 0; i < Byte.SIZE; i++) {
        fields |= (long) (values[first + i] >>> (planes.length * Byte.SIZE)) << (i * tailBits);
      }
      for (int i = 0; i < tailBits; i++) {
        tail[at++] = (byte) (fields >>> (i * Byte.SIZE));
      }
    }
  }

  List<byte[]> pieces() {
    List<byte[]> pieces = new ArrayList<>(List.of(planes));
    if (tailBits > 0) {
      pieces.add(tail);
    }
    return pieces;
  }
}
