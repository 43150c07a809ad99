package io.mayhap.cli;

import io.mayhap.Fetcher;
import io.mayhap.TooFewKeysException;
import io.mayhap.Trust;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "fetch",
    sortOptions = false,
    description = {
      "Download a filter or a store, verify it, and replace FILE in one step.",
      "If anything is wrong, the old file stays. An unchanged file costs one request.%n"
    },
    footerHeading = "%nExample:%n",
    footer = {
      "  mayhap fetch https://lists.example/blocked.mayhap -o blocked.mayhap \\",
      "    --trust lists.key.pub --name blocked --every 1h"
    })
final class FetchCommand implements Subcommand {
  @Parameters(paramLabel = "URL", description = "Of HTTPS. Plain HTTP needs --trust, or loopback.")
  String url = "";

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description = "The path that readers follow.")
  Path output = Path.of("");

  @Mixin TrustFlags flags = new TrustFlags();

  @Option(
      names = "--every",
      paramLabel = "DURATION",
      converter = Converters.Span.class,
      description = "Keep running, and fetch this often, such as 15m or 1h.")
  @Nullable Duration interval;

  @Option(
      names = "--min-keys",
      paramLabel = "N",
      converter = Converters.Count.class,
      description = MinKeys.HELP)
  @Nullable Long minKeys;

  @Option(names = "--token-file", paramLabel = "FILE", description = "Holds a bearer token.")
  @Nullable Path tokenFile;

  @Option(
      names = "--ca-file",
      paramLabel = "FILE",
      description = "Trust these certificate authorities, in PEM form, in place of Java's.")
  @Nullable Path authorities;

  @Option(
      names = "--timeout",
      paramLabel = "DURATION",
      converter = Converters.Span.class,
      description = "The longest that a download may take. Default: 1h.")
  @Nullable Duration timeout;

  @Option(
      names = "--max-size",
      paramLabel = "SIZE",
      converter = Converters.Size.class,
      description = "The largest file to take, such as 500M. Default: 16G.")
  @Nullable Long maxBytes;

  @Override
  public int run(Stdio stdio) throws IOException {
    // As other tools do, send the password of a proxy whose variable has one.
    System.getProperties().putIfAbsent("jdk.http.auth.tunneling.disabledSchemes", "");
    // With the usual 16 KiB, the client's threads wake each other for every record of TLS.
    System.getProperties().putIfAbsent("jdk.httpclient.bufsize", String.valueOf(128 << 10));
    if (interval != null) {
      return repeat(fetcher(), interval, stdio);
    }
    try {
      stdio.tell(outcome(fetcher().fetch()));
    } catch (IOException e) {
      throw new IOException(describe(e), e);
    }
    return Main.SUCCESS;
  }

  private Fetcher fetcher() throws IOException {
    Fetcher fetcher;
    try {
      fetcher = Fetcher.of(new URI(url), output);
    } catch (URISyntaxException quotesTheUrl) {
      throw new IllegalArgumentException("the URL is not valid: " + quotesTheUrl.getReason());
    }
    Trust trust = flags.trust();
    fetcher = trust == null ? fetcher : fetcher.withTrust(trust);
    fetcher = minKeys == null ? fetcher : fetcher.withMinKeys(minKeys);
    fetcher = tokenFile == null ? fetcher : fetcher.withTokenFile(tokenFile);
    fetcher = authorities == null ? fetcher : fetcher.withAuthorities(authorities);
    fetcher = timeout == null ? fetcher : fetcher.withTimeout(timeout);
    return maxBytes == null ? fetcher : fetcher.withMaxBytes(maxBytes);
  }

  private int repeat(Fetcher fetcher, Duration pause, Stdio stdio) {
    try {
      fetcher.fetchEvery(pause, new ToStandardError(stdio));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return Main.SUCCESS;
  }

  private String outcome(boolean isNew) {
    return output + (isNew ? ": fetched a new file" : ": up to date");
  }

  private String describe(IOException failure) {
    return Failures.describe(failure)
        + (failure.getCause() instanceof TooFewKeysException few && minKeys == null
            ? "; if that is right, use --min-keys " + few.keys()
            : "");
  }

  /** Says nothing while nothing changes. */
  private final class ToStandardError implements Fetcher.Listener {
    private final Stdio stdio;
    private boolean wasWell;

    ToStandardError(Stdio stdio) {
      this.stdio = stdio;
    }

    @Override
    public void fetched(boolean isNew) {
      if (isNew || !wasWell) {
        stdio.tell(outcome(isNew));
      }
      wasWell = true;
    }

    @Override
    public void failed(IOException cause, Duration pause) {
      wasWell = false;
      long seconds = Math.ceilDiv(pause.toMillis(), 1000);
      stdio.tell("mayhap: " + describe(cause) + "; the next try is in " + seconds + " s");
    }
  }
}
