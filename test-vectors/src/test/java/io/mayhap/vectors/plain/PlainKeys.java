package io.mayhap.vectors.plain;

import static io.mayhap.vectors.plain.Spec.strip;
import static io.mayhap.vectors.plain.Spec.within;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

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
  private static final int HOST = 5;
  private static final int FOLDED = 2;
  private static final int MAX_LENGTH = 1024;

  private static final Pattern INTEGER = Pattern.compile("[+-]?[0-9]+");
  private static final Pattern HEX_DIGITS =
      Pattern.compile("(?:\\p{XDigit}{2})++|\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private final int type;
  private final int normalisation;
  private final int digest;
  private final int length;

  PlainKeys(PlainPart file) {
    type = (int) file.get(Field.KEY_TYPE);
    normalisation = (int) file.get(Field.NORMALISATION);
    digest = (int) file.get(Field.DIGEST);
    length = (int) file.get(Field.KEY_LENGTH);
    long hash = file.get(Field.KEY_HASH);
    int last = file.get(Field.VERSION) == 1 ? U64 : HOST;
    Rule.CODES.require(within(type, TEXT, last) && hash <= 1 && normalisation <= 2 && digest <= 4);
    Rule.KEY_FIELDS.require(hash == (type == U64 ? 0 : 1) && (normalisation > 0) == (type == TEXT));
    if (type != HEX) {
      Rule.KEY_FIELDS.require(digest == 0 && length == 0);
    } else if (digest == 0) {
      boolean isEmpty = file.get(Field.KEYS) == 0 && !file.has("added") && !file.has("excepted");
      Rule.KEY_FIELDS.require(within(length, isEmpty ? 0 : 1, MAX_LENGTH));
    } else {
      Rule.KEY_FIELDS.require(length == PlainDigest.ofCode(digest).length);
    }
  }

  public boolean isHost() {
    return type == HOST;
  }

  boolean areSpelled() {
    return type != U64;
  }

  /** Whether members with these two sets of key fields can be asked together. */
  boolean agreeWith(PlainKeys other) {
    return List.of(type, normalisation, digest)
            .equals(List.of(other.type, other.normalisation, other.digest))
        && (length == other.length || length == 0 || other.length == 0);
  }

  /** The keys that a query is tested as, or a host's levels. There are none if it is an error. */
  public List<Probe> of(Query query) {
    return switch (query) {
      case Query.Int integer -> type == U64 ? List.of(Probe.of(integer.value())) : List.of();
      case Query.Text text when type == U64 ->
          integer(strip(text.value())).stream().map(Probe::of).toList();
      case Query.Text text when !UTF_8.newEncoder().canEncode(text.value()) -> List.of();
      case Query.Text text -> of(text.value().getBytes(UTF_8), true);
      case Query.Bytes bytes -> of(bytes.value(), false);
    };
  }

  private List<Probe> of(byte[] bytes, boolean written) {
    return isHost()
        ? PlainHostQuery.parse(bytes).map(PlainHost::levels).orElse(List.of())
        : hashed(bytes, written).stream().map(Probe::of).toList();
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
}
