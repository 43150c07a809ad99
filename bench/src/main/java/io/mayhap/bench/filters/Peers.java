package io.mayhap.bench.filters;

import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnels;
import io.mayhap.bench.filters.Peer.SerialForm;
import it.unimi.dsi.sux4j.mph.GOV4Function;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.apache.datasketches.filters.bloomfilter.BloomFilterBuilder;
import org.apache.datasketches.filters.xorfilter.XorFilter;
import org.apache.datasketches.filters.xorfilter.XorFilterBuilder;
import org.apache.parquet.column.values.bloomfilter.BlockSplitBloomFilter;
import org.fastfilter.bloom.BlockedBloom;
import org.fastfilter.xor.Xor8;
import org.fastfilter.xor.XorFuse8;

/** How each peer is built, queried, sized and stored. */
public final class Peers {
  /** The rate of an 8-bit fingerprint, which every peer is set to come near. */
  public static final double RATE = 1.0 / 256;

  // These two take a size and no rate. The tables show the rates that the sizes give.
  private static final int BLOCKED_BLOOM_BITS_PER_KEY = 15;
  private static final double PARQUET_BITS_PER_KEY = 12.9;
  static final int PARQUET_BLOCK_BYTES = 32;

  private static final double GBF_BITS_PER_KEY = 8.5;

  private Peers() {}

  static Peer<BinaryFuse8> binaryFuse() {
    return new Peer<>(
        BinaryFuse8::of,
        BinaryFuse8::mayContain,
        BinaryFuse8::bytes,
        SerialForm.onHeap("binary-fuse", BinaryFuse8::writeTo, BinaryFuse8::readFrom));
  }

  static Peer<BinaryFuse16> binaryFuse16() {
    return new Peer<>(BinaryFuse16::of, BinaryFuse16::mayContain, BinaryFuse16::bytes, null);
  }

  static Peer<BinaryFuse32> binaryFuse32() {
    return new Peer<>(BinaryFuse32::of, BinaryFuse32::mayContain, BinaryFuse32::bytes, null);
  }

  static Peer<GOV4Function<Long>> gov4() {
    return new Peer<>(
        Gov4::of,
        Gov4::mayContain,
        function -> function.numBits() / 8,
        SerialForm.onHeap("gov4", Gov4::write, Gov4::read));
  }

  static Peer<XorFuse8> xorFuse() {
    return new Peer<>(
        XorFuse8::construct, XorFuse8::mayContain, filter -> filter.getBitCount() / 8, null);
  }

  static Peer<Xor8> xor() {
    return new Peer<>(
        Xor8::construct,
        Xor8::mayContain,
        filter -> filter.getBitCount() / 8,
        SerialForm.onHeap("xor", (filter, out) -> out.write(filter.getData()), Xor8::new));
  }

  /** The one peer that is queried as Mayhap is, on a mapped file. */
  static Peer<XorFilter> mappedXor() {
    return new Peer<>(
        keys -> XorFilterBuilder.create(keys, Byte.SIZE),
        (filter, key) -> filter.query(key),
        XorFilter::getSerializedSizeBytes,
        new SerialForm<>(
            "datasketches-xor",
            (filter, out) -> out.write(filter.toByteArray()),
            file -> XorFilter.wrap(Cache.map(file))));
  }

  static Peer<BlockedBloom> blockedBloom() {
    return new Peer<>(
        keys -> BlockedBloom.construct(keys, BLOCKED_BLOOM_BITS_PER_KEY),
        BlockedBloom::mayContain,
        filter -> filter.getBitCount() / 8,
        null);
  }

  /** It takes whole bits a key, so it is sized for a part of the keys and then given the rest. */
  static Peer<BlockedBloom> blockedBloomOfGbfSize() {
    return new Peer<>(
        keys -> {
          int wholeBits = (int) Math.ceil(GBF_BITS_PER_KEY);
          int part = (int) (keys.length * GBF_BITS_PER_KEY / wholeBits);
          var filter = BlockedBloom.construct(Arrays.copyOf(keys, part), wholeBits);
          for (int i = part; i < keys.length; i++) {
            filter.add(keys[i]);
          }
          return filter;
        },
        BlockedBloom::mayContain,
        filter -> filter.getBitCount() / 8,
        null);
  }

  static Peer<PlainBloom> plainBloomOfGbfSize() {
    return new Peer<>(
        keys -> new PlainBloom(keys, GBF_BITS_PER_KEY),
        PlainBloom::mayContain,
        PlainBloom::bytes,
        null);
  }

  static Peer<BloomFilter<Long>> guava() {
    return new Peer<>(
        keys -> {
          BloomFilter<Long> filter = BloomFilter.create(Funnels.longFunnel(), keys.length, RATE);
          for (long key : keys) {
            filter.put(key);
          }
          return filter;
        },
        BloomFilter::mightContain,
        BloomFilter::serializedSize,
        SerialForm.onHeap(
            "guava", BloomFilter::writeTo, in -> BloomFilter.readFrom(in, Funnels.longFunnel())));
  }

  static Peer<org.apache.datasketches.filters.bloomfilter.BloomFilter> dataSketches() {
    return new Peer<>(
        keys -> {
          var filter = BloomFilterBuilder.createByAccuracy(keys.length, RATE);
          for (long key : keys) {
            filter.update(key);
          }
          return filter;
        },
        (filter, key) -> filter.query(key),
        filter -> filter.getSerializedSizeBytes(),
        SerialForm.onHeap(
            "datasketches",
            (filter, out) -> out.write(filter.toByteArray()),
            in ->
                org.apache.datasketches.filters.bloomfilter.BloomFilter.heapify(
                    MemorySegment.ofArray(in.readAllBytes()))));
  }

  /** Sized through its array: its other constructors round up to a power of two. */
  static Peer<BlockSplitBloomFilter> parquet() {
    return new Peer<>(
        keys -> {
          int blocks = (int) (keys.length * PARQUET_BITS_PER_KEY / 8 / PARQUET_BLOCK_BYTES) + 1;
          var filter = new BlockSplitBloomFilter(new byte[blocks * PARQUET_BLOCK_BYTES]);
          for (long key : keys) {
            filter.insertHash(filter.hash(key));
          }
          return filter;
        },
        (filter, key) -> filter.findHash(filter.hash(key)),
        BlockSplitBloomFilter::getBitsetSize,
        SerialForm.onHeap(
            "parquet",
            BlockSplitBloomFilter::writeTo,
            in -> new BlockSplitBloomFilter(in.readAllBytes())));
  }
}
