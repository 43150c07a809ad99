package io.mayhap.cli;

import io.mayhap.FileSignature;
import io.mayhap.FilterFile;
import io.mayhap.FilterStore;
import io.mayhap.StoreInfo;
import io.mayhap.Trust;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    description = "Check every byte of a filter or a store, and name the part that is damaged.",
    footerHeading = "%nExample:%n",
    footer = "  mayhap verify new.mayhap && mv new.mayhap live.mayhap")
final class VerifyCommand implements Subcommand {
  @Parameters(paramLabel = "FILE", description = "The filter or store.")
  Path file = Path.of("");

  @Mixin TrustFlags flags = new TrustFlags();

  @Override
  public int run(Stdio stdio) throws IOException {
    Trust trust = flags.trust();
    String content;
    Optional<FileSignature> signature;
    if (FilterStore.isStore(file)) {
      try (FilterStore store = FilterStore.open(file)) {
        StoreInfo info = store.info();
        content = Words.count(info.members(), "member") + " in " + Words.size(info.fileBytes());
        signature =
            trust == null ? FileSignature.readUnchecked(file) : Optional.of(trust.check(store));
      }
    } else {
      try (FilterFile filter = FilterFile.open(file)) {
        content = Words.keys(filter.info()) + " in " + Words.size(filter.info().fileBytes());
        signature =
            trust == null ? FileSignature.readUnchecked(file) : Optional.of(trust.check(filter));
      }
    }
    if (signature.isPresent()) {
      if (signature.get().isExpired()) {
        throw new IOException(
            "%s: its signature %s; get a newer file, or sign this one anew"
                .formatted(file, Signatures.expiry(signature.get())));
      }
      content +=
          trust == null
              ? "; its signature is " + Signatures.NOT_CHECKED
              : ", " + Signatures.describe(signature.get());
    }
    stdio.print(file + ": ok, " + content);
    return Main.SUCCESS;
  }
}
