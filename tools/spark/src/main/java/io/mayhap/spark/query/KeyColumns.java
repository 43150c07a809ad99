package io.mayhap.spark.query;

import io.mayhap.options.KeyType;
import java.util.Objects;
import java.util.Optional;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.util.CharVarcharUtils;
import org.apache.spark.sql.catalyst.util.QuotingUtils;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.CharType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.IntegralType;
import org.apache.spark.sql.types.StringType;
import org.jspecify.annotations.Nullable;

/**
 * Which columns suit a key type: those whose values Spark calls equal only if they are one key. The
 * rule binds the build too, since either side of a join can change how both are compared.
 */
public final class KeyColumns {
  private KeyColumns() {}

  /** Why a column does not suit, and what to write. With no key type, it may suit any. */
  public static Optional<String> objection(Expression column, @Nullable KeyType wanted) {
    String name =
        column instanceof Attribute attribute
            ? QuotingUtils.quoteIfNeeded(attribute.name())
            : "(" + column.sql() + ")";
    DataType type = declaredType(column);
    KeyType keyType =
        Objects.requireNonNullElse(
            wanted, type instanceof IntegralType ? KeyType.U64 : KeyType.TEXT);
    return remedy(type, keyType)
        .map(
            remedy ->
                ("%s is %s, which a join may match with values that are other keys in a %s filter."
                        + " Write %s, both here and in the join's condition")
                    .formatted(name, type.sql(), keyType, remedy.formatted(name)));
  }

  private static Optional<String> remedy(DataType type, KeyType keyType) {
    if (keyType == KeyType.U64) {
      return type instanceof IntegralType
          ? Optional.empty()
          : Optional.of("TRY_CAST(%s AS BIGINT)");
    }
    return switch (type) {
      case BinaryType unused -> Optional.empty();
      case StringType string when !string.isUTF8BinaryCollation() ->
          Optional.of("%s COLLATE UTF8_BINARY");
      // Spark pads the shorter of two CHARs to compare them. Only text and hosts are always
      // stripped.
      case CharType unused when keyType != KeyType.TEXT && keyType != KeyType.HOST ->
          Optional.of("RTRIM(%s)");
      case StringType unused -> Optional.empty();
      default -> Optional.of("CAST(%s AS STRING)");
    };
  }

  /** Spark shows a CHAR column as a STRING, and keeps the truth in its metadata. */
  private static DataType declaredType(Expression column) {
    return column instanceof Attribute attribute
        ? CharVarcharUtils.getRawType(attribute.metadata()).getOrElse(column::dataType)
        : column.dataType();
  }
}
