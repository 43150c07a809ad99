package io.mayhap.cli;

import io.mayhap.ReplacedMeanwhileException;
import io.mayhap.Signer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "sign",
    sortOptions = false,
    description = {
      "Put an SSH signature inside a filter or a store, for readers that give --trust.",
      "It runs ssh-keygen, so passphrases and agents work.%n"
    },
    footerHeading = "%nExample:%n",
    footer = {
      "  ssh-keygen -t ed25519 -f lists.key",
      "  mayhap sign blocked.mayhap --key lists.key --valid-for 3d",
      "  mayhap verify blocked.mayhap --trust lists.key.pub --name blocked"
    })
final class SignCommand implements Subcommand {
  @Parameters(paramLabel = "FILE", description = "The filter or store. It is replaced in one step.")
  Path file = Path.of("");

  @Option(
      names = "--key",
      required = true,
      paramLabel = "KEYFILE",
      description = "A private Ed25519 key, or the public half of one that an agent holds.")
  Path key = Path.of("");

  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "The name to sign it under. Default: the file's, less .mayhap.")
  @Nullable String name;

  @Option(
      names = "--valid-for",
      paramLabel = "DURATION",
      converter = Converters.Span.class,
      description = "When it expires, such as 12h or 3d. Default: never.")
  @Nullable Duration validity;

  @Override
  public int run(Stdio stdio) throws IOException {
    Signer signer = Signer.of(key);
    signer = name == null ? signer : signer.withName(name);
    signer = validity == null ? signer : signer.withValidity(validity);
    try {
      stdio.tell(file + ": " + Signatures.describe(signer.sign(file)));
    } catch (ReplacedMeanwhileException e) {
      throw Outputs.replacedMeanwhile(file, "sign", e);
    }
    return Main.SUCCESS;
  }
}
