package io.mayhap.testing;

import io.mayhap.Signer;
import io.mayhap.Trust;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A new pair of keys, made by the real ssh-keygen. */
public record SshKeys(Path privateKey, Path publicKey) {
  /** Later options, such as -t or -N, overrule Ed25519 with no passphrase. */
  public static SshKeys create(Path folder, String name, String... options) throws IOException {
    Path key = folder.resolve(name);
    List<String> command = new ArrayList<>(List.of("ssh-keygen", "-q", "-t", "ed25519", "-N", ""));
    command.addAll(List.of("-f", key.toString()));
    command.addAll(List.of(options));
    try (Child keygen = Child.start(command)) {
      keygen.finish();
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    }
    return new SshKeys(key, folder.resolve(name + ".pub"));
  }

  public Signer signer() {
    return Signer.of(privateKey);
  }

  public Trust trust() throws IOException {
    return Trust.read(publicKey);
  }
}
