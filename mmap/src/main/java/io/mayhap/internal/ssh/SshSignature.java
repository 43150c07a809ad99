package io.mayhap.internal.ssh;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * A signature in Mayhap's namespace, as OpenSSH's PROTOCOL.sshsig defines it.
 *
 * @param key the one that it claims to be made by
 */
public record SshSignature(SshKey key, String hashName, String value) {
  private static final String BEGIN = "-----BEGIN SSH SIGNATURE-----\n";
  private static final String END = "\n-----END SSH SIGNATURE-----\n";
  private static final String NAMESPACE = "io.mayhap.file";
  private static final String MAGIC = "SSHSIG";
  private static final String VERSION = "\0\0\0\1";
  private static final Map<String, String> HASHES =
      Map.of("sha256", "SHA-256", "sha512", "SHA-512");

  /** Bad input throws IllegalArgumentException. */
  public static SshSignature parse(String armoured) {
    int end = armoured.length() - END.length();
    require(
        armoured.startsWith(BEGIN) && armoured.endsWith(END) && end >= BEGIN.length(),
        "it is not an SSH signature");
    Wire blob =
        new Wire(Wire.fromBase64(armoured.substring(BEGIN.length(), end).replace("\n", "")));
    String start = MAGIC + VERSION;
    require(blob.take(start.length()).equals(start), "it is not an SSH signature of version 1");
    SshKey key = SshKey.decode(blob.string());
    require(blob.string().equals(NAMESPACE), "its namespace is not " + NAMESPACE);
    var unusedReserved = blob.string();
    String hashName = blob.string();
    require(HASHES.containsKey(hashName), "its hash is neither sha256 nor sha512");
    return new SshSignature(key, hashName, SshKey.decodeSignature(blob.last()));
  }

  /** Whether its key made it for this message. */
  public boolean signs(String message) {
    byte[] hash = SshKey.hash(HASHES.getOrDefault(hashName, ""), message.getBytes(UTF_8));
    return key.made(
        value,
        MAGIC
            + Wire.encode(NAMESPACE)
            + Wire.encode("")
            + Wire.encode(hashName)
            + Wire.encode(new String(hash, ISO_8859_1)));
  }

  /** Has ssh-keygen make the armoured signature of a message. */
  public static String make(String message, Path keyFile) throws IOException {
    // By a file, since ssh-keygen asks for a passphrase only if its input is left to the user.
    Path folder = Files.createTempDirectory("mayhap-sign");
    Path input = folder.resolve("statement");
    Path output = folder.resolve("statement.sig");
    Path log = folder.resolve("log");
    try {
      Files.writeString(input, message);
      if (!runKeygen(keyFile, input, log)) {
        String said = new String(Files.readAllBytes(log), UTF_8).replace("@", "");
        throw new IOException(
            keyFile + ": ssh-keygen could not sign: " + said.strip().replaceAll("\\s+", " "));
      }
      return Files.readString(output).replace("\r", "");
    } finally {
      for (Path made : new Path[] {input, output, log, folder}) {
        Files.deleteIfExists(made);
      }
    }
  }

  private static boolean runKeygen(Path keyFile, Path input, Path log) throws IOException {
    String[] command = {
      "ssh-keygen", "-q", "-Y", "sign", "-n", NAMESPACE, "-f", keyFile.toString(), input.toString()
    };
    Process keygen;
    try {
      keygen =
          new ProcessBuilder(command)
              .redirectInput(ProcessBuilder.Redirect.INHERIT)
              .redirectErrorStream(true)
              .redirectOutput(log.toFile())
              .start();
    } catch (IOException e) {
      throw new IOException("signing needs OpenSSH's ssh-keygen: " + e.getMessage(), e);
    }
    try {
      return keygen.waitFor() == 0;
    } catch (InterruptedException e) {
      keygen.destroy();
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while ssh-keygen ran");
    }
  }

  private static void require(boolean holds, String problem) {
    if (!holds) {
      throw new IllegalArgumentException(problem);
    }
  }
}
