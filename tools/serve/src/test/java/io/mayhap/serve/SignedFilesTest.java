package io.mayhap.serve;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.FileSignature;
import io.mayhap.FilterBuilder;
import io.mayhap.Signer;
import io.mayhap.Trust;
import io.mayhap.options.KeyType;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.health.contributor.Status;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.core.env.MapPropertySource;

/** A follower's status, in INFO and in the recipe of docs/signing.md. */
class SignedFilesTest extends ServerTest {
  private Path path;
  private Path publicKey;

  @BeforeEach
  void makeKeys() throws Exception {
    path = files.computeIfAbsent("blocked", folder::resolve);
    publicKey = folder.resolve("key.pub");
    var keygen = new ProcessBuilder("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", "key");
    assertThat(keygen.directory(folder.toFile()).start().waitFor()).isZero();
  }

  /** It is valid for two days. */
  private FileSignature publish(String host, int daysAgo) throws Exception {
    Path draft = folder.resolve("draft");
    try (FilterBuilder builder = FilterBuilder.to(draft, options(KeyType.HOST))) {
      builder.add(host);
      builder.finish();
    }
    Signer signer =
        Signer.of(folder.resolve("key")).withName("blocked").withValidity(Duration.ofDays(2));
    // By reflection, since it is no API.
    Method withClock = Signer.class.getDeclaredMethod("withClock", Clock.class);
    withClock.setAccessible(true);
    Clock then = Clock.offset(Clock.systemUTC(), Duration.ofDays(-daysAgo));
    FileSignature signature = ((Signer) withClock.invoke(signer, then)).sign(draft);
    Files.move(draft, path, REPLACE_EXISTING);
    return signature;
  }

  @Test
  void infoShowsTheSignatureAndTheLastRefusal() throws Exception {
    trusts.put("blocked", Trust.read(publicKey));
    build("blocked", options(KeyType.HOST), "a.example");
    assertThatThrownBy(this::address).hasMessageContaining("it is not signed");

    FileSignature stale = publish("a.example", 3);
    files.put("unchecked", path);
    RawClient client = connect();
    String fields = ",signer=%s,trusted=%s,expires=%s,expired=1\r\n";
    assertThat(client.ask("INFO", "filters"))
        .containsPattern("age_seconds=259[2-4]\\d\\d,")
        .contains(fields.formatted(stale.signer(), 1, stale.expires().orElseThrow()))
        .contains(fields.formatted(stale.signer(), 0, stale.expires().orElseThrow()));

    publish("b.example", 4);
    awaitLog("refused blocked", "before the last file");
    assertThat(client.ask("BF.MEXISTS", "blocked", "a.example", "b.example")).isEqualTo("*2 :1 :0");
    assertThat(client.ask("INFO")).containsPattern(",last_refusal=[^,=]+ before the last [^,=]+\r");

    publish("c.example", 0);
    awaitLog("reloaded blocked");
    assertThat(client.ask("INFO")).contains(",expired=0\r").doesNotContain("last_refusal");
  }

  @Test
  @Tag("slow")
  @Tag("once")
  void springShowsHealthAndGauges() throws Exception {
    String code =
        Files.readString(ROOT.resolve("docs/signing.md"))
            .split("```java BlockList.java\n", 2)[1]
            .split("```", 2)[0];
    Path source = Files.writeString(folder.resolve("BlockList.java"), code);
    String[] arguments = {"-cp", System.getProperty("java.class.path"), source.toString()};
    assertThat(ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, arguments))
        .isZero();

    FileSignature stale = publish("a.example", 3);
    try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
        var context = new AnnotationConfigApplicationContext()) {
      Map<String, Object> properties =
          Map.of("blocked.file", path.toString(), "blocked.keys", publicKey.toString());
      context
          .getEnvironment()
          .getPropertySources()
          .addFirst(new MapPropertySource("page", properties));
      context.register(loader.loadClass("BlockList"));
      context.refresh();
      HealthIndicator indicator = context.getBean(HealthIndicator.class);
      var meters = new SimpleMeterRegistry();
      context.getBean(MeterBinder.class).bindTo(meters);

      assertThat(indicator.health().getStatus()).isEqualTo(Status.UP);
      assertThat(indicator.health().getDetails())
          .containsEntry("signer", stale.signer())
          .containsEntry("expired", true);
      assertThat(meters.get("mayhap.expired").gauge().value()).isOne();
      assertThat(meters.get("mayhap.age").gauge().value()).isBetween(259_200.0, 259_500.0);

      publish("b.example", 0);
      await(() -> meters.get("mayhap.reloads").gauge().value() > 0);
      assertThat(meters.get("mayhap.expired").gauge().value()).isZero();

      assertThat(path.toFile().setWritable(true)).isTrue();
      Files.writeString(path, "half a download");
      await(() -> meters.get("mayhap.refusals").gauge().value() > 0);
      assertThat(indicator.health().getStatus()).isEqualTo(Status.DOWN);
    }
  }
}
