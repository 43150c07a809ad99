package io.mayhap.internal.build;

import io.mayhap.FilterOptions;
import io.mayhap.TooFewKeysException;
import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.family.Plan;
import io.mayhap.internal.family.Scheme;
import io.mayhap.internal.filter.Schemes;
import io.mayhap.internal.keys.KeyRules;
import io.mayhap.options.Family;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;

/** What a set of options means for a build: the routing, the bits and the rate. */
public record Recipe(FilterOptions options) {
  /** The share of a requested rate that collisions may add before they are worth another bit. */
  private static final double TRACE = 1e-4;

  /** Throws IllegalArgumentException for options that no set could meet. */
  public Recipe {
    Scheme.BitRange range = Schemes.of(options.family()).bits();
    int bits = options.bits().orElse(range.standard());
    if (bits < range.min() || bits > range.max()) {
      String offered =
          range.min() == range.max() ? "only " + range.min() : range.min() + " to " + range.max();
      throw new IllegalArgumentException(
          "the %s family takes %s bits, not %s; the %s family takes the widest range"
              .formatted(options.family(), offered, bits, mostExact()));
    }
    double lowest = Schemes.of(options.family()).rate(range.max());
    if (options.falsePositiveRate().orElse(1) < lowest) {
      throw unreachable(options, lowest, "", 0);
    }
  }

  public Scheme scheme() {
    return Schemes.of(options.family());
  }

  public KeyRules keyRules() {
    return new KeyRules(
        options.keyType(),
        options.ignoreCase(),
        options.digest().orElse(null),
        options.keyLength());
  }

  public long routingOffset() {
    return scheme().routingOffset(options.seed());
  }

  public Plan plan(long keys, int bits) {
    return scheme().plan(keys, bits, options.seed());
  }

  /** The bits to try first for so many distinct keys. Throws if there are too few or too many. */
  public int firstBits(long keys) {
    if (keys < options.minKeys()) {
      throw new TooFewKeysException(keys, options.minKeys());
    }
    if (keys > FilterHeader.MAX_KEYS) {
      throw new IllegalStateException(
          "there are %s distinct keys, and the limit is %s".formatted(keys, FilterHeader.MAX_KEYS));
    }
    if (options.falsePositiveRate().isEmpty()) {
      return options.bits().orElse(scheme().bits().standard());
    }
    int bits = scheme().bits().min();
    while (!accepts(rate(keys, bits, 0), keys, bits)) {
      bits = moreBits(keys, bits, rate(keys, bits, 0));
    }
    return bits;
  }

  /** Whether a solved filter may yet miss the rate, so that its keys must be kept. */
  public boolean mayRetry(long keys) {
    return options.falsePositiveRate().isPresent() && scheme().rateVaries(keys);
  }

  /** Whether a filter with this rate will do, so that it takes no further bit. */
  public boolean accepts(double rate, long keys, int bits) {
    double wanted = options.falsePositiveRate().orElse(1);
    double collisions = collisionRate(keys);
    boolean sparesABit = bits < scheme().bits().max() && collisions <= TRACE * wanted;
    return rate <= wanted + (sparesABit ? collisions : 0);
  }

  /** The bits to try after some gave too high a rate. Throws if there are no more. */
  public int moreBits(long keys, int bits, double rate) {
    if (bits == scheme().bits().max()) {
      throw unreachable(options, rate, " for these " + keys + " keys", collisionRate(keys));
    }
    return bits + 1;
  }

  /** An absent key passes the filter's test, or has the same 64-bit hash as a member. */
  double rate(long keys, int bits, double excess) {
    return Math.clamp(scheme().rate(bits) + excess + collisionRate(keys), 0, 1);
  }

  private double collisionRate(long keys) {
    return keyRules().isHashed() ? Math.scalb((double) keys, -Long.SIZE) : 0;
  }

  private static IllegalArgumentException unreachable(
      FilterOptions options, double lowest, String scope, double collisionRate) {
    double wanted = options.falsePositiveRate().orElseThrow();
    double floor = lowestRate(mostExact()) + collisionRate;
    String advice = floor <= wanted ? "use the " + mostExact() + " family" : "no family can";
    return new IllegalArgumentException(
        String.format(
            Locale.ROOT,
            "the %s family cannot keep a rate of %.3g%s, only %.4g; %s",
            options.family(),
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
