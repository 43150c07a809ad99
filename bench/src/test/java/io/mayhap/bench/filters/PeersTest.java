package io.mayhap.bench.filters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.LongStream;
import org.fastfilter.utils.Hash;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PeersTest {
  private static final long[] MEMBERS = Keys.members(200_000).toArray();
  private static final long[] ABSENT = LongStream.range(0, 1_000_000).map(Keys::absent).toArray();

  @TempDir Path folder;

  /** FastFilter draws its seeds at random, and Xor8's rate varies widely with the seed. */
  @BeforeEach
  void seedFastFilter() {
    Hash.setSeed(1);
  }

  @ParameterizedTest
  @EnumSource(
      names = {
        "BINARY_FUSE",
        "XOR_FUSE",
        "XOR",
        "MAPPED_XOR",
        "GOV4",
        "BLOCKED_BLOOM",
        "GUAVA",
        "DATASKETCHES",
        "PARQUET"
      })
  void aPeerHoldsItsKeysNearTheCommonRate(Contender peer) throws IOException {
    var subject = storedAndRead((Peer<?>) peer.adapter());
    assertThat(subject.loop(MEMBERS)).isEqualTo(MEMBERS.length);
    assertThat(rate(subject)).isCloseTo(Peers.RATE, withinPercentage(15));
  }

  @ParameterizedTest
  @CsvSource({"PLAIN_BLOOM, 0.0169", "SMALL_BLOCKED_BLOOM, 0.029"})
  void aBloomFilterOfGbfSizeIsNoWorseThanThePublishedOne(Contender peer, double published)
      throws IOException {
    var subject = storedAndRead((Peer<?>) peer.adapter());
    assertThat(subject.chain(MEMBERS, 0)).isEqualTo(MEMBERS.length);
    assertThat(8.0 * subject.bytes() / MEMBERS.length).isBetween(8.49, 8.52);
    assertThat(rate(subject)).isLessThan(published * 1.05);
  }

  @ParameterizedTest
  @CsvSource({"BINARY_FUSE_16, 16, 2, 40", "BINARY_FUSE_32, 32, 0, 0"})
  void aWideBinaryFuseHoldsItsKeysAtItsOwnRate(Contender peer, int bits, int fewest, int most)
      throws IOException {
    var subject = storedAndRead((Peer<?>) peer.adapter());
    assertThat(subject.loop(MEMBERS)).isEqualTo(MEMBERS.length);
    assertThat(subject.loop(ABSENT)).isBetween(fewest, most);
    assertThat(8.0 * subject.bytes() / MEMBERS.length).isBetween(1.1 * bits, 1.2 * bits);
  }

  private static double rate(Subject<?> subject) {
    return (double) subject.loop(ABSENT) / ABSENT.length;
  }

  private <F> Subject<F> storedAndRead(Peer<F> peer) throws IOException {
    F filter = peer.build(MEMBERS, 1);
    if (peer.form() != null) {
      var out = new ByteArrayOutputStream();
      peer.form().writer().write(filter, out);
      filter = peer.form().reader().read(Files.write(folder.resolve("peer"), out.toByteArray()));
    }
    return new Subject<>(filter, peer.query(), peer.bytes().applyAsLong(filter));
  }
}
