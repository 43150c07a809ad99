package io.mayhap.internal.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import io.mayhap.internal.container.FileHeader;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * What a server said of a file, by which it can tell that the file is unchanged. It is saved beside
 * the file with a seal, which is a hash of itself, the URLs, and the file's id and length. So one
 * that is torn, outdated or a rival's is never used, and no secret of a URL is saved.
 */
public record Validator(String header, String value, String seal) {
  private static final String TAG = "ETag";
  private static final String DATE = "Last-Modified";
  private static final int MOST_BYTES = 4096;

  /** The file that a URL gave. */
  public record Subject(URI url, FileHeader file) {
    /** {@code answering} is the URL after redirects, which is all that a validator speaks for. */
    private String seal(URI answering, String header, String value) {
      String all =
          List.of(url, Urls.shown(answering), file.id(), file.bytes(), header, value).toString();
      return UUID.nameUUIDFromBytes(all.getBytes(UTF_8)).toString();
    }
  }

  static Optional<Validator> of(Subject subject, URI answering, HttpHeaders headers) {
    // Dates have whole seconds, and nginx makes its tags of them. A file that was written in this
    // very second could be replaced within it, unnoticed for ever.
    Instant now = Backoff.date(headers, "Date").orElseGet(Instant::now);
    if (Backoff.date(headers, DATE).filter(written -> !written.isBefore(now)).isPresent()) {
      return Optional.empty();
    }
    String header = headers.firstValue(TAG).isPresent() ? TAG : DATE;
    return headers
        .firstValue(header)
        .filter(value -> value.matches("[ -~]+"))
        .map(value -> new Validator(header, value, subject.seal(answering, header, value)));
  }

  public static Optional<Validator> savedFor(Path file) {
    try (InputStream in = Files.newInputStream(beside(file), NOFOLLOW_LINKS)) {
      List<String> lines = new String(in.readNBytes(MOST_BYTES), UTF_8).lines().toList();
      return lines.size() == 3
          ? Optional.of(new Validator(lines.get(0), lines.get(1), lines.get(2)))
          : Optional.empty();
    } catch (IOException missing) {
      return Optional.empty();
    }
  }

  public void saveFor(Path file) {
    try {
      Files.deleteIfExists(beside(file));
      Files.write(beside(file), List.of(header, value, seal), CREATE_NEW);
    } catch (IOException ignored) {
      // The file is in place, and its validator would only save a download.
    }
  }

  /** Makes a request conditional if this speaks for it, and returns whether it did. */
  boolean addTo(HttpRequest.Builder request, Subject subject, URI asked) {
    boolean fits = seal.equals(subject.seal(asked, header, value));
    if (fits) {
      request.header(header.equals(TAG) ? "If-None-Match" : "If-Modified-Since", value);
    }
    return fits;
  }

  /** A server may also say "not modified since" of a file with an earlier date. */
  boolean isConfirmedBy(HttpHeaders headers) {
    return header.equals(TAG) || headers.firstValue(DATE).orElse(value).equals(value);
  }

  private static Path beside(Path file) {
    return file.resolveSibling("." + file.getFileName() + ".fetched");
  }
}
