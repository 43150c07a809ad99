package io.mayhap.internal.keys;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.mayhap.options.Digest;
import io.mayhap.options.KeyType;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PasswordCodecTest {
  private record OneDigest(KeyCodec codec, long key) {
    boolean mayContain(String query) {
      return has(KeyForm.STRING, query, 0, 0);
    }

    boolean mayContain(byte[] query, int offset, int length) {
      return has(KeyForm.BYTES, query, offset, length);
    }

    private <T> boolean has(KeyForm<T> form, T query, int offset, int length) {
      try (Probes probes = Probes.borrow(Shapes.ALL)) {
        codec.probe(form, query, offset, length, probes);
        return Arrays.stream(probes.bits(), 0, probes.count()).anyMatch(bits -> bits == key);
      }
    }
  }

  private static OneDigest listOf(Digest digest, byte[] only) {
    KeyCodec codec = KeyCodec.of(new KeyRules(KeyType.HEX, false, digest, 0), Shapes.NONE);
    return new OneDigest(codec, KeyCodec.XXH3.hashBytesToLong(only));
  }

  @ParameterizedTest
  @CsvSource({
    "'', 31d6cfe0d16ae931b73c59d7e0c089c0",
    "abc, a448017aaf21d8525fc10ae87aa6729d",
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789, 043f8582f241db351ce627e153e7f0e4"
  })
  void md4GivesTheDigestsOfRfc1320(String message, String digest) {
    assertThat(new Md4().digest(message.getBytes(US_ASCII)))
        .asHexString()
        .isEqualToIgnoringCase(digest);
  }

  @ParameterizedTest
  @CsvSource({
    "SHA1, 5baa61e4c9b93f3f0682250b6cf8331b7ee68fd8",
    "SHA256, 5e884898da28047151d0e56f8dc6292773603d0d6aabbdd62a11ef721d1542d8",
    "MD5, 5f4dcc3b5aa765d61d8327deb882cf99",
    "NTLM, 8846f7eaee8fb117ad06bdd830b7586c"
  })
  void aPasswordAndItsDigestAreBothFound(Digest digest, String hex) {
    byte[] raw = HexFormat.of().parseHex(hex);
    OneDigest list = listOf(digest, raw);
    assertThat(list.mayContain("password")).isTrue();
    assertThat(list.mayContain("password".getBytes(UTF_8), 0, 8)).isTrue();
    assertThat(list.mayContain(hex.toUpperCase(Locale.ROOT))).isTrue();
    assertThat(list.mayContain(hex.getBytes(UTF_8), 0, hex.length())).isTrue();
    assertThat(list.mayContain((" " + hex + "\n").getBytes(UTF_8), 0, hex.length() + 2)).isTrue();
    assertThat(list.mayContain(raw, 0, raw.length)).isTrue();
    assertThat(list.mayContain("password ")).isFalse();
    assertThat(list.mayContain("Password")).isFalse();
  }

  @Test
  void aPasswordThatLooksLikeADigestIsFound() throws NoSuchAlgorithmException {
    String password = "5baa61e4c9b93f3f0682250b6cf8331b7ee68fd8";
    byte[] digest = MessageDigest.getInstance("SHA-1").digest(password.getBytes(UTF_8));
    assertThat(listOf(Digest.SHA1, digest).mayContain(password)).isTrue();
  }

  @Test
  void ntlmDigestsUtf16AndRefusesWhatIsNotText() {
    String password = "pässwörd 🔑 ".repeat(9);
    OneDigest list = listOf(Digest.NTLM, new Md4().digest(password.getBytes(UTF_16LE)));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> list.mayContain(new byte[] {'a', (byte) 0xff}, 0, 2));
    assertThat(list.mayContain(password)).isTrue();
  }
}
