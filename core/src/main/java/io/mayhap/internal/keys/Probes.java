package io.mayhap.internal.keys;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The keys that one query stands for, from the closest to the widest: the 64 bits and the shape of
 * each. A codec fills it, and any filter with the same key rules can then answer it.
 *
 * <p>A {@linkplain #borrow borrowed} one is a thread's buffer. An {@linkplain #exact exact} one
 * also has each key's canonical form, as overrides need, and is never changed once it is filled.
 */
public final class Probes implements AutoCloseable {
  /** Held weakly: a thread that outlives the application must not keep its classes loaded. */
  private static final ThreadLocal<@Nullable WeakReference<Probes>> OF_THREAD = new ThreadLocal<>();

  /** Added to the shape of a key that is exactly as close to the query as the one before it. */
  static final int TWIN = 1 << 16;

  private long[] bits = new long[2];
  private int[] shapes = new int[2];
  private CanonicalKey @Nullable [] keys;
  private int count;
  private Shapes wanted = Shapes.ALL;
  private @Nullable Probes unmarked;
  private boolean isLent;

  private Probes() {}

  /** An empty buffer, to be closed. The codec leaves out keys of other shapes than these. */
  public static Probes borrow(Shapes wanted) {
    WeakReference<Probes> kept = OF_THREAD.get();
    Probes probes = kept == null ? null : kept.get();
    if (probes == null || probes.isLent) {
      probes = new Probes();
      OF_THREAD.set(new WeakReference<>(probes));
    }
    probes.isLent = true;
    probes.wanted = wanted;
    return probes;
  }

  static Probes exact() {
    Probes probes = new Probes();
    probes.keys = new CanonicalKey[probes.bits.length];
    return probes;
  }

  public static Probes of(CanonicalKey key) {
    Probes probes = exact();
    probes.add(key, 0);
    return probes;
  }

  public int count() {
    return count;
  }

  /** It may be longer than {@link #count}, and must not be changed. */
  public long[] bits() {
    return bits;
  }

  /** The shapes that were asked for. No probe has another. */
  public Shapes wanted() {
    return wanted;
  }

  /** Whether a filter of these shapes can hold a probe's key. */
  public boolean fits(int probe, Shapes held) {
    return held.has(shapes[probe] & ~TWIN);
  }

  public boolean isTwin(int probe) {
    return shapes[probe] >= TWIN;
  }

  /** Throws unless these are exact. */
  public CanonicalKey key(int probe) {
    return Objects.requireNonNull(keys)[probe];
  }

  /** If the query starts with a byte order mark, the exact probes of what follows that. */
  public @Nullable Probes unmarked() {
    return unmarked;
  }

  /** Nothing of a query stays behind, since it may be a password. */
  @Override
  public void close() {
    Arrays.fill(bits, 0, count, 0);
    count = 0;
    unmarked = null;
    isLent = false;
  }

  boolean isExact() {
    return keys != null;
  }

  /** For probes that are not exact. */
  void add(long key, int shape) {
    if (count == bits.length) {
      bits = Arrays.copyOf(bits, 2 * count);
      shapes = Arrays.copyOf(shapes, 2 * count);
      keys = keys == null ? null : Arrays.copyOf(keys, 2 * count);
    }
    bits[count] = key;
    shapes[count++] = shape;
  }

  void add(CanonicalKey key, int shape) {
    add(key.key(), shape);
    if (keys != null) {
      keys[count - 1] = key;
    }
  }

  /** Notes that the query is marked, and returns the probes to fill for it without its mark. */
  Probes mark() {
    Probes without = exact();
    unmarked = without;
    return without;
  }
}
