package io.mayhap.spark.build;

import io.mayhap.internal.stages.EntrySink;
import io.mayhap.options.KeyType;
import io.mayhap.spark.query.KeyColumns;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.ByteType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.IntegerType;
import org.apache.spark.sql.types.LongType;
import org.apache.spark.sql.types.ShortType;

/** A table of one column that suits a key type. */
record KeyRows(Dataset<?> table, DataType type) {
  static KeyRows of(Dataset<?> table, KeyType keyType) {
    var columns = table.queryExecution().analyzed().output();
    if (columns.size() != 1) {
      throw new IllegalArgumentException("the keys must be one column, not " + columns.size());
    }
    Attribute column = columns.head();
    Optional<String> objection = KeyColumns.objection(column, keyType);
    if (objection.isPresent()) {
      throw new IllegalArgumentException(objection.get());
    }
    return new KeyRows(table, column.dataType());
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
