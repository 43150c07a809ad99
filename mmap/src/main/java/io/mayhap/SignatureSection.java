package io.mayhap;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.internal.container.Container;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.SignedContent;
import io.mayhap.internal.open.MappingFaults;
import io.mayhap.internal.ssh.SshSignature;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.ResolverStyle;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A statement and its SSH signature, parsed. Bad input throws IllegalArgumentException. */
record SignatureSection(FileSignature claim, String statement, SshSignature signature) {
  private static final int MAX_BYTES = 4096;
  private static final int MAX_NAME_BYTES = 255;
  private static final Pattern NAME = Pattern.compile("\\P{Cntrl}+");
  private static final Pattern STATEMENT =
      Pattern.compile(
          "name ([^\n]*)\nsigned (\\S{24})\n(?:expires (\\S{24})\n)?sha256 ([0-9a-f]{64})\n");

  /** In milliseconds, so that two files that are signed in one second still have an order. */
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS'Z'", Locale.ROOT)
          .withZone(ZoneOffset.UTC)
          .withResolverStyle(ResolverStyle.STRICT);

  /** Empty if the file is not signed. */
  static Optional<SignatureSection> of(Container file) throws DamagedFilterException {
    FileSection section = SignedContent.signatureOf(file).orElse(null);
    if (section == null) {
      return Optional.empty();
    }
    if (section.length() > MAX_BYTES) {
      throw new IllegalArgumentException("it has over " + MAX_BYTES + " bytes");
    }
    int length = (int) section.length();
    return Optional.of(
        parse(MappingFaults.guard(file.source(), () -> file.read(section.offset(), length))));
  }

  /** For those who trust nothing. The section is optional, so they skip one that makes no sense. */
  static Optional<FileSignature> claimOf(Container file) throws DamagedFilterException {
    try {
      return of(file).map(SignatureSection::claim);
    } catch (IllegalArgumentException unreadable) {
      return Optional.empty();
    }
  }

  static SignatureSection parse(byte[] section) {
    String text = new String(section, UTF_8);
    Matcher fields = STATEMENT.matcher(text);
    if (!fields.lookingAt() || !Arrays.equals(text.getBytes(UTF_8), section)) {
      throw new IllegalArgumentException("its statement is malformed");
    }
    SshSignature signature = SshSignature.parse(text.substring(fields.end()));
    var claim =
        new FileSignature(
            checkName(fields.group(1)),
            time(fields.group(2)),
            Optional.ofNullable(fields.group(3)).map(SignatureSection::time),
            signature.key().fingerprint(),
            fields.group(4));
    return new SignatureSection(claim, fields.group(), signature);
  }

  static String statement(String name, Instant signed, Optional<Instant> expires, String sha256) {
    return "name %s\nsigned %s\n%ssha256 %s\n"
        .formatted(
            name,
            TIME.format(signed),
            expires.map(time -> "expires " + TIME.format(time) + "\n").orElse(""),
            sha256);
  }

  static String checkName(String name) {
    if (!NAME.matcher(name).matches()
        || !UTF_8.newEncoder().canEncode(name)
        || name.getBytes(UTF_8).length > MAX_NAME_BYTES) {
      throw new IllegalArgumentException(
          "a signed name has 1 to " + MAX_NAME_BYTES + " bytes of UTF-8, and no control code");
    }
    return name;
  }

  /** Whether the key that it names made it. */
  boolean isGenuine() {
    return signature.signs(statement);
  }

  private static Instant time(String text) {
    try {
      return TIME.parse(text, Instant::from);
    } catch (DateTimeException e) {
      throw new IllegalArgumentException("a time in its statement is malformed", e);
    }
  }
}
