package io.mayhap.cli;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import io.mayhap.FileSignature;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What commands say about signatures. */
final class Signatures {
  static final String NOT_CHECKED = "not checked; mayhap verify --trust KEYS does that";

  private Signatures() {}

  static String describe(FileSignature signature) {
    return "signed as '%s' by %s at %s, %s"
        .formatted(signature.name(), signature.signer(), signature.signed(), expiry(signature));
  }

  static String expiry(FileSignature signature) {
    return signature
        .expires()
        .map(time -> (signature.isExpired() ? "expired at " : "valid until ") + time)
        .orElse("with no expiry");
  }

  static List<String> facts(Optional<FileSignature> signature) {
    return signature.isEmpty()
        ? List.of()
        : List.of(
            Inspection.fact("signature", NOT_CHECKED),
            Inspection.fact("signed as", signature.get().name()),
            Inspection.fact("signed by", signature.get().signer()),
            Inspection.fact(
                "signed at", signature.get().signed() + ", " + expiry(signature.get())));
  }

  static JsonElement json(Optional<FileSignature> claim) {
    if (claim.isEmpty()) {
      return JsonNull.INSTANCE;
    }
    FileSignature signature = claim.get();
    var json = new JsonObject();
    json.addProperty("checked", false);
    json.addProperty("name", signature.name());
    json.addProperty("signer", signature.signer());
    json.addProperty("signed", signature.signed().toString());
    json.addProperty("expires", signature.expires().map(Instant::toString).orElse(null));
    json.addProperty("expired", signature.isExpired());
    json.addProperty("sha256", signature.sha256());
    return json;
  }

  /** What to say once the output is written, if it or a source is signed now. */
  static Optional<String> lossOnWriting(Path output, Stream<Path> sources) {
    return Stream.concat(Stream.of(output), sources)
        .filter(Signatures::isSigned)
        .findFirst()
        .map(
            signed ->
                "%s: the signature of %s is dropped; sign the new file with mayhap sign"
                    .formatted(output, signed.equals(output) ? "the old file" : signed));
  }

  private static boolean isSigned(Path file) {
    try {
      return FileSignature.readUnchecked(file).isPresent();
    } catch (IOException missingOrNoFilter) {
      return false;
    }
  }
}
