package io.mayhap.internal.family.gbf;

import io.mayhap.internal.container.Mixer;

/** Cuckoo placement of a shard's keys. A member is a key's index times two, plus its choice. */
final class Placement {
  /** A block of 64 keys would fail seven seeds in ten. */
  static final int CAPACITY = Gbf.UNKNOWNS - 1;

  private final long[] hashes;
  private final int[] loads;
  private final int[] members;
  private int evictionsLeft;

  Placement(long[] hashes, int blocks) {
    this.hashes = hashes;
    this.loads = new int[blocks];
    this.members = new int[blocks * CAPACITY];
    this.evictionsLeft = hashes.length;
  }

  /** Returns false if the keys do not fit within a number of moves that is linear in them. */
  boolean placeAll() {
    for (int key = 0; key < hashes.length; key++) {
      int secondIsEmptier = (loads[block(2 * key + 1)] - loads[block(2 * key)]) >>> 31;
      if (!place(2 * key + secondIsEmptier)) {
        return false;
      }
    }
    return true;
  }

  int load(int block) {
    return loads[block];
  }

  long hash(int block, int index) {
    return hashes[members[block * CAPACITY + index] >>> 1];
  }

  int choice(int block, int index) {
    return members[block * CAPACITY + index] & 1;
  }

  private boolean place(int newcomer) {
    int member = newcomer;
    int block = block(member);
    while (loads[block] == CAPACITY) {
      if (evictionsLeft-- == 0) {
        return false;
      }
      int slot = block * CAPACITY + Math.floorMod(Mixer.mix(evictionsLeft), CAPACITY);
      int evicted = members[slot];
      members[slot] = member;
      member = evicted ^ 1;
      block = block(member);
    }
    members[block * CAPACITY + loads[block]++] = member;
    return true;
  }

  private int block(int member) {
    return (int) Gbf.block(hashes[member >>> 1], member & 1, loads.length);
  }
}
