package io.mayhap;

import static io.mayhap.testing.Filters.locate;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.Mixer;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import io.mayhap.testing.Child;
import io.mayhap.testing.Filters;
import io.mayhap.testing.SshKeys;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class SigningTest {
  private static final Duration NEVER = Duration.ofDays(1);
  private static final FilterOptions HOSTS = FilterOptions.of(KeyType.HOST).withBits(32);

  @TempDir Path folder;
  private Path path;
  private SshKeys keys;

  @BeforeEach
  void makeKeys() throws IOException {
    path = folder.resolve("list.mayhap");
    keys = SshKeys.create(folder, "key");
  }

  private static Path build(Path file, String... hosts) throws IOException {
    try (FilterBuilder builder = FilterBuilder.to(file, HOSTS.withLabel("a", "b"))) {
      builder.addAll(List.of(hosts));
      builder.finish();
    }
    return file;
  }

  private static Path pack(Path file, String host) throws IOException {
    try (StoreBuilder store = StoreBuilder.to(file)) {
      store.add("ads", HOSTS, sink -> sink.add(host));
      store.finish();
    }
    return file;
  }

  private Signer dated(Duration fromNow) {
    return keys.signer().withName("list").withClock(Clock.offset(Clock.systemUTC(), fromNow));
  }

  /** Signs beside the path, so that a follower never sees the file unsigned. */
  private FileSignature publish(Signer signer, String host) throws IOException {
    Path draft = build(folder.resolve("draft"), host);
    FileSignature signature = signer.sign(draft);
    Files.move(draft, path, REPLACE_EXISTING);
    return signature;
  }

  private FileSignature check(Trust trust) throws IOException {
    try (FilterFile filter = FilterFile.openLazily(path)) {
      return trust.check(filter);
    }
  }

  private void assertRefused(Trust trust, String why) {
    assertThatThrownBy(() -> check(trust))
        .isInstanceOf(UntrustedFileException.class)
        .hasMessageContainingAll(path.toString(), why);
  }

  /** Flips a bit as a forger would, who keeps the id and mends the checksum of a small file. */
  private static byte[] forged(byte[] file, long at) {
    ByteBuffer bytes = ByteBuffer.wrap(file.clone()).order(LITTLE_ENDIAN);
    bytes.array()[(int) at] ^= 1;
    CRC32C crc = new CRC32C();
    crc.update(bytes.array(), 0, file.length - 4);
    int salt = (int) Mixer.mix(bytes.getLong(24) + 0x9e3779b97f4a7c15L);
    return bytes.putInt(file.length - 4, (int) crc.getValue() ^ salt).array();
  }

  @Test
  void everyFamilyAnswersAsBeforeUnderANewId() throws IOException {
    long[] members = Filters.random(20_000, 1);
    for (Family family : Family.values()) {
      Filters.publish(path, Filters.u64(family), members);
      try (FilterFile before = FilterFile.open(path)) {
        FileSignature stated = keys.signer().sign(path);
        try (FilterFile after = FilterFile.open(path)) {
          assertThat(keys.trust().withName("list").check(after)).isEqualTo(stated);
          assertThat(after.info().id()).isNotEqualTo(before.info().id());
          assertThat(after.getClass()).as("the code that answers").isEqualTo(before.getClass());
          Filters.assertFindsAll(after, members);
          assertThat(LongStream.range(0, 5_000))
              .allMatch(key -> after.mayContain(key) == before.mayContain(key));
        }
      }
    }
  }

  @Test
  void signingAnewReplacesTheSignatureAndKeepsTheHash() throws IOException {
    Instant noon = Instant.parse("2026-01-02T12:00:00Z");
    Signer signer = keys.signer().withClock(Clock.fixed(noon, ZoneOffset.UTC));
    assertThat(FileSignature.readUnchecked(build(path, "a.example"))).isEmpty();
    FileSignature first = signer.sign(path);
    byte[] once = Files.readAllBytes(path);
    String id = FilterFile.readInfo(path).id();

    FileSignature second = signer.withName("été").withValidity(Duration.ofDays(3)).sign(path);
    Optional<Instant> expiry = Optional.of(Instant.parse("2026-01-05T12:00:00Z"));
    assertThat(second)
        .isEqualTo(new FileSignature("été", noon, expiry, first.signer(), first.sha256()));
    assertThat(FileSignature.readUnchecked(path)).contains(second);
    assertThat(FilterFile.readInfo(path).id()).isNotEqualTo(id);
    signer.sign(path);
    assertThat(path).hasBinaryContent(once);
  }

  @Test
  void sshKeygenVerifiesTheSectionAndShowsTheSameSigner() throws Exception {
    FileSignature stated = publish(dated(Duration.ZERO).withValidity(NEVER), "a.example");
    String section = new String(Filters.section(Files.readAllBytes(path), "signature"), UTF_8);
    int split = section.indexOf("-----BEGIN");
    Path signature = Files.writeString(folder.resolve("sig"), section.substring(split));
    Path signers =
        Files.writeString(folder.resolve("signers"), "us " + Files.readString(keys.publicKey()));
    String verify =
        "ssh-keygen -Y verify -I us -n io.mayhap.file -s " + signature + " -f " + signers;
    try (Child keygen = Child.start(List.of(verify.split(" ")))) {
      keygen.process().getOutputStream().write(section.substring(0, split).getBytes(UTF_8));
      assertThat(keygen.finish()).startsWith("Good").endsWith(stated.signer());
    }
  }

  @Test
  void aSignatureForAnotherPurposeIsNoneOfOurs() throws Exception {
    String statement =
        SignatureSection.statement("a", Instant.EPOCH, Optional.empty(), "0".repeat(64));
    for (String options : List.of("-n git", "-n io.mayhap.file -O hashalg=sha256")) {
      String sign = "ssh-keygen -q -Y sign " + options + " -f " + keys.privateKey();
      try (Child keygen = Child.start(List.of(sign.split(" ")))) {
        keygen.process().getOutputStream().write(statement.getBytes(UTF_8));
        byte[] section = (statement + keygen.finish() + "\n").getBytes(UTF_8);
        if (options.equals("-n git")) {
          assertThatThrownBy(() -> SignatureSection.parse(section))
              .hasMessageContaining("namespace");
        } else {
          assertThat(SignatureSection.parse(section).isGenuine()).isTrue();
        }
      }
    }
  }

  @Test
  @Tag("slow")
  void noByteCanBeForged() throws IOException {
    build(path, "a.example", "192.0.2.0/24");
    try (FilterUpdate update = FilterUpdate.of(path)) {
      update.additions().add("b.example");
      update.removals().add("a.example");
      update.finish();
    }
    Trust trust = keys.trust();
    for (Path file : List.of(path, pack(folder.resolve("store"), "a.example"))) {
      keys.signer().sign(file);
      byte[] signed = Files.readAllBytes(file);
      FileSection section = locate(signed, "signature");
      // Base64's last digit has spare bits.
      int spare = new String(signed, ISO_8859_1).indexOf('=', (int) section.offset()) - 1;
      int onlyTrustSaw = 0;
      for (int at = 0; at < signed.length - 4; at++) {
        // Ed25519 is slow, and the fuzzer covers the rest of the section.
        if (at == spare || (at > section.offset() && at < section.end() && at % 8 != 0)) {
          continue;
        }
        var bytes = MemorySegment.ofArray(forged(signed, at));
        try {
          FileSignature taken =
              file.equals(path)
                  ? trust.check(FilterFile.wrap(bytes))
                  : trust.check(FilterStore.wrap(bytes, "store"));
          throw new AssertionError("byte " + at + " was forged under " + taken);
        } catch (UntrustedFileException e) {
          onlyTrustSaw++;
        } catch (FilterFormatException brokeARule) {
          assertThat(brokeARule).hasMessageNotContaining("checksum of bytes");
        }
      }
      assertThat(onlyTrustSaw).isGreaterThan(200);
    }
  }

  @Test
  void aLazyFilterIsHashedWholeAndItsPaddingIsChecked() throws IOException {
    publish(dated(Duration.ZERO), "a.example");
    byte[] signed = Files.readAllBytes(path);
    Files.delete(path);
    Files.write(path, forged(signed, locate(signed, "second").offset()));
    assertRefused(keys.trust(), "altered after it was signed");
    Files.write(path, forged(signed, locate(signed, "marks").end()));
    assertThatThrownBy(() -> check(keys.trust())).hasMessageContaining("padding");
  }

  @Test
  void aMappingThatWasCutIsDamage() throws IOException {
    Filters.publish(path, Filters.u64(Family.SLIDE), Filters.random(100_000, 2));
    FileSignature stated = keys.signer().sign(path);
    assertThat(path.toFile().setWritable(true)).isTrue();
    try (FilterFile filter = FilterFile.open(path);
        FileChannel file = FileChannel.open(path, WRITE)) {
      file.truncate(8192);
      assertThatThrownBy(() -> keys.trust().check(filter))
          .isInstanceOf(DamagedFilterException.class);
      assertThatThrownBy(() -> Trust.checkContent(filter.evaluator.parsed.container(), stated))
          .isInstanceOf(DamagedFilterException.class);
    }
  }

  @Test
  void eachRefusalNamesItsCause() throws IOException {
    Trust trust = keys.trust();
    build(path, "a.example");
    assertRefused(trust, "it is not signed");

    SshKeys other = SshKeys.create(folder, "other");
    String signer = other.signer().sign(path).signer();
    assertRefused(trust, "signed by another key, " + signer);
    assertRefused(other.trust().withName("ads"), "signed as 'list', and not as 'ads'");
    assertThat(check(Trust.read(keys.publicKey(), other.publicKey())).signer()).isEqualTo(signer);

    dated(Duration.ofMinutes(61)).sign(path);
    assertRefused(trust, "over an hour ahead");
    FileSignature ahead = dated(Duration.ofMinutes(59)).sign(path);
    assertThat(check(trust.after(ahead))).isEqualTo(ahead);
    dated(Duration.ZERO).sign(path);
    assertRefused(trust.after(ahead), "before the last file");
  }

  @Test
  void keysAreReadAsOpenSshWritesThem() throws IOException {
    publish(dated(Duration.ZERO), "a.example");
    String line = Files.readString(keys.publicKey()).strip();
    String other = Files.readString(SshKeys.create(folder, "other").publicKey());
    assertThat(check(Trust.of("# ours\r\n\r\n" + other + "\t" + line + " and more\r\n")))
        .isNotNull();

    String ecdsa = Files.readString(SshKeys.create(folder, "ec", "-t", "ecdsa").publicKey());
    for (String bad :
        List.of(ecdsa, "expiry-time=\"20200101\" " + line, line.substring(0, 40), "ssh-ed25519")) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> Trust.of(other + bad))
          .withMessageStartingWith("line 2 ");
    }
    assertThatIllegalArgumentException().isThrownBy(() -> Trust.of("# none\n"));
    assertThatThrownBy(() -> Trust.read(keys.privateKey()))
        .hasMessageContaining("it is a private key");
    Path large = Files.writeString(folder.resolve("large"), line + "\n".repeat(1 << 20));
    assertThatThrownBy(() -> Trust.read(large)).hasMessageContaining("1 MiB");
  }

  @Test
  void aFailedSigningLeavesTheFileAsItWas() throws IOException {
    byte[] before = Files.readAllBytes(build(path, "a.example"));
    Signer ecdsa = SshKeys.create(folder, "ec", "-t", "ecdsa").signer();
    List<String> names = Filters.names(folder);
    assertThatThrownBy(() -> ecdsa.sign(path)).hasMessageContaining("type is not ssh-ed25519");
    assertThatThrownBy(() -> Signer.of(path).sign(path)).hasMessageContaining("could not sign");
    for (String name : List.of("", "a\nexpires", "\uD800", "é".repeat(128))) {
      assertThatIllegalArgumentException().isThrownBy(() -> keys.signer().withName(name));
    }
    assertThat(path).hasBinaryContent(before);
    assertThat(Filters.names(folder)).isEqualTo(names);

    Files.delete(path);
    Files.write(path, forged(before, locate(before, "bases").offset()));
    assertThatThrownBy(() -> keys.signer().sign(path)).isInstanceOf(DamagedFilterException.class);
  }

  @Test
  void aBuildThatLandsWhileAFileIsSignedIsKept() throws IOException {
    Clock building =
        ((InstantSource)
                () -> {
                  try {
                    build(path, "new.example");
                  } catch (IOException e) {
                    throw new UncheckedIOException(e);
                  }
                  return Instant.now();
                })
            .withZone(ZoneOffset.UTC);
    build(path, "old.example");
    assertThatThrownBy(() -> keys.signer().withClock(building).sign(path))
        .isInstanceOf(ReplacedMeanwhileException.class);
    assertThat(path).hasSameBinaryContentAs(build(folder.resolve("same"), "new.example"));
  }

  @Test
  void whateverRewritesAFileDropsItsSignature() throws IOException {
    publish(dated(Duration.ZERO), "a.example");
    Path store = folder.resolve("store");
    try (FilterFile filter = FilterFile.open(path);
        StoreBuilder builder = StoreBuilder.to(store)) {
      builder.add("a", filter);
      builder.finish();
    }
    try (FilterUpdate update = FilterUpdate.of(path)) {
      update.additions().add("b.example");
      update.finish();
    }
    for (Path file : List.of(path, store)) {
      assertThat(Files.readString(file, ISO_8859_1)).doesNotContain("SSH SIGNATURE");
    }
  }

  @Test
  void aFollowerTakesOnlyLaterFilesOfTheSameName() throws IOException {
    build(path, "a.example");
    assertThatThrownBy(() -> ReloadingFilter.follow(path, cause -> {}, keys.trust()))
        .isInstanceOf(UntrustedFileException.class);
    FileSignature first = publish(dated(Duration.ofHours(-1)), "a.example");
    try (var filter = ReloadingFilter.follow(path, cause -> {}, NEVER, any -> true, keys.trust())) {
      build(path, "b.example");
      assertTurnedDown(filter, "it is not signed");
      publish(dated(Duration.ZERO).withName("other"), "b.example");
      assertTurnedDown(filter, "signed as 'other', and the last file as 'list'");
      publish(
          keys.signer()
              .withName("list")
              .withClock(Clock.fixed(first.signed().minusMillis(1), ZoneOffset.UTC)),
          "b.example");
      assertTurnedDown(filter, "sign it anew");
      assertThat(filter.status().signature()).contains(first);
      assertThat(filter.status().refusals()).isEqualTo(3);

      FileSignature anew = keys.signer().sign(path);
      assertThat(filter.reload()).isTrue();
      assertThat(filter.mayContain("b.example")).isTrue();
      assertThat(filter.status().signature()).contains(anew);
      assertThat(filter.status().lastRefusal()).isEmpty();
      publish(dated(Duration.ofMinutes(-30)), "c.example");
      assertThat(filter.reload()).as("later than the first file, but not than the last").isFalse();
    }
  }

  private static void assertTurnedDown(ReloadingFilter filter, String why) {
    assertThat(filter.reload()).isFalse();
    assertThat(filter.status().lastRefusal().orElseThrow()).hasMessageContaining(why);
    assertThat(filter.mayContain("a.example")).isTrue();
  }

  @Test
  void aFileThatIsDatedAheadIsTakenWhenItsTimeComes() throws Exception {
    publish(dated(Duration.ZERO), "a.example");
    try (var filter = ReloadingFilter.follow(path, cause -> {}, NEVER, any -> true, keys.trust())) {
      Instant due = publish(dated(Duration.ofHours(1).plusSeconds(1)), "b.example").signed();
      while (!filter.reload()) {
        Thread.sleep(20);
      }
      assertThat(Instant.now().plus(Duration.ofHours(1))).isAfterOrEqualTo(due);
      assertThat(filter.status().refusals()).isLessThan(2);
    }
  }

  @Test
  void aForgeryInPlaceStopsAMappingAndCannotReachACopy() throws IOException {
    publish(dated(Duration.ZERO), "a.example");
    byte[] signed = Files.readAllBytes(path);
    Trust trust = keys.trust();
    try (var mapped = ReloadingFilter.follow(path, cause -> {}, NEVER, any -> true, trust);
        var copied = ReloadingFilter.followCopies(path, cause -> {}, NEVER, any -> true, trust)) {
      assertThat(path.toFile().setWritable(true)).isTrue();
      Files.write(path, forged(signed, 48), WRITE);
      Files.setLastModifiedTime(path, FileTime.fromMillis(0));
      assertTurnedDown(copied, "altered");
      assertThat(mapped.reload()).isFalse();
      assertThat(mapped.status().isDamaged()).isTrue();
      assertThatThrownBy(() -> mapped.mayContain("a.example"))
          .isInstanceOf(UncheckedIOException.class);
    }
  }

  @Test
  void anExpiredStoreAnswersAndItsAgeCountsFromTheSignature() throws IOException {
    FileSignature stale =
        dated(Duration.ofDays(-5)).withValidity(NEVER).sign(pack(path, "a.example"));
    try (var trusting =
            ReloadingStore.followCopies(path, cause -> {}, NEVER, any -> true, keys.trust());
        var plain = ReloadingStore.follow(path, cause -> {}, NEVER, any -> true)) {
      for (ReloadingStore store : List.of(trusting, plain)) {
        assertThat(store.which("a.example")).containsExactly("ads");
        ReloadStatus status = store.status();
        assertThat(status.signature()).contains(stale);
        assertThat(status.isExpired()).isTrue();
        assertThat(status.age().toDays()).isEqualTo(5);
        assertThat(status.isTrusted()).isEqualTo(store == trusting);
      }
      pack(path, "b.example");
      assertThat(trusting.reload()).isFalse();
      assertThat(plain.reload()).isTrue();
      assertThat(plain.status().isExpired()).isFalse();
      assertThat(plain.status().age().toDays()).isZero();
    }
  }

  @Test
  @Tag("slow")
  void aFileFarLargerThanTheHeapIsSignedAndChecked() throws Exception {
    FilterOptions wide = Filters.u64(Family.SLIDE).withBits(32);
    try (FilterFile part = Filters.wrap(Filters.bytes(wide, Filters.random(250_000, 3)));
        StoreBuilder store = StoreBuilder.to(path)) {
      for (int i = 0; i < 100; i++) {
        store.add("m" + i, part);
      }
      store.finish();
    }
    try (Child child =
        Child.start(
            Child.command(List.of("-Xmx16m"), SignAndCheck.class, path, keys.privateKey()))) {
      assertThat(child.finish()).isEqualTo("list");
    }
  }

  static final class SignAndCheck {
    public static void main(String[] arguments) throws IOException {
      Path file = Path.of(arguments[0]);
      Signer.of(Path.of(arguments[1])).sign(file);
      try (FilterStore store = FilterStore.open(file)) {
        System.out.println(Trust.read(Path.of(arguments[1] + ".pub")).check(store).name());
      }
    }
  }
}
