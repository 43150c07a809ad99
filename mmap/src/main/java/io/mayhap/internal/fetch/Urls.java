package io.mayhap.internal.fetch;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Which URLs may be asked, and how much of one may be shown. It looks up no name. */
public final class Urls {
  static final String OCTET = "(25[0-5]|(2[0-4]|1[0-9]|[1-9])?[0-9])";

  private static final int LAST_PORT = 65_535;
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)localhost|\\[::1]|127(\\." + OCTET + "){3}");

  private Urls() {}

  /** Why a URL may not be asked. The answer quotes no secret. */
  public static Optional<String> problem(URI url, boolean checksSignature, boolean sendsToken) {
    if (!isWeb(url)) {
      return Optional.of("the URL must have the form https://HOST/PATH");
    } else if (url.getRawUserInfo() != null) {
      return Optional.of("the URL may hold no user or password; keep a token in a file");
    } else if (isHttps(url) || isLoopback(url)) {
      return Optional.empty();
    } else if (sendsToken) {
      return Optional.of("plain HTTP would show the token to the network; use HTTPS");
    }
    return checksSignature
        ? Optional.empty()
        : Optional.of(
            "anyone on the way can change plain HTTP; use HTTPS, or trust a signer's key");
  }

  /** Where a redirect leads, if it may be followed. */
  static URI redirected(URI from, String location, boolean checksSignature) throws IOException {
    URI to;
    try {
      to = from.resolve(new URI(location));
    } catch (URISyntaxException quotesTheUrl) {
      throw new IOException("it redirects to no valid URL");
    }
    Optional<String> problem =
        isHttps(from) && isWeb(to) && !isHttps(to)
            ? Optional.of("HTTPS may not lead to plain HTTP")
            : problem(to, checksSignature, false);
    if (problem.isPresent()) {
      throw new IOException("its redirect is not followed: " + problem.get());
    }
    return to;
  }

  /** A URL less its query, which may be a secret and may change with every redirect. */
  public static String shown(URI url) {
    return origin(url) + url.getRawPath();
  }

  static String origin(URI url) {
    boolean isUsual = port(url) == usualPort(url);
    return (url.getScheme() + "://" + url.getHost() + (isUsual ? "" : ":" + url.getPort()))
        .toLowerCase(Locale.ROOT);
  }

  static int port(URI url) {
    return url.getPort() < 0 ? usualPort(url) : url.getPort();
  }

  static boolean isWeb(URI url) {
    return (isHttps(url) || "http".equalsIgnoreCase(url.getScheme()))
        && url.getHost() != null
        && url.getPort() <= LAST_PORT;
  }

  static boolean isHttps(URI url) {
    return "https".equalsIgnoreCase(url.getScheme());
  }

  static boolean isLoopback(URI url) {
    return LOOPBACK.matcher(url.getHost()).matches();
  }

  private static int usualPort(URI url) {
    return isHttps(url) ? 443 : 80;
  }
}
