package io.mayhap.internal.overrides;

import io.mayhap.internal.keys.CanonicalKey;
import io.mayhap.internal.keys.Overrides;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * The overrides of a shared part of hosts, as one member meets them: those for all, and its own
 * allow rules. Its own are known by a zero byte, which is no host's tag, and then its seat.
 */
public record SeatOverrides(Overrides all, int seat) implements Overrides {
  private static final int PREFIX_BYTES = 1 + Integer.BYTES;

  /** The entry that bears on one seat alone. */
  public static CanonicalKey own(CanonicalKey key, int seat) {
    ByteBuffer bytes = ByteBuffer.allocate(PREFIX_BYTES + key.bytes().length);
    return new CanonicalKey(key.key(), bytes.put((byte) 0).putInt(seat).put(key.bytes()).array());
  }

  /** Whether a host's entry came from {@link #own}. */
  public static boolean isOwn(CanonicalKey entry) {
    return entry.bytes()[0] == 0;
  }

  /**
   * An entry from {@link #own}, for the seat that an array gives in place of its present one. The
   * filter of an only member is an ordinary one, and so is its entry.
   */
  public static CanonicalKey seated(CanonicalKey entry, int[] seats) {
    byte[] bytes = entry.bytes();
    var key = new CanonicalKey(entry.key(), Arrays.copyOfRange(bytes, PREFIX_BYTES, bytes.length));
    return seats.length == 1 ? key : own(key, seats[ByteBuffer.wrap(bytes).getInt(1)]);
  }

  @Override
  public boolean isAdded(CanonicalKey key) {
    return false;
  }

  @Override
  public int reasons(CanonicalKey key) {
    return all.reasons(key) | all.reasons(own(key, seat));
  }
}
