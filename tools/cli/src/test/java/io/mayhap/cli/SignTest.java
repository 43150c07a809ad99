package io.mayhap.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.mayhap.FileSignature;
import io.mayhap.Signer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class SignTest extends CommandTest {
  private static final String DROPPED = "is dropped; sign the new file with mayhap sign";

  private Path key;
  private Object[] trust;

  @BeforeEach
  void makeKeysAndAFilter() throws Exception {
    output("ssh-keygen -q -t ed25519 -N '' -f key");
    key = folder.resolve("key");
    trust = new Object[] {"--trust", folder.resolve("key.pub")};
    build("apple\n").succeeds();
  }

  private Result sign(Path file, Object... options) {
    return run("sign", file, "--key", key, options);
  }

  private Path store() {
    Path store = folder.resolve("all.mayhap");
    run("pack", filter(), "-o", store).succeeds();
    return store;
  }

  @Test
  void trustIsCheckedBeforeAnyAnswer() throws Exception {
    output("ssh-keygen -q -t ed25519 -N '' -f other");
    Object[] other = {"--trust", folder.resolve("other.pub")};
    for (Path file : new Path[] {store(), filter()}) {
      run("query", file, trust, "apple").failsWith("not trusted: it is not signed");
      sign(file, "--name", "fruit").succeeds();
      run("query", file, other, trust, "--name", "fruit", "apple", "pear").prints("apple\n");
      assertThat(run("verify", file, trust).succeeds().out())
          .contains("signed as 'fruit' by SHA256:");
      assertThat(run("verify", file).succeeds().out()).contains("its signature is not checked");
      for (String command : new String[] {"query", "verify"}) {
        Result refused = pipe("apple\n", command, file, other);
        refused.failsWith("signed by another key");
        assertThat(refused.out()).isEmpty();
        run(command, file, trust, "--name", "veg").failsWith("not as 'veg'");
        run(command, file, "--name", "fruit").failsWith("needs --trust");
      }
    }
    run("query", folder.resolve("all.mayhap"), "--in", "out", other, "apple")
        .failsWith("another key");
  }

  @Test
  void serveWantsTheServedName() throws IOException {
    sign(filter()).succeeds();
    run("serve", "--port", 0, trust, "veg=" + filter())
        .failsWith("signed as 'out', and not as 'veg'");
    run("serve", "--port", 0, trust, filter(), "--name", "veg").failsWith("not as 'veg'");
    run("serve", "--port", 0, trust, filter(), store()).failsWith("all.mayhap: not trusted");
    run("serve", "--port", 0, trust, filter(), "b=" + filter(), "--name", "out")
        .failsWith("one file");
  }

  @Test
  void anExpiredFileAnswersButFailsToVerify() throws IOException {
    Signer.of(key).withValidity(Duration.ofMillis(1)).sign(filter());
    Result answer = run("query", filter(), trust, "apple").succeeds();
    assertThat(answer.out()).isEqualTo("apple\n");
    assertThat(answer.err()).contains("expired at");
    run("verify", filter(), trust).failsWith("expired at");
    run("verify", filter()).failsWith("expired at");

    sign(filter(), "--valid-for", "3d").succeeds();
    run("verify", filter(), trust).succeeds();
    FileSignature anew = FileSignature.readUnchecked(filter()).orElseThrow();
    assertThat(anew.expires()).contains(anew.signed().plus(Duration.ofDays(3)));
  }

  @Test
  void inspectShowsASignatureAndSaysThatItIsUnchecked() {
    for (Path file : new Path[] {store(), filter()}) {
      assertThat(inspected(file).get("signature").isJsonNull()).isTrue();
      sign(file, "--name", "fruit", "--valid-for", "90m").succeeds();
      assertThat(run("inspect", file).succeeds().out())
          .contains("not checked", "fruit", "SHA256:", "valid until");
      assertThat(inspected(file).get("signature").toString())
          .startsWith("{\"checked\":false,\"name\":\"fruit\"");
    }
  }

  @Test
  void whateverRewritesASignedFileSaysSo() {
    Path store = folder.resolve("all.mayhap");
    Object[][] commands = {
      {"build", "-o", filter()},
      {"update", filter(), "--add", "-"},
      {"update", filter(), "--add", "-", "-o", folder.resolve("next")},
      {"pack", filter(), "-o", store}
    };
    for (Object[] command : commands) {
      build("apple\n").succeeds();
      assertThat(pipe("pear\n", command).succeeds().err()).doesNotContain(DROPPED);
      sign(filter()).succeeds();
      assertThat(pipe("plum\n", command).succeeds().err()).as("%s", command[0]).contains(DROPPED);
    }
    sign(store).succeeds();
    assertThat(run("pack", store, "-o", store).succeeds().err())
        .contains("the old file " + DROPPED);
    run("verify", store, trust).failsWith("not signed");
  }

  @Test
  void aWrongArgumentIsNamed() throws IOException {
    for (String duration : new String[] {"3", "0s", "-1d", "1w", "1.5h"}) {
      sign(filter(), "--valid-for=" + duration).failsWith("such as 90s");
    }
    sign(filter(), "--valid-for", "999999999d").failsWith("36,500 days");
    sign(write("list.txt", "apple\n")).failsWith("list.txt");
    run("sign", filter(), "--key", folder.resolve("lost")).failsWith("lost", "no such file");
    run("verify", filter(), "--trust", key).failsWith("it is a private key");
    run("verify", filter(), "--trust", write("empty", "")).failsWith("empty: it has no public key");
  }

  /** The command line in a JVM of its own, whose environment a script sets. */
  private static String mayhap() {
    return "'%s/bin/java' -cp '%s' %s"
        .formatted(
            System.getProperty("java.home"),
            System.getProperty("java.class.path"),
            Main.class.getName());
  }

  @Test
  @Tag("slow")
  @Tag("once")
  void aKeyWithAPassphraseSignsByItselfAndThroughAnAgent() throws Exception {
    write("askpass", "#!/bin/sh\necho \"$ANSWER\"\n").toFile().setExecutable(true);
    byte[] unsigned = Files.readAllBytes(filter());
    String start =
        "unset SSH_AUTH_SOCK; export SSH_ASKPASS=$PWD/askpass SSH_ASKPASS_REQUIRE=force ANSWER=sesame\n";
    String sign = mayhap() + " sign out.mayhap ";
    output(
        start
            + "ssh-keygen -q -p -P '' -N sesame -f key; ! ANSWER=wrong "
            + sign
            + "--key key 2>log");
    assertThat(folder.resolve("log")).content().contains("incorrect passphrase");
    assertThat(filter()).hasBinaryContent(unsigned);

    output(start + sign + "--key key --name typed");
    run("verify", filter(), trust, "--name", "typed").succeeds();

    // The agent ends with its command, and the private key is by then only there.
    write("with-agent", "ssh-add -q key && rm key && " + sign + "--key key.pub --name held");
    output(start + "ssh-agent bash with-agent");
    run("verify", filter(), trust, "--name", "held").succeeds();
  }
}
