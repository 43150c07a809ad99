package io.mayhap.internal.family.slide;

import io.mayhap.internal.family.Bases;
import io.mayhap.internal.family.Hashes;
import io.mayhap.internal.family.Part;
import io.mayhap.internal.family.Plan;
import io.mayhap.internal.family.Stash;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;

/** Each group is a range. A unit is a block at which a window can start. */
public final class SlidePlan implements Plan {
  static final List<Column> COLUMNS =
      List.of(
          Column.joined("first"),
          Column.joined("second"),
          Column.joined("marks"),
          Column.totals(Bases.NAME),
          Column.joined(Stash.NAME));

  /** Only crafted keys pass either limit. They go to the stash, which bounds time and memory. */
  private static final int MOST_SECOND_KEYS = 4096;

  private static final int MOST_SECOND_TRIES = 64;

  private static final int[] NONE = {};

  private final long units;
  private final int bits;

  // Used again, to spare the collector. There are as many as there are threads that solve.
  private final Queue<Band> idleBands = new ConcurrentLinkedQueue<>();
  private final Queue<int[]> idleUnknowns = new ConcurrentLinkedQueue<>();

  SlidePlan(long units, int bits) {
    this.units = units;
    this.bits = bits;
  }

  @Override
  public long units() {
    return units;
  }

  @Override
  public List<Column> columns() {
    return COLUMNS;
  }

  @Override
  public long ranges() {
    return Math.ceilDiv(units, Slide.GROUP_BLOCKS);
  }

  @Override
  public long rangeOf(long hash) {
    return Hashes.scale(hash, units) / Slide.GROUP_BLOCKS;
  }

  @Override
  public int maxRangeKeys() {
    return 2 << Slide.GROUP_BITS;
  }

  @Override
  public long solverBytes() {
    return 8L * Long.BYTES * maxRangeKeys();
  }

  @Override
  public Part solve(long group, long[] hashes, int count) {
    Solution solved = solve(group, RightSides.fingerprints(hashes, count, null, bits));
    Part part = Part.of(pieces(group, solved, hashes, solved.stashed));
    idleUnknowns.add(solved.first);
    return part;
  }

  /** Solves so that a key passes only if its flip, which has a fingerprint's bits, is 0. */
  public Part solveFlipped(long group, long[] hashes, int[] flips) {
    Solution solved = solve(group, RightSides.fingerprints(hashes, hashes.length, flips, bits));
    int[] passing = Arrays.stream(solved.stashed).filter(key -> flips[key] == 0).toArray();
    return Part.of(pieces(group, solved, hashes, passing));
  }

  /**
   * Also gives each key its unsigned code. The part goes on with the pieces for {@link
   * SeatCodes#COLUMNS}, less the group's list, which the caller adds to the codes.
   */
  public Part solveCoded(long group, long[] hashes, int[] codes, long listBytes) {
    int all = Arrays.stream(codes).reduce(0, (a, b) -> a | b);
    int width = Integer.SIZE - Integer.numberOfLeadingZeros(all);
    // One elimination solves both if they fit in an unknown, as all but the lowest rates do.
    int shift = bits + width <= Integer.SIZE ? bits : 0;
    Solution prints;
    Solution coded;
    if (shift > 0) {
      int[] above = new int[codes.length];
      Arrays.setAll(above, key -> codes[key] << shift);
      prints =
          solve(
              group,
              new RightSides(hashes, hashes.length, Slide.mask(bits), above, bits + width, false));
      coded = prints;
    } else {
      prints =
          solve(group, new RightSides(hashes, hashes.length, Slide.mask(bits), null, bits, true));
      coded = solve(group, new RightSides(hashes, hashes.length, 0, codes, width, true));
    }
    int[] unknowns = Arrays.copyOf(coded.first, coded.first.length + coded.second.length);
    System.arraycopy(coded.second, 0, unknowns, coded.first.length, coded.second.length);
    long[] stashed =
        Arrays.stream(coded.stashed).mapToLong(key -> Integer.toUnsignedLong(codes[key])).toArray();
    return withCodes(
        Part.of(pieces(group, prints, hashes, prints.stashed)),
        width,
        BackSubstitution.pack(unknowns, 0, shift, width),
        listBytes,
        stashed);
  }

  @Override
  public Part stashed(long group) {
    int[] first = new int[SeatCodes.firstBlocks(units, group) * Slide.UNKNOWNS];
    return Part.of(
        pieces(group, new Solution(first, allBumped(group), NONE, NONE), new long[0], NONE));
  }

  /** The same with codes. The caller also adds the list, and the code of each stashed hash. */
  public Part stashedCoded(long group, long listBytes) {
    return withCodes(stashed(group), 0, new byte[0], listBytes, new long[0]);
  }

  /** A group's unknowns in both systems, and the places of the hashes that neither holds. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  private record Solution(int[] first, byte[] marks, int[] second, int[] stashed) {}

  private Solution solve(long group, RightSides sides) {
    Band band = Objects.requireNonNullElseGet(idleBands.poll(), Band::new);
    FirstSystem system = units == 1 ? null : new FirstSystem(units, group, sides, band);
    int[] spare = Objects.requireNonNullElse(idleUnknowns.poll(), NONE);
    int[] first = system == null ? NONE : band.solve(sides.bits(), spare);
    int[] bumped = system == null ? IntStream.range(0, sides.count()).toArray() : system.bumped();
    int[] second = solveSecond(bumped, sides, band);
    idleBands.add(band);
    return new Solution(
        first,
        system == null ? allBumped(group) : system.marks(),
        second,
        second.length == 0 ? bumped : NONE);
  }

  private byte[][] pieces(long group, Solution solved, long[] hashes, int[] stashed) {
    long[] stash = new long[stashed.length];
    Arrays.setAll(stash, i -> hashes[stashed[i]]);
    return new byte[][] {
      // The group before has a later group's first block.
      BackSubstitution.pack(solved.first, group == 0 ? 0 : Slide.UNKNOWNS, 0, bits),
      BackSubstitution.pack(solved.second, 0, 0, bits),
      solved.marks,
      Part.words(solved.second.length / Slide.UNKNOWNS),
      Part.words(stash)
    };
  }

  private static Part withCodes(
      Part filter, int width, byte[] blocks, long listBytes, long[] stashed) {
    List<byte[]> pieces = new ArrayList<>(filter.pieces());
    pieces.add(new byte[] {(byte) width});
    pieces.add(Part.words(blocks.length + listBytes));
    pieces.add(blocks);
    pieces.add(Part.words(stashed));
    return new Part(pieces, 0);
  }

  private byte[] allBumped(long group) {
    byte[] marks = new byte[(int) Slide.buckets(FirstSystem.blocks(units, group))];
    Arrays.fill(marks, (byte) Slide.PAIRS);
    return marks;
  }

  /**
   * The smallest system that holds the keys that a group has bumped, or all of a small set. It has
   * no unknowns if there is none or they are none.
   */
  private static int[] solveSecond(int[] keys, RightSides sides, Band band) {
    if (keys.length == 0 || keys.length > MOST_SECOND_KEYS) {
      return NONE;
    }
    int fewest = Math.max(Slide.WINDOW_BLOCKS, Math.ceilDiv(keys.length, Slide.UNKNOWNS));
    for (int blocks = fewest; blocks < fewest + MOST_SECOND_TRIES; blocks++) {
      band.start(blocks, 1, sides.mustBeFree());
      if (addAll(keys, sides, blocks, band)) {
        return band.solve(sides.bits(), NONE);
      }
    }
    return NONE;
  }

  private static boolean addAll(int[] keys, RightSides sides, int blocks, Band band) {
    for (int key : keys) {
      long second = Slide.rehash(sides.hashes()[key], blocks);
      band.set(0, (int) Slide.secondBlock(second, blocks), second, sides.of(key));
      if (!band.add(0)) {
        return false;
      }
    }
    return true;
  }
}
