package io.mayhap.internal.store;

import static io.mayhap.internal.container.LittleEndian.U8;

import com.dynatrace.hash4j.hashing.HashStream64;
import com.dynatrace.hash4j.hashing.Hashing;
import io.mayhap.internal.build.FilterImage;
import io.mayhap.internal.build.HashedContent;
import io.mayhap.internal.build.HashingStream;
import io.mayhap.internal.build.HeapSpool;
import io.mayhap.internal.container.ContainerWriter;
import io.mayhap.internal.container.FileHeader;
import io.mayhap.internal.container.FileSection;
import io.mayhap.internal.container.FilterHeader;
import io.mayhap.internal.container.FormatVersion;
import io.mayhap.internal.container.Labels;
import io.mayhap.internal.container.MemberNames;
import io.mayhap.internal.container.MemberRecord;
import io.mayhap.internal.container.SectionContent;
import io.mayhap.internal.container.StoreHeader;
import io.mayhap.internal.disk.Scratch;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;
import java.util.SortedMap;
import java.util.TreeMap;

/** Keeps members in scratch space as they come, and writes them in the order of their names. */
public final class StoreWriter implements Closeable {
  private static final int PIECE_BYTES = 1 << 16;

  private final Scratch scratch;
  private final SortedMap<byte[], Spooled> members = new TreeMap<>(Arrays::compareUnsigned);

  private record Spooled(long offset, MemberRecord record, long hash) {}

  /** A store that is ready to be written, once. */
  public record Image(FileHeader file, int members, SequencedMap<String, SectionContent> sections) {
    public void writeTo(OutputStream out) throws IOException {
      ContainerWriter.write(file.id(), FilterHeader.NONE, sections, new HeapSpool(), out);
    }
  }

  public StoreWriter(Scratch scratch) {
    this.scratch = scratch;
  }

  /**
   * A new member's name as the file has it. Throws IllegalArgumentException if there can be no such
   * member.
   */
  public byte[] checkNew(String name) {
    byte[] bytes = MemberNames.encode(name);
    if (members.containsKey(bytes)) {
      throw new IllegalArgumentException("two members have the name '" + name + "'");
    } else if (members.size() == StoreHeader.MAX_MEMBERS) {
      throw new IllegalArgumentException(
          "a store can have " + StoreHeader.MAX_MEMBERS + " members at most");
    }
    return bytes;
  }

  public void add(byte[] name, FilterImage filter) throws IOException {
    long offset = scratch.size();
    HashingStream out = new HashingStream(scratch);
    MemberRecord record = MemberRecord.write(filter.header(), name, filter.sections(), out);
    members.put(name, new Spooled(offset, record, out.hash()));
  }

  public Image finish(Map<String, String> labels) throws IOException {
    HashStream64 id = Hashing.xxh3_64().hashStream().putInt(FormatVersion.WRITTEN.number());
    ByteBuffer index =
        ByteBuffer.allocate(members.size() * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    long end = 0;
    for (Spooled member : members.values()) {
      id.putLong(member.hash);
      index.putLong(end);
      end = member.record.end(end);
    }
    SequencedMap<String, SectionContent> sections = new LinkedHashMap<>();
    HashedContent notes = HashedContent.of(Labels.encode(labels));
    if (!labels.isEmpty()) {
      id.putLong(notes.hash());
    }
    sections.put(FileSection.LABELS, notes);
    sections.put(FileSection.INDEX, HashedContent.of(index.array()));
    sections.put(FileSection.MEMBERS, new Records(scratch.finish(), members.values(), end));
    long bytes = ContainerWriter.place(sections).getLast().end();
    return new Image(
        new FileHeader(FormatVersion.WRITTEN, id.getAsLong(), bytes), members.size(), sections);
  }

  @Override
  public void close() throws IOException {
    members.clear();
    scratch.close();
  }

  private record Records(MemorySegment spool, Collection<Spooled> members, long size)
      implements SectionContent {
    @Override
    public void drainTo(OutputStream out) throws IOException {
      byte[] piece = new byte[(int) Math.min(PIECE_BYTES, size)];
      long start = 0;
      for (Spooled member : members) {
        MemberRecord record = member.record;
        copy(member.offset, record.headBytes(), piece, out);
        out.write(new byte[record.padding(start)]);
        copy(member.offset + record.headBytes(), record.tailBytes(), piece, out);
        start = record.end(start);
      }
    }

    private void copy(long offset, long length, byte[] piece, OutputStream out) throws IOException {
      for (long done = 0; done < length; done += piece.length) {
        int count = (int) Math.min(piece.length, length - done);
        MemorySegment.copy(spool, U8, offset + done, piece, 0, count);
        out.write(piece, 0, count);
      }
    }
  }
}
