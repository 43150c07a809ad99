package io.mayhap;

import static io.mayhap.testing.Filters.names;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.mayhap.options.KeyType;
import io.mayhap.testing.FaultyServer;
import io.mayhap.testing.Filters;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A server on loopback, and a fetcher that sees none of the machine's proxy variables. */
abstract class FetchFixture {
  static final FilterOptions OPTIONS = FilterOptions.of(KeyType.U64).withBits(32);
  static final byte[] OLD = filter(2000);
  static final byte[] NEW = filter(3000);

  @TempDir Path folder;
  @TempDir Path elsewhere;
  Path path;
  FaultyServer server;
  Fetcher fetcher;

  static byte[] filter(int keys) {
    return Filters.bytes(OPTIONS, LongStream.range(0, keys).toArray());
  }

  static Fetcher fetcher(URI url, Path path) {
    return Fetcher.of(url, path).with(settings -> settings.environment = Map.of());
  }

  @BeforeEach
  void start() throws IOException {
    server = new FaultyServer();
    path = folder.resolve("f");
    fetcher = fetcher(server.url("/list"), path);
  }

  @AfterEach
  void stop() throws IOException {
    server.close();
  }

  void takes(byte[] file) throws IOException {
    server.answer(FaultyServer.file(file));
    assertThat(fetcher.fetch()).isTrue();
    assertThat(path).hasBinaryContent(file);
  }

  Throwable refuses(byte[] file, String... words) throws IOException {
    return refuses(FaultyServer.file(file), words);
  }

  /** Asserts that the old file stays, and that nothing is left beside it. */
  Throwable refuses(FaultyServer.Reply reply, String... words) throws IOException {
    byte[] before = Files.readAllBytes(path);
    server.answer(reply);
    Throwable failure = catchThrowable(fetcher::fetch);
    assertThat(failure).isInstanceOf(IOException.class).hasMessageContainingAll(words);
    assertThat(path).hasBinaryContent(before);
    assertThat(names(folder)).isSubsetOf("f", ".f.fetched");
    return failure;
  }

  void overwrite(byte[] file) throws IOException {
    Files.deleteIfExists(path);
    Files.write(path, file);
  }

  byte[] signed(byte[] file, Signer signer) throws IOException {
    Path scratch = Files.write(Files.createTempDirectory(elsewhere, "").resolve("list"), file);
    signer.sign(scratch);
    return Files.readAllBytes(scratch);
  }
}
