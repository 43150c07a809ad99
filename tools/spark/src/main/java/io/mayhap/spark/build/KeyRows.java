package io.mayhap.spark.build;

import static org.apache.spark.sql.functions.col;

import io.mayhap.internal.stages.EntrySink;
import io.mayhap.options.KeyType;
import io.mayhap.spark.query.KeyColumns;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.ByteType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.IntegerType;
import org.apache.spark.sql.types.IntegralType;
import org.apache.spark.sql.types.LongType;
import org.apache.spark.sql.types.ShortType;
import org.apache.spark.sql.types.StringType;

/** A table whose first column suits a key type. A second holds the bytes of members' names. */
record KeyRows(Dataset<?> table, DataType type) {
  static final String NAME = "name";

  static KeyRows of(Dataset<?> table, KeyType keyType) {
    Attribute column = onlyColumn(table, "keys");
    Optional<String> objection = KeyColumns.objection(column, keyType);
    if (objection.isPresent()) {
      throw new IllegalArgumentException(objection.get());
    }
    return new KeyRows(table, column.dataType());
  }

  /** Names are taken as bytes, since a collation would merge those that a store tells apart. */
  static KeyRows ofPairs(Dataset<?> table, String keys, String names, KeyType keyType) {
    DataType type = onlyColumn(table.select(names), "names").dataType();
    if (!(type instanceof StringType
        || type instanceof BinaryType
        || type instanceof IntegralType)) {
      throw new IllegalArgumentException(
          "the names in %s are %s: write CAST(%1$s AS STRING)".formatted(names, type.sql()));
    }
    DataType keyColumn = of(table.select(keys), keyType).type();
    Column bytes = col(names).cast("string").cast("binary").as(NAME);
    return new KeyRows(table.select(col(keys).as("key"), bytes), keyColumn);
  }

  private static Attribute onlyColumn(Dataset<?> table, String content) {
    var columns = table.queryExecution().analyzed().output();
    if (columns.size() != 1) {
      throw new IllegalArgumentException(
          "the " + content + " must be one column, not " + columns.size());
    }
    return columns.head();
  }

  JavaRDD<InternalRow> rows() {
    return table.queryExecution().toRdd().toJavaRDD();
  }

  /** Gives a sink the value of each row, unless it is null. */
  static Consumer<InternalRow> feeding(EntrySink sink, DataType type) {
    Consumer<InternalRow> add =
        switch (type) {
          case ByteType unused -> row -> sink.add(row.getByte(0));
          case ShortType unused -> row -> sink.add(row.getShort(0));
          case IntegerType unused -> row -> sink.add(row.getInt(0));
          case LongType unused -> row -> sink.add(row.getLong(0));
          case BinaryType unused -> row -> sink.add(row.getBinary(0));
          default -> row -> sink.addUtf8(row.getUTF8String(0).getBytes());
        };
    return row -> {
      if (!row.isNullAt(0)) {
        add.accept(row);
      }
    };
  }
}
