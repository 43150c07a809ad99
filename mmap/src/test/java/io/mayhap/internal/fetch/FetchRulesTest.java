package io.mayhap.internal.fetch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpHeaders;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The decisions about URLs, proxies and waits, none of which connects or looks up a name. */
class FetchRulesTest {
  @ParameterizedTest
  @CsvSource({
    "https://a.example/f, true, true, true",
    "HTTPS://a.example/f, true, true, true",
    "http://127.0.0.1:81/f, true, true, true",
    "http://127.255.0.9/f, true, true, true",
    "http://[::1]/f, true, true, true",
    "http://LocalHost/f, true, true, true",
    "http://a.example/f, false, true, false",
    "http://192.0.2.1/f, false, true, false",
    "http://127.0.0.1.a.example/f, false, true, false",
    "http://localhost.a.example/f, false, true, false",
    "http://127.0.0.1@a.example/f, false, false, false",
    "https://ann:secret@a.example/f, false, false, false",
    "https://a.example:70000/f, false, false, false",
    "ftp://a.example/f, false, false, false",
    "a.example/f, false, false, false"
  })
  void plainHttpNeedsTrustOrLoopbackAndCarriesNoTokenAbroad(
      URI url, boolean plain, boolean trusting, boolean withToken) {
    assertThat(Urls.problem(url, false, false).isEmpty()).isEqualTo(plain);
    assertThat(Urls.problem(url, true, false).isEmpty()).isEqualTo(trusting);
    assertThat(Urls.problem(url, true, true).isEmpty()).isEqualTo(withToken);
  }

  @Test
  void aRedirectNeitherLeavesHttpsNorEscapesTheRuleForPlainHttp() throws IOException {
    URI secure = URI.create("https://a.example/x/f");
    assertThat(Urls.redirected(secure, "g?1", false)).hasToString("https://a.example/x/g?1");
    assertThatThrownBy(() -> Urls.redirected(secure, "http://127.0.0.1/f", true))
        .hasMessageContaining("HTTPS may not lead to plain HTTP");
    assertThatThrownBy(() -> Urls.redirected(URI.create("http://[::1]/"), "//a.example/", false))
        .hasMessageContaining("use HTTPS");
  }

  @Test
  void anOriginIsASchemeAHostAndAPort() {
    assertThat(
            Stream.of(
                    "https://a.example/f",
                    "HTTPS://A.example:443/g",
                    "http://a.example:443/f",
                    "https://a.example:444/f",
                    "https://b.a.example/f")
                .map(url -> Urls.origin(URI.create(url))))
        .containsExactly(
            "https://a.example",
            "https://a.example",
            "http://a.example:443",
            "https://a.example:444",
            "https://b.a.example");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a.example | '' | false",
        "a.example | * | true",
        "a.example | b.example, A.Example | true",
        "x.a.example | .a.example | true",
        "x.a.example | *.a.example | true",
        "xa.example | a.example | false",
        "a.example | a.example:443 | true",
        "a.example | a.example:444 | false",
        "192.0.2.7 | 192.0.2.7 | true",
        "192.0.2.7 | 2.7 | false",
        "192.0.2.7 | a.example,192.0.2.0/29 | true",
        "192.0.2.8 | 192.0.2.0/29,::/0 | false",
        "[2001:db8::1] | 2001:db8::/32 | true",
        "[::1] | [::1]:443 | true"
      })
  void noProxyNamesHostsDomainsAndRanges(String host, String noProxy, boolean isDirect)
      throws IOException {
    var proxies = new Proxies(Map.of("https_proxy", "p.example:3128", "NO_PROXY", noProxy));
    assertThat(proxies.proxyFor(URI.create("https://" + host + "/f")).isEmpty())
        .isEqualTo(isDirect);
  }

  @Test
  void eachSchemeHasItsVariableAndABadOneIsNotQuoted() throws IOException {
    var proxies =
        new Proxies(
            Map.of(
                "http_proxy",
                "one.example",
                "HTTP_PROXY",
                "two.example",
                "HTTPS_PROXY",
                "socks5://ann:secret@p.example"));
    assertThat(proxies.proxyFor(URI.create("http://a.example/")))
        .contains(URI.create("http://one.example"));
    assertThatThrownBy(() -> proxies.proxyFor(URI.create("https://a.example/")))
        .hasMessageContaining("https_proxy")
        .hasMessageNotContaining("secret");
  }

  @Test
  void waitsDoubleUpToTheIntervalWithJitterAndASuccessStartsThemAnew() {
    var backoff = new Backoff(Duration.ofHours(1), new SplittableRandom(1));
    for (int round = 0; round < 2; round++) {
      for (int failures = 0; failures < 2000; failures++) {
        long most = Math.min(3_600_000, 5000L << Math.min(failures, 20));
        assertThat(backoff.afterFailure(new IOException()).toMillis()).isBetween(most / 2, most);
      }
      assertThat(backoff.afterSuccess().toMinutes()).isBetween(54L, 60L);
    }
    assertThat(Stream.generate(backoff::afterSuccess).limit(10)).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "120 | 120",
        "Mon, 01 Jun 2026 00:10:00 GMT | 600",
        "Sun, 31 May 2026 00:00:00 GMT | 0",
        "99999999999999999999999 | 86400",
        "soon | 0"
      })
  void retryAfterIsSecondsOrADateAndAtMostADay(String value, long seconds) {
    var sent =
        Map.of("Retry-After", List.of(value), "Date", List.of("Mon, 01 Jun 2026 00:00:00 GMT"));
    assertThat(Backoff.retryAfter(HttpHeaders.of(sent, (name, any) -> true))).hasSeconds(seconds);
  }
}
