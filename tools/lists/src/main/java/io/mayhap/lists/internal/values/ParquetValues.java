package io.mayhap.lists.internal.values;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hardwood.InputFile;
import dev.hardwood.metadata.CompressionCodec;
import dev.hardwood.metadata.LogicalType;
import dev.hardwood.metadata.PhysicalType;
import dev.hardwood.metadata.RowGroup;
import dev.hardwood.reader.ColumnReader;
import dev.hardwood.reader.LayerKind;
import dev.hardwood.reader.ParquetFileReader;
import dev.hardwood.schema.ColumnSchema;
import dev.hardwood.schema.SchemaNode;
import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Column;
import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.files.Decompressors;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.UUID;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Some columns of a Parquet file, row by row. The others are never read. */
public final class ParquetValues implements Values {
  private static final int ROWS_AT_ONCE = 4096;
  private static final int MOST_BYTES_ON_HEAP = 4 << 20;

  /** Held here, since a logger that no one holds forgets its level. */
  private static final Logger LIBRARY_LOG = Logger.getLogger("dev.hardwood");

  static {
    if (LIBRARY_LOG.getLevel() == null) {
      LIBRARY_LOG.setLevel(Level.SEVERE);
    }
  }

  private final String source;
  private final SeekableByteChannel channel;
  private final ListSettings settings;
  private final List<Cursor> keys = new ArrayList<>();
  private final Queue<Value> ofRow = new ArrayDeque<>();
  private @Nullable ParquetFileReader file;
  private @Nullable Cursor member;
  private long rows;
  private long row;

  public ParquetValues(String source, SeekableByteChannel channel, ListSettings settings) {
    this.source = source;
    this.channel = channel;
    this.settings = settings;
  }

  @Override
  public @Nullable Value next() throws IOException, Misfit {
    try {
      if (file == null) {
        open();
      }
      if (ofRow.isEmpty() && row < rows) {
        readRow();
      }
      return ofRow.poll();
    } catch (IOException | RuntimeException | InternalError e) {
      String reason = String.valueOf(e.getMessage()).replace("[" + source + "] ", "");
      throw new Misfit(
          "the Parquet data is damaged or cut off (" + reason + ")", Advice.DOWNLOAD_AGAIN);
    }
  }

  @Override
  public void close() throws IOException {
    keys.forEach(cursor -> cursor.reader.close());
    if (member != null) {
      member.reader.close();
    }
    if (file != null) {
      file.close();
    }
  }

  private void open() throws IOException, Misfit {
    ParquetFileReader opened = ParquetFileReader.open(new Bytes());
    file = opened;
    rows = opened.getFileMetaData().rowGroups().stream().mapToLong(RowGroup::numRows).sum();
    for (Column column : settings.columns) {
      keys.add(new Cursor(opened, column));
    }
    member = settings.memberColumn == null ? null : new Cursor(opened, settings.memberColumn);
    if (member != null && member.isList() && keys.stream().anyMatch(Cursor::isList)) {
      throw new Misfit("the keys and their members cannot both be in lists");
    }
  }

  private void readRow() throws IOException {
    row++;
    List<String> members =
        member == null
            ? List.of()
            : member.nextRow().stream()
                .map(name -> new String(name.getBytes(ISO_8859_1), UTF_8))
                .toList();
    for (Cursor column : keys) {
      for (String key : column.nextRow()) {
        ofRow.add(new Value(row, key, column.isBinary, members));
      }
    }
    if (ofRow.isEmpty()) {
      ofRow.add(new Value(row, "", false, members));
    }
  }

  /**
   * The name is one at the top, or else a path such as user.id. It leaves out a list's own steps.
   */
  private static String nameOf(SchemaNode.GroupNode group, List<String> path) {
    SchemaNode node =
        group.children().stream()
            .filter(child -> child.name().equals(path.getFirst()))
            .findFirst()
            .orElseThrow();
    String name = node.name();
    int steps = 1;
    while (node instanceof SchemaNode.GroupNode list && list.isList()) {
      node = list.getListElement();
      steps += list.children().contains(node) ? 1 : 2;
    }
    return node instanceof SchemaNode.GroupNode struct
        ? name + "." + nameOf(struct, path.subList(steps, path.size()))
        : name;
  }

  private static ColumnSchema find(ParquetFileReader file, Column wanted) throws Misfit {
    List<ColumnSchema> columns = file.getFileSchema().getColumns();
    List<String> names =
        columns.stream()
            .map(each -> nameOf(file.getFileSchema().getRootNode(), each.fieldPath().elements()))
            .toList();
    List<String> found =
        names.contains(wanted.name())
            ? List.of(wanted.name())
            : names.stream().filter(wanted::isNamed).toList();
    int index = found.size() == 1 ? names.indexOf(found.getFirst()) : -1;
    index = wanted.number() > 0 ? wanted.number() - 1 : index;
    if (index < 0 || index >= columns.size()) {
      throw new Misfit(
          "no column is named \"%s\"; its columns are: %s"
              .formatted(wanted.name(), String.join(", ", names)),
          Advice.COLUMN_FROM_HEADER);
    }
    return columns.get(index);
  }

  /** One column's values in each row. */
  private final class Cursor {
    private final ColumnSchema column;
    private final ColumnReader reader;
    private final boolean isBinary;
    private final boolean isUnsigned;
    private int next;
    private int size;

    Cursor(ParquetFileReader file, Column wanted) throws Misfit {
      column = find(file, wanted);
      LogicalType type = column.logicalType();
      boolean isInteger =
          column.type() == PhysicalType.INT32 || column.type() == PhysicalType.INT64;
      isBinary = type == null && column.type().name().endsWith("BYTE_ARRAY");
      isUnsigned = type instanceof LogicalType.IntType integer && !integer.isSigned();
      switch (type) {
        case LogicalType.IntType unused -> {}
        case LogicalType.StringType unused -> {}
        case LogicalType.EnumType unused -> {}
        case LogicalType.UuidType unused -> {}
        case LogicalType.NullType unused -> {}
        case null, default -> {
          if (type != null || !(isInteger || isBinary)) {
            String name =
                type == null
                    ? column.type().name()
                    : type.getClass().getSimpleName().replace("Type", "");
            throw new Misfit(
                "the column \"%s\" has the type %s, which is no integer, string, UUID or binary"
                    .formatted(wanted.name(), name.toUpperCase(Locale.ROOT)),
                Advice.EXPORT_AS_TEXT);
          }
        }
      }
      for (RowGroup group : file.getFileMetaData().rowGroups()) {
        CompressionCodec codec = group.columns().get(column.columnIndex()).metaData().codec();
        switch (codec) {
          case UNCOMPRESSED, GZIP -> {}
          case ZSTD -> Decompressors.loadZstd(settings.tempDirOrSystems());
          case SNAPPY -> Decompressors.loadSnappy(settings.tempDirOrSystems());
          default -> throw new Misfit("it is compressed with " + codec, Advice.OTHER_CODEC);
        }
      }
      reader = file.buildColumnReader(column.columnIndex()).batchSize(ROWS_AT_ONCE).build();
    }

    boolean isList() {
      return column.maxRepetitionLevel() > 0;
    }

    List<String> nextRow() throws IOException {
      while (next == size) {
        if (!reader.nextBatch()) {
          throw new IOException("a column ends early");
        }
        next = 0;
        size = reader.getRecordCount();
      }
      int from = next++;
      int to = next;
      for (int layer = 0; layer < reader.getLayerCount(); layer++) {
        if (reader.getLayerKind(layer) == LayerKind.REPEATED) {
          from = reader.getLayerOffsets(layer)[from];
          to = reader.getLayerOffsets(layer)[to];
        }
      }
      List<String> values = new ArrayList<>(to - from);
      for (int at = from; at < to; at++) {
        if (reader.getLeafValidity().isNotNull(at)) {
          values.add(valueAt(at));
        }
      }
      return values;
    }

    private String valueAt(int at) {
      if (column.type() == PhysicalType.INT32) {
        int value = reader.getInts()[at];
        return isUnsigned ? Integer.toUnsignedString(value) : Integer.toString(value);
      }
      if (column.type() == PhysicalType.INT64) {
        long value = reader.getLongs()[at];
        return isUnsigned ? Long.toUnsignedString(value) : Long.toString(value);
      }
      byte[] bytes = reader.getBinaryValues();
      int start = reader.getBinaryOffsets()[at];
      int length = reader.getBinaryOffsets()[at + 1] - start;
      if (column.logicalType() instanceof LogicalType.UuidType) {
        ByteBuffer halves = ByteBuffer.wrap(bytes, start, length);
        return new UUID(halves.getLong(), halves.getLong()).toString();
      }
      return new String(bytes, start, length, ISO_8859_1);
    }
  }

  /**
   * The library asks for whole column chunks, from several threads. Large ones stay off the heap.
   */
  private final class Bytes implements InputFile {
    @Override
    public synchronized ByteBuffer readRange(long offset, int length) throws IOException {
      if (offset < 0 || length < 0 || length > channel.size() - offset) {
        throw new IOException("a part lies past its end");
      }
      if (length > MOST_BYTES_ON_HEAP && channel instanceof FileChannel onDisk) {
        return onDisk.map(FileChannel.MapMode.READ_ONLY, offset, length);
      }
      ByteBuffer bytes = ByteBuffer.allocate(length);
      IOUtils.readFully(channel.position(offset), bytes);
      return bytes.flip();
    }

    @Override
    public long length() throws IOException {
      return channel.size();
    }

    @Override
    public String name() {
      return source;
    }

    @Override
    public void open() {}

    @Override
    public void close() {}
  }
}
