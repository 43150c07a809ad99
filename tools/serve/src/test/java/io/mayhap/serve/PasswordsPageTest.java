package io.mayhap.serve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.mayhap.options.Digest;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.net.Socket;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.core.env.MapPropertySource;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.authentication.dao.DaoAuthenticationProvider;
import org.springframework.security.authentication.password.CompromisedPasswordChecker;
import org.springframework.security.authentication.password.CompromisedPasswordException;
import org.springframework.security.core.userdetails.User;

/** Runs the programs in docs/passwords.md. Each block has its file's name after its language. */
@Tag("slow")
@Tag("once")
class PasswordsPageTest extends ProgramTest {
  private static final String HUNTER2 = "F3BBBD66A63D4BF1747940578EC3D0103530E21D";
  private static final String WORD_PASSWORD = "5BAA61E4C9B93F3F0682250B6CF8331B7EE68FD8";

  @BeforeEach
  void buildTheList() throws IOException {
    buildPwned(HUNTER2);
  }

  private void buildPwned(String... digests) throws IOException {
    build("pwned", options(KeyType.HEX).withDigest(Digest.SHA1), digests);
  }

  private static String block(String name) throws IOException {
    Matcher block =
        Pattern.compile("(?ms)^```\\w+ " + Pattern.quote(name) + "\n(.*?)^```")
            .matcher(Files.readString(ROOT.resolve("docs/passwords.md")));
    assertThat(block.find()).as(name).isTrue();
    return block.group(1);
  }

  /** The program, aimed at this test's own server. */
  private String served(String name) throws IOException {
    assertThat(block(name)).contains("6379");
    return block(name).replace("6379", Integer.toString(address().getPort()));
  }

  private void printsWhatItsCommentsSay(String command, String name, String code) throws Exception {
    Files.writeString(folder.resolve(name), code);
    List<String> claims =
        Pattern.compile("(?m) (?://|#) (\\w+)$")
            .matcher(code)
            .results()
            .map(r -> r.group(1))
            .toList();
    assertThat(run(command + " " + name).lines()).isNotEmpty().isEqualTo(claims);
  }

  @Test
  void springSecurityTurnsDownALeakedPasswordAndFollowsTheFile() throws Exception {
    Path source =
        Files.writeString(folder.resolve("PwnedPasswords.java"), block("PwnedPasswords.java"));
    String[] arguments = {"-cp", System.getProperty("java.class.path"), source.toString()};
    ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
    assertThat(javac.run(System.out, System.err, arguments)).isZero();

    CompromisedPasswordChecker checker;
    try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()});
        var context = new AnnotationConfigApplicationContext()) {
      var properties = Map.<String, Object>of("pwned.file", files.get("pwned").toString());
      context
          .getEnvironment()
          .getPropertySources()
          .addFirst(new MapPropertySource("page", properties));
      context.register(loader.loadClass("PwnedPasswords"));
      context.refresh();
      checker = context.getBean(CompromisedPasswordChecker.class);

      assertThatThrownBy(() -> logsIn(checker, "hunter2"))
          .isInstanceOf(CompromisedPasswordException.class);
      assertThat(logsIn(checker, "password")).isTrue();
      assertThat(checker.check(null).isCompromised()).isFalse();
      buildPwned(HUNTER2, WORD_PASSWORD);
      await(() -> checker.check("password").isCompromised());
    }
    // Spring has closed it, and a filter that cannot answer lets nobody in.
    assertThatThrownBy(() -> logsIn(checker, "hunter2")).isInstanceOf(IllegalStateException.class);
  }

  private static boolean logsIn(CompromisedPasswordChecker checker, String password) {
    var provider =
        new DaoAuthenticationProvider(
            name -> User.withUsername(name).password("{noop}" + password).build());
    provider.setCompromisedPasswordChecker(checker);
    var attempt = UsernamePasswordAuthenticationToken.unauthenticated("ada", password);
    return provider.authenticate(attempt).isAuthenticated();
  }

  @Test
  void nodeAsksTheServer() throws Exception {
    needsNodeRedis();
    printsWhatItsCommentsSay("node", "check.mjs", served("check.mjs"));
  }

  @Test
  void nodeFailsIfTheServerIsDown() throws Exception {
    needsNodeRedis();
    // It holds a port, on which nothing listens.
    try (var down = new Socket()) {
      down.bind(FREE_PORT);
      String code = block("check.mjs").replace("6379", Integer.toString(down.getLocalPort()));
      Files.writeString(folder.resolve("check.mjs"), code);
      assertThat(run("node check.mjs 2>&1 || echo status $?"))
          .contains("ECONNREFUSED")
          .endsWith("status 1\n");
    }
  }

  @Test
  void pythonMapsTheFile() throws Exception {
    needs(
        "pkg-config libxxhash libmd libutf8proc && "
            + PYTHON
            + " -c 'import setuptools, wheel, pip'");
    // From a copy, since pip builds in the source's folder.
    run(
        """
        mkdir source && cp -r "$ROOT"/format-spec/{c,python} source
        %s -m pip install -q --no-index --no-build-isolation --target installed source/python
        """
            .formatted(PYTHON));
    printsWhatItsCommentsSay("PYTHONPATH=installed " + PYTHON, "check.py", block("check.py"));
  }

  @Test
  void pythonAsksTheServer() throws Exception {
    needs(PYTHON + " -c 'import redis'");
    printsWhatItsCommentsSay(PYTHON, "check_served.py", served("check_served.py"));
  }
}
