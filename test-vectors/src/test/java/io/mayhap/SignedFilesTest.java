package io.mayhap;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.SignatureFuzzer.Outcome;
import io.mayhap.vectors.kit.Forgery;
import io.mayhap.vectors.kit.Kit;
import io.mayhap.vectors.kit.SignedRecipe;
import io.mayhap.vectors.plain.Kinds;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.EnumSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SignedFilesTest {
  private static final String SIGNATURE = Kinds.name(33_000);

  private final Trust trust = Trust.of(SignedRecipe.KEY).withName("signed");

  private FileSignature check(byte[] file) throws IOException {
    return trust.check(FilterFile.wrap(MemorySegment.ofArray(file)));
  }

  @Test
  void theGoldenFileIsTrustedAndItsHashIsThatOfTheFormat() throws Exception {
    byte[] file = Kit.golden("signed");
    MessageDigest hash = MessageDigest.getInstance("SHA-256");
    hash.update(file, 8, 4);
    hash.update(file, 40, 38);
    for (int i = 0; i < file[78] - 1; i++) {
      hash.update(file, 80 + 8 * i, 8);
      int kind = ByteBuffer.wrap(file).order(LITTLE_ENDIAN).getChar(80 + 8 * i);
      hash.update(Forgery.of(file).take(Kinds.name(kind)));
    }
    assertThat(check(file).sha256()).isEqualTo(HexFormat.of().formatHex(hash.digest()));
  }

  @Test
  void noSectionCanBeSlippedIn() throws IOException {
    byte[] file = Kit.golden("signed");
    int last = file[78] - 1;
    byte[] again = SignedRecipe.SECTION.getBytes(UTF_8);
    for (Forgery forgery :
        List.of(
            Forgery.of(file).insert(last, "excepted", new byte[8]),
            Forgery.of(file).insert(last, Kinds.name(40_000), new byte[0]),
            Forgery.of(file).add(Kinds.name(40_000), new byte[0]),
            Forgery.of(file).add(SIGNATURE, again))) {
      assertThatThrownBy(() -> check(forgery.bytes())).isInstanceOf(UntrustedFileException.class);
    }
  }

  @Test
  void anUnreadableSignatureMattersOnlyToThoseWhoCheck(@TempDir Path folder) throws IOException {
    for (int length : new int[] {0, 100, 5_000}) {
      byte[] file = Forgery.of(Kit.golden("signed")).replace(SIGNATURE, new byte[length]).bytes();
      assertThatThrownBy(() -> check(file)).hasMessageContaining("its signature is unreadable");
      Path path = Files.write(folder.resolve("f"), file);
      try (var filter = ReloadingFilter.follow(path, cause -> {})) {
        assertThat(filter.mayContain(40)).isTrue();
        assertThat(filter.status().signature()).isEmpty();
      }
    }
  }

  @Test
  void version1IsRefusedPlainly(@TempDir Path folder) throws IOException {
    Path old = Files.copy(Kit.list(Kit.golden(1), ".mayhap").getFirst(), folder.resolve("old"));
    assertThatThrownBy(() -> Signer.of(old).sign(old))
        .hasMessageContaining("version 1 has no room");
    assertThatThrownBy(() -> check(Files.readAllBytes(old))).hasMessageContaining("not signed");
  }

  @Test
  @Tag("slow")
  @Tag("once")
  void everyGoldenFileCanBeSigned(@TempDir Path folder) throws Exception {
    Path key = folder.resolve("key");
    var keygen =
        new ProcessBuilder("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key.toString());
    assertThat(keygen.start().waitFor()).isZero();
    Trust ours = Trust.read(folder.resolve("key.pub"));
    for (Path golden : Kit.list(Kit.GOLDEN, ".mayhap")) {
      Path copy = Files.copy(golden, folder.resolve(golden.getFileName()));
      FileSignature stated = Signer.of(key).sign(copy);
      var bytes = MemorySegment.ofArray(Files.readAllBytes(copy));
      assertThat(
              FilterStore.isStore(copy)
                  ? ours.check(FilterStore.wrap(bytes, copy.toString()))
                  : ours.check(FilterFile.wrap(bytes, copy.toString())))
          .isEqualTo(stated);
    }
  }

  @Test
  void theParsersSurviveSeededEdits() {
    Random random = new Random(1);
    Set<Outcome> seen = EnumSet.noneOf(Outcome.class);
    for (int i = 0; i < 2_000; i++) {
      byte[] input = new byte[4 + random.nextInt(3)];
      random.nextBytes(input);
      input[3] = (byte) (random.nextInt(8) == 0 ? input[3] : random.nextInt(3));
      seen.add(SignatureFuzzer.run(input));
    }
    assertThat(seen).contains(Outcome.values());
  }
}
