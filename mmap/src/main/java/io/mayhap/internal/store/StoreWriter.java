package io.mayhap.internal.store;

import static io.mayhap.internal.container.LittleEndian.U8;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.dynatrace.hash4j.hashing.HashStream64;
import com.dynatrace.hash4j.hashing.Hashing;
import io.mayhap.internal.build.FilterImage;
import io.mayhap.internal.build.HashedContent;
import io.mayhap.internal.build.HashingStream;
import io.mayhap.internal.container.ContainerWriter;
import io.mayhap.internal.container.FileHeader;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.container.FormatVersion;
import io.mayhap.internal.container.Labels;
import io.mayhap.internal.container.MemberNames;
import io.mayhap.internal.container.MemberRecord;
import io.mayhap.internal.container.Roster;
import io.mayhap.internal.container.SectionContent;
import io.mayhap.internal.container.SectionSpool;
import io.mayhap.internal.container.StoreHeader;
import io.mayhap.internal.disk.Scratch;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Keeps parts in scratch space as they come, and writes them in the order of their members. */
@SuppressWarnings("ByteBufferBackingArray") // All its buffers come from numbers().
public final class StoreWriter implements Closeable {
  private static final int PIECE_BYTES = 1 << 16;
  private static final byte[] NO_NAME = {};

  private final Scratch scratch;
  private final SortedMap<byte[], Seat> members = new TreeMap<>(Arrays::compareUnsigned);

  private record Seat(Spooled part, int number) {}

  /** A part's record. It has its member's name if it can, since most stores need no roster. */
  private static final class Spooled {
    final long offset;
    final MemberRecord record;
    final long hash;
    final int seats;

    /** Its place among the parts, once the members are known. */
    int number = -1;

    Spooled(long offset, MemberRecord record, long hash, int seats) {
      this.offset = offset;
      this.record = record;
      this.hash = hash;
      this.seats = seats;
    }
  }

  /** A store that is ready to be written, once. */
  public record Image(FileHeader file, int members, SequencedMap<String, SectionContent> sections) {
    public void writeTo(OutputStream out) throws IOException {
      ContainerWriter.write(file.id(), FilterHeader.NONE, sections, SectionSpool.onHeap(), out);
    }
  }

  public StoreWriter(Scratch scratch) {
    this.scratch = scratch;
  }

  /** Adds a part whose seats have these names in turn, unless there are none. */
  public void addBuilt(List<byte[]> names, FilterImage filter) throws IOException {
    if (!names.isEmpty()) {
      add(filter, names.size(), names::get);
    }
  }

  public boolean has(byte[] name) {
    return members.containsKey(name);
  }

  /** Throws IllegalArgumentException unless a store can have so many more members. */
  public void checkRoom(long more) {
    checkSize(members.size() + more);
  }

  public static void checkSize(long members) {
    if (members > StoreHeader.MAX_MEMBERS) {
      throw new IllegalArgumentException(
          "a store can have " + StoreHeader.MAX_MEMBERS + " members at most");
    }
  }

  /**
   * Adds a part, whose members replace any of the same names.
   *
   * @param names gives each seat's member, or null if it is vacant
   */
  public void add(FilterImage filter, int seats, IntFunction<byte @Nullable []> names)
      throws IOException {
    byte[] only = seats == 1 ? names.apply(0) : null;
    byte[] inRecord = only != null && MemberNames.fitsRecord(only) ? only : NO_NAME;
    long offset = scratch.size();
    HashingStream out = new HashingStream(scratch);
    MemberRecord record = MemberRecord.write(filter.header(), inRecord, filter.sections(), out);
    Spooled part = new Spooled(offset, record, out.hash(), seats);
    for (int seat = 0; seat < seats; seat++) {
      byte[] name = names.apply(seat);
      if (name != null) {
        members.put(name, new Seat(part, seat));
      }
    }
  }

  /** Takes away a member and all those below it as a folder. Returns how many there were. */
  public int drop(String name) {
    String folder = name.endsWith("/") ? name.substring(0, name.length() - 1) : name;
    int before = members.size();
    members.remove(MemberNames.encode(name));
    // The digit 0 is the byte after the slash.
    members.subMap((folder + "/").getBytes(UTF_8), (folder + "0").getBytes(UTF_8)).clear();
    return before - members.size();
  }

  public Image finish(Map<String, String> labels) throws IOException {
    List<Spooled> parts = new ArrayList<>();
    for (Seat seat : members.values()) {
      if (seat.part.number < 0) {
        seat.part.number = parts.size();
        parts.add(seat.part);
      }
    }
    boolean hasRoster = parts.stream().anyMatch(part -> part.record.nameBytes() == 0);
    HashStream64 id = Hashing.xxh3_64().hashStream().putInt(FormatVersion.WRITTEN.number());
    ByteBuffer index = numbers(parts.size(), Long.BYTES);
    long end = 0;
    for (Spooled part : parts) {
      id.putLong(part.hash);
      index.putLong(end);
      end = written(part, hasRoster).end(end);
    }
    SequencedMap<String, SectionContent> sections = new LinkedHashMap<>();
    HashedContent notes = HashedContent.of(Labels.encode(labels));
    if (!labels.isEmpty()) {
      id.putLong(notes.hash());
    }
    sections.put(FileSection.LABELS, notes);
    sections.put(FileSection.INDEX, HashedContent.of(index.array()));
    sections.put(
        FileSection.MEMBERS, new Records(scratch, scratch.finish(), parts, hasRoster, end));
    if (hasRoster) {
      putRoster(parts, sections, id);
    }
    long bytes = ContainerWriter.place(sections).getLast().end();
    return new Image(
        new FileHeader(FormatVersion.WRITTEN, id.getAsLong(), bytes), members.size(), sections);
  }

  @Override
  public void close() throws IOException {
    members.clear();
    scratch.close();
  }

  private void putRoster(
      List<Spooled> parts, SequencedMap<String, SectionContent> sections, HashStream64 id) {
    int sums = parts.size() + 1;
    long allSeats = parts.stream().mapToLong(part -> part.seats).sum();
    ByteBuffer seats = numbers(sums + allSeats, Integer.BYTES).putInt(0);
    int sum = 0;
    for (Spooled part : parts) {
      sum += part.seats;
      seats.putInt(sum);
    }
    while (seats.hasRemaining()) {
      seats.putInt(Roster.VACANT);
    }
    ByteBuffer roster = numbers(members.size(), Roster.ENTRY_BYTES);
    long nameBytes = 0;
    int number = 0;
    for (var member : members.entrySet()) {
      Seat seat = member.getValue();
      int first = seats.getInt(seat.part.number * Integer.BYTES);
      seats.putInt((sums + first + seat.number) * Integer.BYTES, number++);
      nameBytes += member.getKey().length;
      roster.putInt((int) nameBytes).putInt(seat.part.number).putInt(seat.number);
      id.putBytes(member.getKey());
    }
    id.putBytes(roster.array()).putBytes(seats.array());
    sections.put(FileSection.ROSTER, HashedContent.of(roster.array()));
    sections.put(FileSection.NAMES, new Names(members.keySet(), nameBytes));
    sections.put(FileSection.SEATS, HashedContent.of(seats.array()));
  }

  private static ByteBuffer numbers(long count, int bytes) {
    return ByteBuffer.allocate(Math.toIntExact(count * bytes)).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static MemberRecord written(Spooled part, boolean hasRoster) {
    return hasRoster ? part.record.withoutName() : part.record;
  }

  private record Names(Iterable<byte[]> names, long size) implements SectionContent {
    @Override
    public void drainTo(OutputStream out) throws IOException {
      for (byte[] name : names) {
        out.write(name);
      }
    }
  }

  private record Records(
      Scratch scratch, MemorySegment spool, List<Spooled> parts, boolean hasRoster, long size)
      implements SectionContent {
    @Override
    public void drainTo(OutputStream out) throws IOException {
      byte[] piece = new byte[(int) Math.min(PIECE_BYTES, size)];
      long start = 0;
      for (Spooled part : parts) {
        MemberRecord spooled = part.record;
        MemberRecord record = written(part, hasRoster);
        long copied = 0;
        if (hasRoster) {
          copy(part.offset, spooled.descriptionBytes(), piece, out);
          out.write(new byte[record.frontBytes() - record.descriptionBytes()]);
          copied = spooled.frontBytes();
        }
        copy(part.offset + copied, spooled.headBytes() - copied, piece, out);
        out.write(new byte[record.padding(start)]);
        copy(part.offset + spooled.headBytes(), record.tailBytes(), piece, out);
        start = record.end(start);
      }
    }

    private void copy(long offset, long length, byte[] piece, OutputStream out) throws IOException {
      for (long done = 0; done < length; done += piece.length) {
        int count = (int) Math.min(piece.length, length - done);
        if (count < PIECE_BYTES || !scratch.read(offset + done, piece)) {
          MemorySegment.copy(spool, U8, offset + done, piece, 0, count);
        }
        out.write(piece, 0, count);
      }
    }
  }
}
