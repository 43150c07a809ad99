package io.mayhap.spark.query;

import static io.mayhap.spark.testing.Cluster.SPARK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.mayhap.FilterFile;
import io.mayhap.FilterOptions;
import io.mayhap.options.KeyType;
import io.mayhap.spark.testing.Tables;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalCopiesTest {
  @TempDir Path folder;
  private long nanos;
  private final LocalCopies copies = new LocalCopies(() -> nanos);

  private PinnedFile publish(long key) throws IOException {
    FilterOptions options = FilterOptions.of(KeyType.U64).withBits(32);
    Path path = Tables.publish(folder.resolve("f"), options, keys -> keys.add(key));
    return PinnedFilter.at(path.toString(), null, SPARK).file();
  }

  private FilterFile use(PinnedFile file, String query) throws IOException {
    try (Loan loan = copies.borrow(file, null, query)) {
      return loan.filter();
    }
  }

  private boolean isMappedAfter(Duration time, FilterFile filter) {
    nanos += time.toNanos();
    copies.sweep();
    return filter.bytes().scope().isAlive();
  }

  @Test
  void aRunningQueryKeepsItsFileAndNoLaterQueryGetsIt() throws IOException {
    PinnedFile old = publish(1);
    FilterFile first = use(old, "running");
    assertThat(use(publish(2), "new").mayContain(2)).isTrue();
    assertThat(use(old, "running")).isSameAs(first);
    assertThatIOException().isThrownBy(() -> use(old, "later")).withMessageContaining("replaced");
  }

  @Test
  void anExecutorThatCameTooLateDoesNotTakeTheNewFileForTheOld() throws IOException {
    PinnedFile old = publish(1);
    publish(2);
    assertThatIOException().isThrownBy(() -> use(old, "query")).withMessageContaining("replaced");
  }

  @Test
  void aReplacedCopyIsReleasedSoonAndAnIdleOneLater() throws IOException {
    FilterFile old = use(publish(1), "first");
    FilterFile current = use(publish(2), "second");
    assertThat(isMappedAfter(LocalCopies.REPLACED_IDLE_LIFE, old)).isFalse();
    assertThat(isMappedAfter(Duration.ZERO, current)).isTrue();
    assertThat(isMappedAfter(LocalCopies.IDLE_LIFE, current)).isFalse();
  }

  @Test
  void aBuildsDraftIsReleasedSoon() throws IOException {
    FilterFile draft;
    try (Loan loan = copies.borrowBriefly(publish(1), "build")) {
      draft = loan.filter();
    }
    assertThat(isMappedAfter(Duration.ZERO, draft)).isTrue();
    assertThat(isMappedAfter(LocalCopies.REPLACED_IDLE_LIFE, draft)).isFalse();
  }

  @Test
  void aCopyInUseIsNeverReleased() throws IOException {
    try (Loan loan = copies.borrow(publish(1), null, "long")) {
      use(publish(2), "second");
      assertThat(isMappedAfter(Duration.ofDays(1), loan.filter())).isTrue();
    }
  }
}
