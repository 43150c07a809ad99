package io.mayhap.internal.build;

import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.family.Plan;
import io.mayhap.internal.family.Scheme;
import io.mayhap.internal.filter.Schemes;
import io.mayhap.internal.keys.KeyCodec;
import io.mayhap.internal.keys.KeyRules;
import io.mayhap.internal.keys.Shapes;
import io.mayhap.options.Family;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * The options that decide a file's bytes, and what they mean: the routing, the bits and the rate.
 *
 * @param fixedBits null if the rate or the family's default decides them
 * @param maxRate null if none was asked for
 */
public record Recipe(
    Family family,
    KeyRules keyRules,
    Shapes shapes,
    @Nullable Integer fixedBits,
    @Nullable Double maxRate,
    long seed,
    Map<String, String> labels)
    implements Serializable {
  /** The share of a requested rate that collisions may add before they are worth another bit. */
  private static final double TRACE = 1e-4;

  /** Throws IllegalArgumentException for options that no set could meet. */
  public Recipe {
    Scheme.BitRange range = Schemes.of(family).bits();
    int bits = Objects.requireNonNullElse(fixedBits, range.standard());
    if (bits < range.min() || bits > range.max()) {
      String offered =
          range.min() == range.max() ? "only " + range.min() : range.min() + " to " + range.max();
      throw new IllegalArgumentException(
          "the %s family takes %s bits, not %s; the %s family takes the widest range"
              .formatted(family, offered, bits, mostExact()));
    }
    double lowest = Schemes.of(family).rate(range.max());
    if (maxRate != null && maxRate < lowest) {
      throw unreachable(family, maxRate, lowest, "", 0);
    }
    double leastAsked = fixedBits == null ? lowest : Schemes.of(family).rate(bits);
    checkLowEnough(keyRules, Objects.requireNonNullElse(maxRate, leastAsked));
  }

  public static Recipe of(
      Family family,
      KeyRules keyRules,
      boolean subdomains,
      OptionalInt bits,
      OptionalDouble rate,
      long seed,
      Map<String, String> labels) {
    Integer fixedBits = bits.isPresent() ? Integer.valueOf(bits.getAsInt()) : null;
    Double maxRate = rate.isPresent() ? Double.valueOf(rate.getAsDouble()) : null;
    Shapes shapes = subdomains ? Shapes.SUBDOMAINS : Shapes.NONE;
    return new Recipe(family, keyRules, shapes, fixedBits, maxRate, seed, labels);
  }

  public KeyCodec newCodec() {
    return KeyCodec.forBuilding(keyRules, shapes);
  }

  /**
   * This recipe with what only the keys could tell: the length of hex keys, and the shapes of
   * hosts.
   */
  public Recipe learnt(KeyRules rules, Shapes found) {
    return new Recipe(family, rules, shapes.union(found), fixedBits, maxRate, seed, labels);
  }

  /** This recipe with fixed bits, under a seed. */
  public Recipe with(int bits, long newSeed) {
    return new Recipe(family, keyRules, shapes, bits, null, newSeed, labels);
  }

  public Scheme scheme() {
    return Schemes.of(family);
  }

  public long routingOffset() {
    return scheme().routingOffset(seed);
  }

  public Plan plan(long keys, int bits) {
    return scheme().plan(keys, bits, seed);
  }

  /** Throws if there are too many distinct keys. */
  public static void checkCount(long keys) {
    if (keys > FilterHeader.MAX_KEYS) {
      throw new IllegalStateException(
          "there are %s distinct keys, and the limit is %s".formatted(keys, FilterHeader.MAX_KEYS));
    }
  }

  /** The bits to try first for so many distinct keys. Throws if there are too many. */
  public int firstBits(long keys) {
    checkCount(keys);
    if (maxRate == null) {
      Scheme.BitRange range = scheme().bits();
      int bits =
          Objects.requireNonNullElse(
              fixedBits, keyRules.highestRate() < 1 ? range.max() : range.standard());
      checkLowEnough(keyRules, rate(keys, bits, 0));
      return bits;
    }
    int bits = scheme().bits().min();
    while (!accepts(rate(keys, bits, 0), keys, bits)) {
      bits = moreBits(keys, bits, rate(keys, bits, 0));
    }
    return bits;
  }

  /** Whether a solved filter may yet miss the rate, so that its keys must be kept. */
  public boolean mayRetry(long keys) {
    return maxRate != null && scheme().rateVaries(keys);
  }

  /**
   * Whether a filter with this rate will do, so that it takes no further bit. Throws if the bits
   * are fixed and the key type refuses the rate.
   */
  public boolean accepts(double rate, long keys, int bits) {
    if (maxRate == null) {
      checkLowEnough(keyRules, rate);
    }
    double wanted = wantedRate();
    double collisions = collisionRate(keys);
    boolean sparesABit = bits < scheme().bits().max() && collisions <= TRACE * wanted;
    return rate <= wanted + (sparesABit ? collisions : 0);
  }

  /** The bits to try after some gave too high a rate. Throws if there are no more. */
  public int moreBits(long keys, int bits, double rate) {
    if (bits == scheme().bits().max()) {
      throw unreachable(
          family, wantedRate(), rate, " for these " + keys + " keys", collisionRate(keys));
    }
    return bits + 1;
  }

  /** One of a query's probes passes the filter's test, or has the same 64-bit hash as a member. */
  public double rate(long keys, int bits, double excess) {
    return Math.clamp(shapes.probes() * (scheme().rate(bits) + excess) + collisionRate(keys), 0, 1);
  }

  private double wantedRate() {
    return Objects.requireNonNullElse(maxRate, 1.0);
  }

  private double collisionRate(long keys) {
    return keyRules.isHashed() ? shapes.probes() * Math.scalb((double) keys, -Long.SIZE) : 0;
  }

  private static void checkLowEnough(KeyRules rules, double rate) {
    if (rate > rules.highestRate()) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "%s keys need a rate of at most %.0e, not %.3g, since one false positive blocks all that"
                  + " lies below it: keep the default family and its 32 bits",
              rules.type(),
              rules.highestRate(),
              rate));
    }
  }

  private static IllegalArgumentException unreachable(
      Family family, double wanted, double lowest, String scope, double collisionRate) {

    double floor = lowestRate(mostExact()) + collisionRate;
    String advice = floor <= wanted ? "use the " + mostExact() + " family" : "no family can";
    return new IllegalArgumentException(
        String.format(
            Locale.ROOT,
            "the %s family cannot keep a rate of %.3g%s, only %.4g; %s",
            family,
            wanted,
            scope,
            lowest,
            advice));
  }

  private static Family mostExact() {
    return Arrays.stream(Family.values())
        .filter(family -> !Schemes.of(family).rateVaries(1))
        .min(Comparator.comparingDouble(Recipe::lowestRate))
        .orElseThrow();
  }

  private static double lowestRate(Family family) {
    return Schemes.of(family).rate(Schemes.of(family).bits().max());
  }
}
