package io.mayhap.vectors.plain;

import static io.mayhap.vectors.plain.Spec.within;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.dynatrace.hash4j.hashing.Hashing;
import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.Normalizer2;
import io.mayhap.vectors.plain.Spec.Field;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** "Keys" of FORMAT.md. Unicode comes from ICU, where the library has the JDK and its own table. */
public final class PlainKeys {
  private static final int TEXT = 1;
  private static final int BYTES = 2;
  private static final int HEX = 3;
  private static final int U64 = 4;
  private static final int FOLDED = 2;
  private static final int MAX_LENGTH = 1024;

  private static final Pattern OUTER_SPACE = Pattern.compile("\\A[\\t-\\r ]+|[\\t-\\r ]+\\z");
  private static final Pattern INTEGER = Pattern.compile("[+-]?[0-9]+");
  private static final Pattern HEX_DIGITS =
      Pattern.compile("(?:\\p{XDigit}{2})++|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private final int type;
  private final int normalisation;
  private final int digest;
  private final int length;

  PlainKeys(PlainContainer file) {
    type = (int) file.get(Field.KEY_TYPE);
    normalisation = (int) file.get(Field.NORMALISATION);
    digest = (int) file.get(Field.DIGEST);
    length = (int) file.get(Field.KEY_LENGTH);
    long hash = file.get(Field.KEY_HASH);
    Rule.CODES.require(within(type, TEXT, U64) && hash <= 1 && normalisation <= 2 && digest <= 4);
    Rule.KEY_FIELDS.require(hash == (type == U64 ? 0 : 1) && (normalisation > 0) == (type == TEXT));
    if (type != HEX) {
      Rule.KEY_FIELDS.require(digest == 0 && length == 0);
    } else if (digest == 0) {
      Rule.KEY_FIELDS.require(within(length, file.get(Field.KEYS) == 0 ? 0 : 1, MAX_LENGTH));
    } else {
      Rule.KEY_FIELDS.require(length == PlainDigest.ofCode(digest).length);
    }
  }

  /** The 64-bit keys that a query is tested as. There are none if it is an error. */
  public List<Long> of(Query query) {
    if (query instanceof Query.Int integer) {
      return type == U64 ? List.of(integer.value()) : List.of();
    }
    if (type == U64) {
      return query instanceof Query.Text text ? integer(strip(text.value())) : List.of();
    }
    return hashed(query).stream().map(Hashing.xxh3_64()::hashBytesToLong).toList();
  }

  /** The bytes that are hashed to give those keys. */
  public List<byte[]> hashed(Query query) {
    return switch (query) {
      case Query.Text text -> hashed(text.value().getBytes(UTF_8), true);
      case Query.Bytes bytes -> hashed(bytes.value(), false);
      case Query.Int unused -> List.of();
    };
  }

  private List<byte[]> hashed(byte[] bytes, boolean written) {
    return switch (type) {
      case TEXT ->
          Spec.utf8(bytes).filter(text -> !text.contains("\0")).map(this::prepare).stream()
              .toList();
      case BYTES -> List.of(bytes);
      case HEX -> hex(bytes, written).filter(this::hasLength).toList();
      default -> List.of();
    };
  }

  private Stream<byte[]> hex(byte[] bytes, boolean written) {
    if (digest == 0) {
      return written ? parse(bytes).stream() : Stream.of(bytes);
    }
    Optional<byte[]> raw = written ? Optional.empty() : Optional.of(bytes);
    return Stream.of(PlainDigest.ofCode(digest).of(bytes), parse(bytes), raw)
        .flatMap(Optional::stream);
  }

  private boolean hasLength(byte[] key) {
    return length == 0 ? within(key.length, 1, MAX_LENGTH) : key.length == length;
  }

  private byte[] prepare(String query) {
    String text = strip(query);
    if (normalisation == FOLDED) {
      text = UCharacter.foldCase(Normalizer2.getNFDInstance().normalize(text), true);
    }
    return Normalizer2.getNFCInstance().normalize(text).getBytes(UTF_8);
  }

  private static Optional<byte[]> parse(byte[] written) {
    return Optional.of(strip(new String(written, ISO_8859_1)))
        .filter(HEX_DIGITS.asMatchPredicate())
        .map(digits -> HexFormat.of().parseHex(digits.replace("-", "")));
  }

  private static List<Long> integer(String written) {
    if (!INTEGER.matcher(written).matches()) {
      return List.of();
    }
    BigInteger value = new BigInteger(written);
    return value.bitLength() <= (value.signum() < 0 ? 63 : 64)
        ? List.of(value.longValue())
        : List.of();
  }

  private static String strip(String text) {
    return OUTER_SPACE.matcher(text).replaceAll("");
  }
}
