package io.mayhap.internal.fetch;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.mayhap.format.DamagedFilterException;
import io.mayhap.format.FilterFormatException;
import io.mayhap.internal.container.Container;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.foreign.MemorySegment;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.ByteBuffer;
import java.nio.channels.UnresolvedAddressException;
import java.security.cert.CertPathBuilderException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Flow;
import java.util.concurrent.TimeoutException;
import java.util.zip.GZIPInputStream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLHandshakeException;
import org.jspecify.annotations.Nullable;

/** One request for a file, through its redirects. No message quotes a token or a URL's query. */
public final class Download implements Closeable {
  public static final Duration LONGEST_SILENCE = Duration.ofMinutes(1);

  private static final int MOST_REDIRECTS = 10;
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
  private static final int OK = 200;
  private static final int NOT_MODIFIED = 304;
  private static final int BUFFER_BYTES = 256 << 10;

  /** Not a record, whose text would show the token. */
  public static final class Source {
    private final URI url;
    private final boolean checksSignature;
    private final @Nullable String token;
    private final @Nullable SSLContext tls;
    private final Proxies proxies;

    public Source(
        URI url,
        boolean checksSignature,
        @Nullable String token,
        @Nullable SSLContext tls,
        Proxies proxies) {
      this.url = url;
      this.checksSignature = checksSignature;
      this.token = token;
      this.tls = tls;
      this.proxies = proxies;
    }
  }

  private final Source source;
  private final Duration timeout;
  private final Duration silence;
  private final long started = System.nanoTime();
  private URI answering;
  private @Nullable HttpClient client;
  private HttpHeaders headers = HttpHeaders.of(Map.of(), (name, value) -> true);
  private InputStream body = InputStream.nullInputStream();
  private byte[] start = {};
  private long stated;

  /** {@code timeout} bounds the whole download, and {@code silence} each wait for the server. */
  public Download(Source source, Duration timeout, Duration silence) {
    this.source = source;
    this.timeout = timeout;
    this.silence = silence;
    this.answering = source.url;
  }

  /** Stands for the file in messages. */
  public String name() {
    return Urls.shown(source.url);
  }

  /** Asks for the file, and returns false if the server says that it is still the one held. */
  public boolean ask(Validator.@Nullable Subject held, @Nullable Validator saved)
      throws IOException {
    try {
      return follow(held, saved);
    } catch (Backoff.Refusal | FilterFormatException named) {
      throw named;
    } catch (IOException e) {
      throw explain(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException(name() + ": interrupted");
    }
  }

  private boolean follow(Validator.@Nullable Subject held, @Nullable Validator saved)
      throws IOException, InterruptedException {
    answering = source.url;
    boolean isHome = true;
    for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      var request = HttpRequest.newBuilder(answering).header("Accept-Encoding", "identity");
      // Once a redirect has led away, a stranger chooses what is asked for.
      isHome &= Urls.origin(answering).equals(Urls.origin(source.url));
      if (isHome && source.token != null) {
        request.header("Authorization", "Bearer " + source.token);
      }
      boolean isConditional =
          held != null && saved != null && saved.addTo(request, held, answering);
      var response = send(request);
      int status = response.statusCode();
      headers = response.headers();
      Optional<String> location = headers.firstValue("Location");
      if (status == OK) {
        begin(response.body());
        return true;
      } else if (status == NOT_MODIFIED && isConditional) {
        return !requireNonNull(saved).isConfirmedBy(headers) && follow(null, null);
      } else if (!REDIRECTS.contains(status) || location.isEmpty()) {
        throw new Backoff.Refusal(
            place() + ": the server answered with status " + status, Backoff.retryAfter(headers));
      }
      answering = Urls.redirected(answering, location.get(), source.checksSignature);
    }
    throw new IOException("it redirects more than " + MOST_REDIRECTS + " times");
  }

  /** Each request has its own client, since each may have another proxy. */
  private HttpResponse<Flow.Publisher<List<ByteBuffer>>> send(HttpRequest.Builder request)
      throws IOException, InterruptedException {
    close();
    var builder = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1);
    if (source.tls != null) {
      builder.sslContext(source.tls);
    }
    source.proxies.route(answering, builder, request);
    request.header("User-Agent", "mayhap");
    try {
      client = builder.build();
      // Not the request's own timeout, which a later Java may apply to the body too.
      return client
          .sendAsync(request.build(), HttpResponse.BodyHandlers.ofPublisher())
          .get(patienceNanos(), NANOSECONDS);
    } catch (TimeoutException e) {
      throw new HttpTimeoutException("timed out");
    } catch (ExecutionException | UncheckedIOException e) {
      throw e.getCause() instanceof IOException cause
          ? cause
          : new IOException("the request failed: " + e.getMessage(), e);
    }
  }

  private void begin(Flow.Publisher<List<ByteBuffer>> bytes) throws IOException {
    Body raw = new Body(this::patienceNanos);
    bytes.subscribe(raw);
    // A bucket sends an object as it was stored, whatever was asked for.
    String coding = headers.firstValue("Content-Encoding").orElse("").toLowerCase(Locale.ROOT);
    body =
        switch (coding) {
          case "", "identity" -> raw;
          case "gzip", "x-gzip" -> new GZIPInputStream(raw, BUFFER_BYTES);
          default -> throw new IOException("it came in the unknown encoding '" + coding + "'");
        };
    start = body.readNBytes(Container.HEADER_BYTES);
    stated = Container.statedLength(MemorySegment.ofArray(start), name());
  }

  /** The length that the file claims, past which nothing is read. */
  public long statedBytes() {
    return stated;
  }

  /** Writes the whole file. What is no fault of {@code out} is thrown unchecked. */
  public void writeTo(OutputStream out) throws IOException {
    out.write(start);
    byte[] buffer = new byte[BUFFER_BYTES];
    long size = start.length;
    for (int count; (count = read(buffer, size)) > 0; size += count) {
      out.write(buffer, 0, count);
    }
  }

  private int read(byte[] buffer, long size) {
    try {
      int count = body.readNBytes(buffer, 0, Math.clamp(stated - size + 1, 1, buffer.length));
      if (size + count > stated) {
        throw new DamagedFilterException(
            name(), "file length (bytes were appended)", stated + " bytes", "more");
      }
      return count;
    } catch (IOException e) {
      throw new UncheckedIOException(e instanceof FilterFormatException ? e : explain(e));
    }
  }

  public Optional<Validator> validatorOf(Validator.Subject downloaded) {
    return Validator.of(downloaded, answering, headers);
  }

  @Override
  public void close() {
    if (client != null) {
      client.shutdownNow();
    }
  }

  private long nanosLeft() {
    return NANOSECONDS.convert(timeout) - (System.nanoTime() - started);
  }

  private long patienceNanos() {
    return Math.min(nanosLeft(), silence.toNanos());
  }

  /** Even the path of a redirect may be a secret. */
  private String place() {
    String origin = Urls.origin(answering);
    return name() + (origin.equals(Urls.origin(source.url)) ? "" : ", redirected to " + origin);
  }

  /** The client's own exceptions often have no message, or one for experts. */
  private IOException explain(IOException failure) {
    String problem = failure.getMessage() == null ? failure.toString() : failure.getMessage();
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      problem =
          switch (cause) {
            case ConnectException unused -> "cannot connect to the server or its proxy";
            case UnresolvedAddressException unused ->
                "the name of the server or its proxy is unknown";
            case CertPathBuilderException unused -> "its certificate is from no trusted authority";
            // Java 21's client may report the connection's end in place of why it ended it.
            case SSLHandshakeException e
                when String.valueOf(e.getMessage()).contains("terminated") ->
                "the TLS handshake was broken off, perhaps for a certificate from no trusted authority";
            default -> problem;
          };
    }
    if (failure instanceof HttpTimeoutException) {
      problem =
          nanosLeft() <= 0
              ? "timed out: the download took over " + timeout.toSeconds() + " s"
              : "timed out: the server was silent for " + silence.toSeconds() + " s";
    }
    return new IOException(place() + ": " + problem, failure);
  }
}
