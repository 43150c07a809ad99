package io.mayhap.internal.keys;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.format.NewerFormatException;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.FilterHeader.KeyFields;
import io.mayhap.internal.container.FrontMatter;
import io.mayhap.options.Digest;
import io.mayhap.options.KeyType;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a file's keys are prepared.
 *
 * @param length the bytes in each hex key; 0 for other types, and while there is no key yet
 */
public record KeyRules(KeyType type, boolean ignoreCase, @Nullable Digest digest, int length)
    implements Serializable {
  /** The longest hex key, in bytes. */
  public static final int MAX_LENGTH = 1024;

  /** In the order of their codes in the header, from 1. */
  private static final List<KeyType> TYPES =
      List.of(KeyType.TEXT, KeyType.BYTES, KeyType.HEX, KeyType.U64, KeyType.HOST);

  private static final List<Digest> DIGESTS =
      List.of(Digest.SHA1, Digest.SHA256, Digest.MD5, Digest.NTLM);

  private static final int NONE = 0;
  private static final int XXH3 = 1;
  private static final int NFC = 1;
  private static final int FOLDED_NFC = 2;

  /** Whether different keys can share their 64 bits, which adds to the rate. */
  public boolean isHashed() {
    return type != KeyType.U64;
  }

  /** Whether the keys have several {@link Shapes}, which the file then records. */
  public boolean hasShapes() {
    return type == KeyType.HOST;
  }

  /** Hosts ignore case with no option. */
  public boolean ignoresCaseOfQueries() {
    return ignoreCase || type == KeyType.HOST;
  }

  /** One false positive on a parent blocks all the names below it, so hosts need a low rate. */
  public double highestRate() {
    return type == KeyType.HOST ? 1e-6 : 1;
  }

  /** Whether a key is prepared alike under both. A length of 0 agrees with any. */
  public boolean agreeWith(KeyRules other) {
    return type == other.type
        && ignoreCase == other.ignoreCase
        && digest == other.digest
        && (length == other.length || length == 0 || other.length == 0);
  }

  /** Of two rules that agree, those that say more. */
  public KeyRules narrowedBy(KeyRules other) {
    return length == 0 ? other : this;
  }

  @Override
  public String toString() {
    return type
        + " keys"
        + (ignoreCase ? " that ignore case" : "")
        + (length > 0 ? " of " + length + " bytes" : "")
        + (digest == null ? "" : " made by " + digest);
  }

  public KeyFields toFields() {
    int normalisation = ignoreCase ? FOLDED_NFC : NFC;
    return new KeyFields(
        TYPES.indexOf(type) + 1,
        isHashed() ? XXH3 : NONE,
        type == KeyType.TEXT ? normalisation : NONE,
        digest == null ? NONE : DIGESTS.indexOf(digest) + 1,
        length);
  }

  /** Refuses unknown codes as newer, and known codes that do not go together as damaged. */
  public static KeyRules read(FrontMatter front) throws FilterFormatException {
    KeyFields fields = front.filter().keyFields();
    boolean admitsHosts = front.file().version().admitsExtraSections();
    checkKnown(
        front,
        "key type",
        fields.type(),
        1,
        admitsHosts ? TYPES.size() : TYPES.indexOf(KeyType.HOST));
    checkKnown(front, "key hash", fields.hash(), NONE, XXH3);
    checkKnown(front, "normalisation", fields.normalisation(), NONE, FOLDED_NFC);
    checkKnown(front, "digest", fields.digest(), NONE, DIGESTS.size());
    KeyType type = TYPES.get(fields.type() - 1);
    Digest digest = fields.digest() == NONE ? null : DIGESTS.get(fields.digest() - 1);
    KeyRules rules =
        type == KeyType.HEX
            ? new KeyRules(type, false, digest, digest == null ? fields.length() : digest.length())
            : new KeyRules(type, fields.normalisation() == FOLDED_NFC, null, 0);
    if (!rules.toFields().equals(fields)) {
      throw new DamagedFilterException(
          front.source(), "key fields of a " + type + " file", rules.toFields(), fields);
    }
    if (type == KeyType.HEX) {
      boolean hasOverrides =
          front.sections().stream()
              .anyMatch(
                  s -> s.name().equals(FileSection.ADDED) || s.name().equals(FileSection.EXCEPTED));
      int least = front.filter().keys() == 0 && !hasOverrides ? 0 : 1;
      front.checkRange("key length", fields.length(), least, MAX_LENGTH);
    }
    return rules;
  }

  private static void checkKnown(FrontMatter front, String field, int code, int min, int max)
      throws NewerFormatException {
    if (code < min || code > max) {
      throw new NewerFormatException(front.source(), field, min + " to " + max, code);
    }
  }
}
