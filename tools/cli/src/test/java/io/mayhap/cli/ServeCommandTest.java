package io.mayhap.cli;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What keeps the server from starting. */
@Timeout(120)
@Tag("windows")
class ServeCommandTest extends CommandTest {
  @BeforeEach
  void buildAFilter() {
    build("apple\n").succeeds();
  }

  private static Result serve(Object... arguments) {
    return run("serve", "--port", 0, arguments);
  }

  @Test
  void aFileThatCannotBeServedIsNamed() throws IOException {
    serve().failsWith("FILE");
    serve(filter(), folder.resolve("missing")).failsWith("missing", "no such file");
    serve(write("list.txt", "apple\n")).failsWith("list.txt");
    serve(folder).failsWith(folder.toString());
  }

  @Test
  void namesMustDifferAndBeFit() {
    serve(filter(), "out=" + filter()).failsWith("two files are named 'out'");
    serve("a,b=" + filter()).failsWith("comma");
  }

  @Test
  void anAddressBeyondLoopbackNeedsAPassword() {
    serve(folder.resolve("missing"), "--bind", "0.0.0.0").failsWith("--password-file");
  }

  @Test
  void thePasswordFileMustHoldOne() throws IOException {
    serve(filter(), "--password-file", folder.resolve("lost")).failsWith("lost", "no such file");
    serve(filter(), "--password-file", write("empty", "\n")).failsWith("is empty");
  }

  @Test
  void thePortMustBeFree() throws IOException {
    run("serve", filter(), "--port", 65_536).failsWith("--port");
    try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      run("serve", filter(), "--port", taken.getLocalPort())
          .failsWith("cannot listen on 127.0.0.1:" + taken.getLocalPort());
    }
  }
}
