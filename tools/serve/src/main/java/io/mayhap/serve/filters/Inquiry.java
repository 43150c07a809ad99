package io.mayhap.serve.filters;

import org.jspecify.annotations.Nullable;

/**
 * One request's keys, answered a slice at a time so that other clients are served in between. If
 * the file is replaced meanwhile it starts again, so all answers come from one version.
 */
public final class Inquiry {
  /** The work of a slice, and of what a client may ask at once. About a thousand short keys. */
  public static final int SLICE_WORK = 32 << 10;

  /** Without it, a request that takes longer than each file lasts would never end. */
  private static final int MOST_VERSIONS = 10;

  private static final int WORK_OF_EMPTY_KEY = 16;

  private final Askable filter;
  private final byte[][] keys;
  private final boolean[] answers;
  private int answered;
  private @Nullable String version;
  private int versions;

  public Inquiry(Askable filter, byte[][] keys) {
    this.filter = filter;
    this.keys = keys;
    this.answers = new boolean[keys.length];
  }

  /** Both a key's normalising and a host's probes, one for each label, grow with its length. */
  public static long workOf(byte[] key, int breadth) {
    return (long) (WORK_OF_EMPTY_KEY + key.length) * breadth;
  }

  public long work() {
    int breadth = filter.breadth();
    long work = 0;
    for (byte[] key : keys) {
      work += workOf(key, breadth);
    }
    return work;
  }

  /** Answers at least one more key. Gives all the answers after the last, and until then null. */
  public boolean @Nullable [] advance() {
    String before = filter.version();
    if (before == null) {
      return null;
    }
    if (!before.equals(version)) {
      startAgainOn(before);
    }
    int end = endOfSlice();
    boolean[] slice = filter.mayContain(keys, answered, end);
    if (!before.equals(filter.version())) {
      return null;
    }
    System.arraycopy(slice, 0, answers, answered, slice.length);
    answered = end;
    if (answered < keys.length) {
      return null;
    }
    filter.count(answers);
    return answers;
  }

  private void startAgainOn(String newVersion) {
    if (++versions > MOST_VERSIONS) {
      throw new RefusedRequest(
          "ERR the file was replaced "
              + MOST_VERSIONS
              + " times during this request; send fewer keys at once");
    }
    version = newVersion;
    answered = 0;
  }

  private int endOfSlice() {
    int breadth = filter.breadth();
    int end = answered;
    for (long work = 0; end < keys.length && work < SLICE_WORK; end++) {
      work += workOf(keys[end], breadth);
    }
    return end;
  }
}
