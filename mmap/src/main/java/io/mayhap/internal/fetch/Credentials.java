package io.mayhap.internal.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/** Reads the files by which a client and a server know each other. */
public final class Credentials {
  private static final int MOST_TOKEN_BYTES = 16 << 10;

  private Credentials() {}

  /** It is checked here, since the client would quote a bad one in its message. */
  public static String token(Path file) throws IOException {
    try (InputStream in = open(file)) {
      byte[] saved = in.readNBytes(MOST_TOKEN_BYTES + 1);
      String token = new String(saved, UTF_8).replaceFirst("^\uFEFF", "").strip();
      if (saved.length > MOST_TOKEN_BYTES || !token.matches("[!-~]+")) {
        throw new IOException(file + ": a token is one word of ASCII, of up to 16 KiB");
      }
      return token;
    }
  }

  /** Trusts the certificates in a file, and no others. */
  public static SSLContext authorities(Path file) throws IOException {
    try (InputStream in = open(file)) {
      KeyStore roots = KeyStore.getInstance(KeyStore.getDefaultType());
      roots.load(null, null);
      for (Certificate root : CertificateFactory.getInstance("X.509").generateCertificates(in)) {
        roots.setCertificateEntry(String.valueOf(roots.size()), root);
      }
      if (roots.size() == 0) {
        throw new GeneralSecurityException("it has none");
      }
      var managers = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      managers.init(roots);
      SSLContext tls = SSLContext.getInstance("TLS");
      tls.init(null, managers.getTrustManagers(), null);
      return tls;
    } catch (GeneralSecurityException e) {
      throw new IOException(file + ": expected certificates in PEM form: " + e.getMessage(), e);
    }
  }

  private static InputStream open(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + ": it is a folder");
    }
    return Files.newInputStream(file);
  }
}
