package io.mayhap.cli;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.TypeConversionException;

/** The memory of the whole process. The launcher makes the heap fit it, by {@link HeapOptions}. */
record MemoryBudget(long bytes) {
  private static final long MIB = 1 << 20;
  private static final long SMALLEST = 192 * MIB;
  private static final long LARGEST = MIB << 24;

  /** Classes, compiled code, stacks and the compiler; the collector's tables come on top. */
  private static final long JVM_OVERHEAD = 64 * MIB;

  /** The young generation, the batches in flight and a decompressor's window. */
  private static final long LEAST_FOR_READING = 48 * MIB;

  private static final long MOST_FOR_READING = 160 * MIB;
  private static final long LEAST_FOR_BUILDER = 64 * MIB;

  private static final Pattern SIZE =
      Pattern.compile("(?i)([0-9]{1,12}(?:\\.[0-9]{1,3})?) ?(?:([KMGT])i?)?B?");

  static double parseSize(String text) {
    Matcher size = SIZE.matcher(text);
    if (!size.matches()) {
      throw new TypeConversionException("'" + text + "' is not a size such as 512M or 1.5G");
    }
    String unit = size.group(2);
    int power = unit == null ? 0 : 10 * (1 + "KMGT".indexOf(unit.toUpperCase(Locale.ROOT)));
    return Math.scalb(new BigDecimal(size.group(1)).doubleValue(), power);
  }

  static MemoryBudget parse(String text) {
    double bytes = parseSize(text);
    if (bytes < SMALLEST || bytes > LARGEST) {
      throw new TypeConversionException(
          "'" + text + "' is not from 192M to 16T; the size covers the whole process, JVM and all");
    }
    return new MemoryBudget((long) bytes);
  }

  /** The JVM's options for the heap's limit, its young generation and its first size. */
  String heapOptions() {
    int young = youngMebibytes();
    return String.format(Locale.ROOT, "-Xmx%dm -Xmn%dm -Xms%dm", heapMebibytes(), young, 2 * young);
  }

  int heapMebibytes() {
    return (int) (heapBytes() / MIB);
  }

  int youngMebibytes() {
    return bytes < 512 * MIB ? 8 : 32;
  }

  private long heapBytes() {
    return bytes - JVM_OVERHEAD - bytes / 64;
  }

  /** What the builder may use, in a JVM whose heap can grow to {@code maxHeap}. */
  long forBuilder(long maxHeap) {
    long heap = Math.min(maxHeap, heapBytes());
    long forReading = Math.clamp(heap / 3, LEAST_FOR_READING, MOST_FOR_READING);
    return Math.max(LEAST_FOR_BUILDER, heap - forReading);
  }
}
