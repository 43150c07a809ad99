package io.mayhap.internal.fetch;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.testing.FaultyServer;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DownloadTest {
  @Test
  void silenceEndsADownloadLongBeforeItsTimeout() throws IOException {
    try (var server = new FaultyServer()) {
      server.answer(
          exchange -> {
            exchange.head(200).write(0x89);
            exchange.stall();
          });
      var source = new Download.Source(server.url("/f"), false, null, null, new Proxies(Map.of()));
      try (var download = new Download(source, Duration.ofDays(1), Duration.ofMillis(300))) {
        assertThatThrownBy(() -> download.ask(null, null)).hasMessageContaining("was silent");
      }
    }
  }
}
