package io.mayhap;

import static io.mayhap.vectors.kit.SignedRecipe.KEY;
import static io.mayhap.vectors.kit.SignedRecipe.SECTION;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.internal.ssh.SshKey;
import java.util.Base64;
import java.util.List;

/**
 * Jazzer's harness for statements, signatures and keys. An input edits a sound sample: a byte says
 * which, two bytes where, and one how much is cut out, and the rest takes its place.
 */
public final class SignatureFuzzer {
  private static final SignatureSection SOUND = SignatureSection.parse(SECTION.getBytes(UTF_8));
  private static final List<String> AROUND_BLOB =
      List.of(SECTION.split("(?<=BEGIN SSH SIGNATURE-----\n)|(?=\n-----END)"));

  enum Outcome {
    MALFORMED,
    NOT_GENUINE,
    GENUINE,
    KEYS
  }

  private SignatureFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    var unused = run(input);
  }

  static Outcome run(byte[] input) {
    if (input.length < 4) {
      return Outcome.MALFORMED;
    }
    return switch (input[0] & 3) {
      case 0 -> section(edited(SECTION, input));
      case 1 ->
          section(
              AROUND_BLOB.get(0) + editedInBase64(AROUND_BLOB.get(1), input) + AROUND_BLOB.get(2));
      case 2 -> keys(edited("# ours\n" + KEY + " a comment\n" + KEY, input));
      default -> keys("ssh-ed25519 " + editedInBase64(KEY.substring(KEY.indexOf(' ') + 1), input));
    };
  }

  private static Outcome section(String text) {
    SignatureSection parsed;
    try {
      parsed = SignatureSection.parse(text.getBytes(ISO_8859_1));
    } catch (IllegalArgumentException e) {
      return Outcome.MALFORMED;
    }
    FileSignature claim = parsed.claim();
    String written =
        SignatureSection.statement(claim.name(), claim.signed(), claim.expires(), claim.sha256());
    if (!written.equals(parsed.statement())) {
      throw new AssertionError("a statement has two forms: " + text);
    }
    if (!parsed.isGenuine()) {
      return Outcome.NOT_GENUINE;
    }
    if (claim.signer().equals(SOUND.claim().signer()) && !claim.equals(SOUND.claim())) {
      throw new AssertionError("forged: " + text);
    }
    return Outcome.GENUINE;
  }

  private static Outcome keys(String text) {
    List<SshKey> keys;
    try {
      keys = SshKey.parseAll(text);
    } catch (IllegalArgumentException e) {
      return Outcome.MALFORMED;
    }
    for (SshKey key : keys) {
      String blob = "\0\0\0\13ssh-ed25519\0\0\0\40" + key.point();
      if (!text.contains(Base64.getEncoder().encodeToString(blob.getBytes(ISO_8859_1)))) {
        throw new AssertionError("a key that is not in the text: " + text);
      }
    }
    return Outcome.KEYS;
  }

  private static String editedInBase64(String sample, byte[] input) {
    String blob = new String(Base64.getMimeDecoder().decode(sample), ISO_8859_1);
    return Base64.getEncoder().encodeToString(edited(blob, input).getBytes(ISO_8859_1));
  }

  private static String edited(String sample, byte[] input) {
    int at = ((input[1] & 0xff) << 8 | (input[2] & 0xff)) % (sample.length() + 1);
    return sample.substring(0, at)
        + new String(input, 4, input.length - 4, ISO_8859_1)
        + sample.substring(Math.min(sample.length(), at + (input[3] & 0xff)));
  }
}
