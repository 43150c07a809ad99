package io.mayhap.internal.keys;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.mayhap.options.KeyType;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WrittenKeysTest {
  private static final SingleKeyCodec U64 = codec(KeyType.U64, 0);

  private static SingleKeyCodec codec(KeyType type, int length) {
    return (SingleKeyCodec) KeyCodec.of(new KeyRules(type, false, null, length), Shapes.NONE);
  }

  @Property(seed = "64")
  void anIntegerIsItselfWhetherSignedOrNot(@ForAll long key) {
    assertThat(U64.ofString(Long.toString(key))).isEqualTo(key);
    assertThat(U64.ofString(" +00" + Long.toUnsignedString(key) + "\r")).isEqualTo(key);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-", "1.0", "1.23457E+18", "1 2", "0x10", "--1", "١٢"})
  void whatIsNotAnIntegerIsRefused(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> U64.ofString(text))
        .withMessageContaining("not a decimal integer");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "18446744073709551616",
        "18446744073709551620",
        "-9223372036854775809",
        "184467440737095516150",
        "99999999999999999999"
      })
  void anIntegerPast64BitsIsRefused(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> U64.ofString(text))
        .withMessageContaining("64 bits");
  }

  @Test
  void everySpellingOfAUuidIsOneHexKey() {
    SingleKeyCodec hex = codec(KeyType.HEX, 16);
    String digits = "123e4567e89b12d3a456426614174000";
    UUID uuid = UUID.fromString("123e4567-e89b-12d3-a456-426614174000");
    assertThat(
            List.of(
                hex.ofUuid(uuid),
                hex.ofString(uuid.toString()),
                hex.ofString(" 123E4567E89B12D3A456426614174000\n"),
                hex.ofString(digits)))
        .containsOnly(KeyCodec.XXH3.hashBytesToLong(HexFormat.of().parseHex(digits)));
  }

  @ParameterizedTest
  @CsvSource({
    "abc, odd number",
    "abcg, character 4",
    "ab-cd, character 3",
    "'', no hex digits",
    "abcdef, has 6 hex digits",
    "123e4567-e89b-12d3-a456-42661417400x, character 36"
  })
  void whatCannotBeOneOfTheFilesDigestsIsRefused(String text, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> codec(KeyType.HEX, 2).ofString(text))
        .withMessageContaining(cause);
  }

  @Test
  void aBuildTakesItsDigestLengthFromTheFirstKey() {
    SingleKeyCodec hex =
        (SingleKeyCodec)
            KeyCodec.forBuilding(new KeyRules(KeyType.HEX, false, null, 0), Shapes.NONE);
    hex.ofString("abcd");
    assertThat(hex.rules().length()).isEqualTo(2);
    assertThatIllegalArgumentException().isThrownBy(() -> hex.ofString("abcdef"));
  }

  @Test
  void byteKeysAreNeitherStrippedNorNormalised() {
    String text = " Mu\u0308ller\0";
    assertThat(codec(KeyType.BYTES, 0).ofString(text))
        .isEqualTo(KeyCodec.XXH3.hashBytesToLong(text.getBytes(UTF_8)));
  }

  @Test
  void aKeyOfTheWrongJavaTypeIsRefused() {
    for (KeyType type : List.of(KeyType.TEXT, KeyType.BYTES, KeyType.HEX)) {
      assertThatIllegalArgumentException().isThrownBy(codec(type, 0)::checkTakesLongs);
    }
    assertThatIllegalArgumentException().isThrownBy(() -> U64.ofBytes(new byte[8], 0, 8));
    assertThatIllegalArgumentException().isThrownBy(() -> U64.ofUuid(new UUID(0, 0)));
  }
}
