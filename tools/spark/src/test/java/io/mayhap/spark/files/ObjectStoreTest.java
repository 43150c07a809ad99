package io.mayhap.spark.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.mayhap.FilterOptions;
import io.mayhap.options.KeyType;
import io.mayhap.spark.testing.Tables;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ObjectStoreTest {
  @TempDir java.nio.file.Path folder;
  private final Configuration hadoop = new Configuration();
  private java.nio.file.Path output;
  private java.nio.file.Path draft;
  private Optional<ByteBuffer> oldFile;
  private Optional<ByteBuffer> newFile;
  private FakeObjectStore store;

  @BeforeEach
  void writeBothFiles() throws IOException {
    FilterOptions options = FilterOptions.of(KeyType.U64);
    output = Tables.publish(folder.resolve("f"), options, keys -> keys.add(1));
    draft =
        Tables.publish(
            folder.resolve("draft"), options, keys -> keys.addAll(LongStream.range(0, 50_000)));
    oldFile = FakeObjectStore.content(output);
    newFile = FakeObjectStore.content(draft);
    hadoop.setClass("fs.store.impl", FakeObjectStore.class, FileSystem.class);
    store = (FakeObjectStore) inStore(output).getFileSystem(hadoop);
    store.watch(output);
  }

  /** Hadoop would give the next test the same instance. */
  @AfterEach
  void dropStore() throws IOException {
    store.close();
  }

  @Test
  void thePathGoesStraightFromTheOldFileToTheNew() throws IOException {
    publish();
    assertThat(store.history()).isEqualTo(List.of(oldFile, newFile));
  }

  @Test
  void aFirstFileAppearsWhole() throws IOException {
    Files.delete(output);
    store.watch(output);
    publish();
    assertThat(store.history()).isEqualTo(List.of(Optional.empty(), newFile));
  }

  @Test
  void aFailureOfAnyRequestLeavesTheOldFileAndNoUpload() throws IOException {
    publish();
    int requests = store.requests;
    assertThat(requests).isGreaterThan(4);
    for (int failing = 0; failing < requests; failing++) {
      Files.delete(output);
      Files.write(output, oldFile.orElseThrow().array());
      store.watch(output);
      store.failingRequest = failing;
      assertThatIOException().isThrownBy(this::publish).withMessage("the store failed");
      assertThat(store.history()).as("request %d", failing).isEqualTo(List.of(oldFile));
      assertThat(store.openUploads).as("request %d", failing).isZero();
    }
  }

  @Test
  void aDraftThatEndsEarlyIsNotPublished() throws IOException {
    store.downloadLimit = 20_000;
    assertThatIOException().isThrownBy(this::publish).withMessageContaining("read 20000 bytes of");
    assertThat(store.history()).isEqualTo(List.of(oldFile));
    assertThat(store.openUploads).isZero();
  }

  private void publish() throws IOException {
    new OutputPath(inStore(output).toString(), hadoop).publish(inStore(draft));
  }

  private static Path inStore(java.nio.file.Path file) {
    return new Path("store://" + file);
  }
}
