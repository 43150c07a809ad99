package io.mayhap;

import static java.util.Objects.requireNonNull;

import io.mayhap.internal.build.Budget;
import io.mayhap.internal.build.Recipe;
import io.mayhap.internal.container.Labels;
import io.mayhap.internal.keys.KeyCodec;
import io.mayhap.internal.keys.KeyRules;
import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How to build a filter. It is immutable: each {@code with} method returns a changed copy, or
 * throws IllegalArgumentException. Threads, memory and the temporary folder never change the file.
 * Two options are equal if all their values are.
 */
public final class FilterOptions {
  private final Values values;

  private FilterOptions(Values values) {
    this.values = values;
  }

  /**
   * Starts from the defaults: the {@code slide} family, which passes 1 in 256 absent keys. For
   * hosts it takes 32 bits, and a rate above one in a million is refused.
   *
   * @param keyType what the keys are
   * @return the options
   */
  public static FilterOptions of(KeyType keyType) {
    return new FilterOptions(new Values(requireNonNull(keyType)));
  }

  /**
   * Chooses the kind of filter.
   *
   * @param family the family
   * @return the changed options
   */
  public FilterOptions withFamily(Family family) {
    return with(v -> v.family = requireNonNull(family));
  }

  /**
   * Sets the size of a fingerprint, in place of a rate. Each further bit halves the rate.
   *
   * @param bits from 1 to 32
   * @return the changed options
   */
  public FilterOptions withBits(int bits) {
    check(bits >= 1 && bits <= Integer.SIZE, "the bits must be from 1 to 32, not " + bits);
    return with(v -> v.size(OptionalInt.of(bits), OptionalDouble.empty()));
  }

  /**
   * Picks the fewest bits whose true rate is no higher than this, in place of a number of bits. No
   * bit is spent on collisions of the keys' hashes that add under a ten-thousandth to it, so 1/256
   * takes 8 bits. The filter's stated rate counts them all the same.
   *
   * @param rate the share of absent keys that may pass, above 0 and below 1
   * @return the changed options
   */
  public FilterOptions withFalsePositiveRate(double rate) {
    check(rate > 0 && rate < 1, "the rate must be above 0 and below 1, not " + rate);
    return with(v -> v.size(OptionalInt.empty(), OptionalDouble.of(rate)));
  }

  /**
   * Makes text keys equal if they differ only in case, by Unicode's full case folding.
   *
   * @param ignoreCase whether to fold; only text keys can
   * @return the changed options
   */
  public FilterOptions withIgnoreCase(boolean ignoreCase) {
    check(!ignoreCase || keyType() == KeyType.TEXT, "only text keys can ignore case");
    return with(v -> v.ignoreCase = ignoreCase);
  }

  /**
   * Makes each bare name among host entries also stand for all names below it, in the build, its
   * except lists and later updates.
   *
   * @param subdomains whether to widen names; only host keys can
   * @return the changed options
   */
  public FilterOptions withSubdomains(boolean subdomains) {
    check(!subdomains || keyType() == KeyType.HOST, "only host keys have subdomains");
    return with(v -> v.subdomains = subdomains);
  }

  /**
   * Records that the hex keys are digests of passwords, so that a query can give the password.
   *
   * @param digest the function that made them
   * @return the changed options
   */
  public FilterOptions withDigest(Digest digest) {
    check(keyType() == KeyType.HEX, "only hex keys can be digests of passwords");
    checkAgree(digest, keyLength());
    return with(v -> v.digest = Optional.of(digest));
  }

  /**
   * Requires every hex key to have one length, which even an empty filter then records.
   *
   * @param bytes half the number of hex digits, up to 1024; 0, the default, takes the first key's
   * @return the changed options
   */
  public FilterOptions withKeyLength(int bytes) {
    check(bytes == 0 || keyType() == KeyType.HEX, "only hex keys have a fixed length");
    check(
        bytes >= 0 && bytes <= KeyRules.MAX_LENGTH,
        "a hex key has 1 to " + KeyRules.MAX_LENGTH + " bytes, not " + bytes);
    digest().ifPresent(digest -> checkAgree(digest, bytes));
    return with(v -> v.keyLength = bytes);
  }

  /**
   * Sets the seed, 0 by default. Another seed lets other absent keys pass. One that the keys'
   * authors do not know keeps them from crafting keys that enlarge the file.
   *
   * @param seed any number
   * @return the changed options
   */
  public FilterOptions withSeed(long seed) {
    return with(v -> v.seed = seed);
  }

  /**
   * Stores a note in the file, such as the list's source. All labels together may take 64 KiB.
   *
   * @param name not empty; it replaces a label of the same name
   * @param value any text without NUL
   * @return the changed options
   */
  public FilterOptions withLabel(String name, String value) {
    SortedMap<String, String> labels = new TreeMap<>(labels());
    labels.put(name, requireNonNull(value));
    var unused = Labels.encode(labels);
    return with(v -> v.labels = Collections.unmodifiableMap(labels));
  }

  /**
   * Fails the build if fewer distinct keys are left after its exceptions, so that a cut list does
   * not replace a whole one.
   *
   * @param keys 0 by default
   * @return the changed options
   */
  public FilterOptions withMinKeys(long keys) {
    check(keys >= 0, "the least number of keys cannot be negative");
    return with(v -> v.minKeys = keys);
  }

  /**
   * Limits the threads of a build.
   *
   * @param threads one for each processor by default
   * @return the changed options
   */
  public FilterOptions withThreads(int threads) {
    check(threads >= 1, "there must be at least one thread, not " + threads);
    return with(v -> v.threads = threads);
  }

  /**
   * Limits the heap that a build uses. Keys that do not fit go to a temporary file.
   *
   * @param bytes at least 64 MiB; by default, half of the heap that is free as the build starts,
   *     shared with the other builds that are open
   * @return the changed options
   */
  public FilterOptions withMemory(long bytes) {
    check(bytes >= Budget.MIN_BYTES, "a build needs at least 64 MiB of memory");
    return with(v -> v.memory = OptionalLong.of(bytes));
  }

  /**
   * Chooses where keys that do not fit in memory go, at about 8 bytes each.
   *
   * @param folder by default the output's, or the system's if the output is not a file
   * @return the changed options
   */
  public FilterOptions withTempDir(Path folder) {
    return with(v -> v.tempDir = Optional.of(folder));
  }

  /** {@return what the keys are} */
  public KeyType keyType() {
    return values.keyType;
  }

  /** {@return the kind of filter} */
  public Family family() {
    return values.family;
  }

  /** {@return the bits in a fingerprint, if they were set} */
  public OptionalInt bits() {
    return values.bits;
  }

  /** {@return the highest rate allowed, if one was set} */
  public OptionalDouble falsePositiveRate() {
    return values.rate;
  }

  /** {@return whether text keys are case-folded} */
  public boolean ignoreCase() {
    return values.ignoreCase;
  }

  /** {@return whether a bare name also stands for the names below it} */
  public boolean subdomains() {
    return values.subdomains;
  }

  /** {@return the function that made the keys from passwords, if one was set} */
  public Optional<Digest> digest() {
    return values.digest;
  }

  /** {@return the bytes that each hex key must have, or 0 if that was not set} */
  public int keyLength() {
    return values.keyLength;
  }

  /** {@return the seed} */
  public long seed() {
    return values.seed;
  }

  /** {@return the labels} */
  public Map<String, String> labels() {
    return values.labels;
  }

  /** {@return the fewest distinct keys allowed} */
  public long minKeys() {
    return values.minKeys;
  }

  /** {@return the most threads that a build uses} */
  public int threads() {
    return values.threads;
  }

  /** {@return the memory limit in bytes, if one was set} */
  public OptionalLong memory() {
    return values.memory;
  }

  /** {@return the folder for temporary data, if one was set} */
  public Optional<Path> tempDir() {
    return values.tempDir;
  }

  @Override
  @SuppressWarnings("exports") // Users need no annotation at run time.
  public boolean equals(@Nullable Object other) {
    return other instanceof FilterOptions that && byName().equals(that.byName());
  }

  @Override
  public int hashCode() {
    return byName().hashCode();
  }

  @Override
  public String toString() {
    return "FilterOptions" + byName();
  }

  /** Throws IllegalArgumentException if the family does not offer the bits or the rate. */
  Recipe recipe() {
    KeyRules rules = new KeyRules(keyType(), ignoreCase(), digest().orElse(null), keyLength());
    return Recipe.of(family(), rules, subdomains(), bits(), falsePositiveRate(), seed(), labels());
  }

  /** These options with the rules of a codec of the same key type. */
  FilterOptions withKeyRules(KeyCodec codec) {
    KeyRules rules = codec.rules();
    return with(
        v -> {
          v.ignoreCase = rules.ignoreCase();
          v.digest = Optional.ofNullable(rules.digest());
          v.keyLength = rules.length();
          v.subdomains = codec.shapes().subdomains();
        });
  }

  private Map<String, Object> byName() {
    Map<String, Object> set = new LinkedHashMap<>();
    set.put("keyType", keyType());
    set.put("family", family());
    bits().ifPresent(bits -> set.put("bits", bits));
    falsePositiveRate().ifPresent(rate -> set.put("falsePositiveRate", rate));
    set.put("ignoreCase", ignoreCase());
    set.put("subdomains", subdomains());
    digest().ifPresent(digest -> set.put("digest", digest));
    set.put("keyLength", keyLength());
    set.put("seed", seed());
    set.put("labels", labels());
    set.put("minKeys", minKeys());
    set.put("threads", threads());
    memory().ifPresent(bytes -> set.put("memory", bytes));
    tempDir().ifPresent(folder -> set.put("tempDir", folder));
    return set;
  }

  private FilterOptions with(Consumer<Values> change) {
    Values copy = values.clone();
    change.accept(copy);
    return new FilterOptions(copy);
  }

  private static void checkAgree(Digest digest, int keyLength) {
    check(
        keyLength == 0 || keyLength == digest.length(),
        "%s digests have %s bytes, not %s".formatted(digest, digest.length(), keyLength));
  }

  private static void check(boolean holds, String problem) {
    if (!holds) {
      throw new IllegalArgumentException(problem);
    }
  }

  /** Changed only before it is put in the final field, which publishes it safely. */
  private static final class Values implements Cloneable {
    final KeyType keyType;
    Family family = Family.SLIDE;
    OptionalInt bits = OptionalInt.empty();
    OptionalDouble rate = OptionalDouble.empty();
    boolean ignoreCase;
    boolean subdomains;
    Optional<Digest> digest = Optional.empty();
    int keyLength;
    long seed;
    Map<String, String> labels = Map.of();
    long minKeys;
    int threads = Runtime.getRuntime().availableProcessors();
    OptionalLong memory = OptionalLong.empty();
    Optional<Path> tempDir = Optional.empty();

    Values(KeyType keyType) {
      this.keyType = keyType;
    }

    void size(OptionalInt bits, OptionalDouble rate) {
      this.bits = bits;
      this.rate = rate;
    }

    @Override
    public Values clone() {
      try {
        return (Values) super.clone();
      } catch (CloneNotSupportedException e) {
        throw new AssertionError(e);
      }
    }
  }
}
