package io.mayhap.internal.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.util.Arrays;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The usual proxy variables, which the JDK's client does not read. */
public record Proxies(Map<String, String> environment) {
  /** The JDK looks up no name for these. */
  private static final Pattern ADDRESS =
      Pattern.compile(Urls.OCTET + "(\\." + Urls.OCTET + "){3}|[0-9a-f]*:[0-9a-f:.]+");

  /** Where no variable names a proxy, the client follows Java's own properties. */
  void route(URI url, HttpClient.Builder client, HttpRequest.Builder request) throws IOException {
    Optional<URI> proxy = proxyFor(url);
    if (isDirect(url)) {
      client.proxy(HttpClient.Builder.NO_PROXY);
    } else if (proxy.isPresent()) {
      URI by = proxy.get();
      client.proxy(ProxySelector.of(new InetSocketAddress(by.getHost(), Urls.port(by))));
      if (by.getUserInfo() != null) {
        String user = Base64.getEncoder().encodeToString(by.getUserInfo().getBytes(UTF_8));
        request.header("Proxy-Authorization", "Basic " + user);
      }
    }
  }

  Optional<URI> proxyFor(URI url) throws IOException {
    String name = Urls.isHttps(url) ? "https_proxy" : "http_proxy";
    Optional<String> value = variable(name).or(() -> variable("all_proxy"));
    if (value.isEmpty() || isDirect(url)) {
      return Optional.empty();
    }
    try {
      URI proxy = new URI(value.get().contains("://") ? value.get() : "http://" + value.get());
      if (Urls.isWeb(proxy) && !Urls.isHttps(proxy)) {
        return Optional.of(proxy);
      }
    } catch (URISyntaxException ignored) {
      // Its message would quote the proxy's password.
    }
    throw new IOException(name + " or all_proxy must have the form http://HOST:PORT");
  }

  /** Plain HTTP is allowed to loopback because it never leaves the machine. */
  private boolean isDirect(URI url) {
    return (Urls.isLoopback(url) && !Urls.isHttps(url))
        || Arrays.stream(variable("no_proxy").orElse("").toLowerCase(Locale.ROOT).split("[,\\s]+"))
            .anyMatch(entry -> covers(entry, url));
  }

  private static boolean covers(String entry, URI url) {
    String host = url.getHost().toLowerCase(Locale.ROOT).replaceAll("[\\[\\]]|\\.$", "");
    String name =
        entry
            .replaceFirst("^([^:]+|\\[.*]):" + Urls.port(url) + "$", "$1")
            .replaceAll("^\\*?\\.|[\\[\\]]|\\.$", "");
    return entry.equals("*")
        || (ADDRESS.matcher(host).matches()
            ? isInRange(host, name.split("/(?=[0-9]{1,3}$)", 2))
            : ("." + host).endsWith("." + name));
  }

  private static boolean isInRange(String host, String[] range) {
    if (!ADDRESS.matcher(range[0]).matches()) {
      return false;
    }
    try {
      byte[] address = InetAddress.getByName(host).getAddress();
      byte[] start = InetAddress.getByName(range[0]).getAddress();
      int freeBits = range.length == 1 ? 0 : start.length * Byte.SIZE - Integer.parseInt(range[1]);
      return address.length == start.length
          && new BigInteger(1, address).xor(new BigInteger(1, start)).bitLength() <= freeBits;
    } catch (UnknownHostException malformed) {
      return false;
    }
  }

  private Optional<String> variable(String name) {
    return Stream.of(name, name.toUpperCase(Locale.ROOT))
        .map(spelled -> environment.getOrDefault(spelled, "").strip())
        .filter(value -> !value.isEmpty())
        .findFirst();
  }
}
