package io.mayhap.spark.query;

import static org.apache.spark.sql.functions.lit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Column$;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.SparkSessionExtensions;
import org.apache.spark.sql.catalyst.FunctionIdentifier;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.analysis.FunctionRegistry$;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.ExpressionInfo;
import org.apache.spark.unsafe.types.UTF8String;
import scala.Tuple3;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** Turns a call by name into {@link MayContain} as Spark analyses a query. */
public final class SqlFunction {
  static final String NAME = "mayhap_may_contain";

  private static final FunctionIdentifier ID = new FunctionIdentifier(NAME);
  private static final ExpressionInfo INFO =
      new ExpressionInfo(
          MayContain.class.getName(),
          null,
          NAME,
          "_FUNC_(key, path[, member]) - Returns false if the key is certainly not in the filter at"
              + " the path, or in that member of the store at the path.",
          "",
          "",
          "",
          "predicate_funcs",
          "",
          "",
          "java_udf");

  static {
    // A Column belongs to no session, so its function must be one that every session finds.
    FunctionRegistry$.MODULE$.internal().registerFunction(ID, INFO, SqlFunction::resolve);
  }

  private SqlFunction() {}

  /** The column names only the path, so each query that uses it sees the file of its own time. */
  public static Column call(Column key, String... pathAndMember) {
    List<Column> arguments = new ArrayList<>(List.of(key));
    List.of(pathAndMember).forEach(text -> arguments.add(lit(text)));
    return Column$.MODULE$.internalFn(NAME, CollectionConverters.asScala(arguments).toSeq());
  }

  public static void addTo(SparkSessionExtensions extensions) {
    extensions.injectFunction(new Tuple3<>(ID, INFO, SqlFunction::resolve));
  }

  public static void addTo(SparkSession session) {
    session
        .sessionState()
        .functionRegistry()
        .createOrReplaceTempFunction(NAME, SqlFunction::resolve, INFO.getSource());
  }

  private static Expression resolve(Seq<Expression> arguments) {
    if (arguments.size() != 2 && arguments.size() != 3) {
      throw wrongArguments();
    }
    String path = constant(arguments.apply(1));
    String member = arguments.size() == 3 ? constant(arguments.last()) : null;
    try {
      return new MayContain(arguments.head(), PinnedFilter.at(path, member, SparkSession.active()));
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  private static String constant(Expression argument) {
    if (argument.foldable() && argument.eval(InternalRow.empty()) instanceof UTF8String text) {
      return text.toString();
    }
    throw wrongArguments();
  }

  private static IllegalArgumentException wrongArguments() {
    return new IllegalArgumentException(
        NAME
            + " takes a column, then the file's path as a constant string, and for a store the"
            + " member's name as another");
  }
}
