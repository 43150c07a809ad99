package io.mayhap.serve.filters;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One request's keys, answered a slice at a time so that costly requests can take turns. If the
 * file is replaced meanwhile it starts again, so all answers come from one version.
 */
public final class Inquiry {
  /** The work of a slice, and of what a client may ask at once. About a thousand short keys. */
  public static final int SLICE_WORK = 32 << 10;

  /** Without it, a request that takes longer than each file lasts would never end. */
  private static final int MOST_VERSIONS = 10;

  /** Of a key to a filter. It bounds how long one request to a whole store goes on. */
  private static final int MOST_VISITS = 1_000_000;

  /** Well within what a client may leave unread. */
  private static final int MOST_BYTES_OF_NAMES = 4 << 20;

  private static final int FRAMING_BYTES = "$255\r\n\r\n".length();

  private static final int WORK_OF_EMPTY_KEY = 16;

  private final Askable filter;
  private final boolean isArray;
  private final int breadth;
  private final boolean[] answers;

  /** Null once no one waits for the answers. */
  private volatile byte @Nullable [][] keys;

  /** Null unless the request is for the members that may hold its one key. */
  private @Nullable Set<String> members;

  private long work;
  private int answered;
  private String version = "";
  private int versions;
  private @Nullable RuntimeException failure;

  /** {@code isArray} is false for the lone key of BF.EXISTS, which has no position. */
  public Inquiry(Askable filter, byte[][] keys, boolean isArray) {
    this.filter = filter;
    this.keys = keys;
    this.isArray = isArray;
    this.breadth = filter.breadth();
    this.answers = new boolean[keys.length];
    if ((long) keys.length * breadth > MOST_VISITS) {
      throw new RefusedRequest(
          "ERR a request to this store may have " + MOST_VISITS / breadth + " keys");
    }
    for (byte[] key : keys) {
      work += workOf(key);
    }
  }

  /** Asks which members of a store may hold a key. */
  public static Inquiry which(Askable store, byte[] key) {
    if (!(store instanceof ServedStore served)) {
      throw new RefusedRequest("ERR that name is of one filter, and not of a store; use BF.EXISTS");
    }
    var inquiry = new Inquiry(store, new byte[][] {key}, false);
    inquiry.members = Set.of();
    // Any number of them may have to be named.
    inquiry.work += served.members();
    return inquiry;
  }

  /** The names that {@link #which} found, or null for any other inquiry. */
  public @Nullable Set<String> members() {
    return members;
  }

  public long work() {
    return work;
  }

  public boolean isArray() {
    return isArray;
  }

  /** Answers a slice, on any thread, and tells whether that was the last. */
  public boolean advance() {
    byte[][] wanted = keys;
    try {
      return wanted == null || filter.read(file -> askSlice(file, wanted));
    } catch (RuntimeException e) {
      failure = e;
      return true;
    }
  }

  /** Gives the answers and counts them for INFO, or throws what kept any key from its answer. */
  public boolean[] finish() {
    if (failure != null) {
      throw failure;
    }
    filter.queries += answers.length;
    for (boolean answer : answers) {
      filter.matches += answer ? 1 : 0;
    }
    return answers;
  }

  /** Frees the keys, and makes the next slice the last. */
  public void abandon() {
    keys = null;
  }

  private boolean askSlice(ClientKeys file, byte[][] wanted) {
    if (!file.version().equals(version)) {
      if (++versions > MOST_VERSIONS) {
        throw new RefusedRequest(
            "ERR the file was replaced %s times during this request; send fewer keys at once"
                .formatted(MOST_VERSIONS));
      }
      version = file.version();
      answered = 0;
    }
    if (members != null) {
      members = file.which(wanted[0]);
      if (members.stream().mapToLong(name -> name.getBytes(UTF_8).length + FRAMING_BYTES).sum()
          > MOST_BYTES_OF_NAMES) {
        throw new RefusedRequest(
            "ERR the names of the %s members that may hold this key take over 4 MiB; use mayhap query --which"
                .formatted(members.size()));
      }
      answers[0] = !members.isEmpty();
      return true;
    }
    int end = answered;
    for (long spent = 0; end < wanted.length && spent < SLICE_WORK; end++) {
      spent += workOf(wanted[end]);
    }
    file.ask(wanted, answered, end, answers, isArray);
    answered = end;
    return end == wanted.length;
  }

  /** Both a key's normalising and a host's probes, one for each label, grow with its length. */
  private long workOf(byte[] key) {
    return (long) (WORK_OF_EMPTY_KEY + key.length) * breadth;
  }
}
