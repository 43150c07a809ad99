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

/** Turns a call by name into a {@link Lookup} as Spark analyses a query. */
public enum SqlFunction {
  MAY_CONTAIN(
      "mayhap_may_contain",
      "key, path[, member]",
      "Returns false if the key is certainly not in the filter at the path, or in that member of the store at the path."),
  WHICH(
      "mayhap_which",
      "key, path",
      "Returns the names of the members that may hold the key, in the store at the path.");

  static {
    // A Column belongs to no session, so its function must be one that every session finds.
    for (SqlFunction function : values()) {
      FunctionRegistry$.MODULE$
          .internal()
          .registerFunction(function.id(), function.info(), function::resolve);
    }
  }

  final String sqlName;
  private final String parameters;
  private final String purpose;

  SqlFunction(String sqlName, String parameters, String purpose) {
    this.sqlName = sqlName;
    this.parameters = parameters;
    this.purpose = purpose;
  }

  /** The column names only the path, so each query that uses it sees the file of its own time. */
  public Column call(Column key, String... pathAndMember) {
    List<Column> arguments = new ArrayList<>(List.of(key));
    List.of(pathAndMember).forEach(text -> arguments.add(lit(text)));
    return Column$.MODULE$.internalFn(sqlName, CollectionConverters.asScala(arguments).toSeq());
  }

  public static void addTo(SparkSessionExtensions extensions) {
    for (SqlFunction function : values()) {
      extensions.injectFunction(new Tuple3<>(function.id(), function.info(), function::resolve));
    }
  }

  public static void addTo(SparkSession session) {
    for (SqlFunction function : values()) {
      session
          .sessionState()
          .functionRegistry()
          .createOrReplaceTempFunction(
              function.sqlName, function::resolve, function.info().getSource());
    }
  }

  private FunctionIdentifier id() {
    return new FunctionIdentifier(sqlName);
  }

  private ExpressionInfo info() {
    String usage = "_FUNC_(%s) - %s".formatted(parameters, purpose);
    String group = this == WHICH ? "misc_funcs" : "predicate_funcs";
    return new ExpressionInfo(
        Lookup.class.getName(), null, sqlName, usage, "", "", "", group, "", "", "java_udf");
  }

  private Expression resolve(Seq<Expression> arguments) {
    boolean hasMember = this == MAY_CONTAIN && arguments.size() == 3;
    if (arguments.size() != 2 && !hasMember) {
      throw wrongArguments();
    }
    String path = constant(arguments.apply(1));
    String member = hasMember ? constant(arguments.last()) : null;
    try {
      boolean isStore = hasMember || this == WHICH;
      return new Lookup(
          arguments.head(), PinnedFilter.at(path, isStore, member, SparkSession.active()));
    } catch (IOException e) {
      throw new UncheckedIOException(e.getMessage(), e);
    }
  }

  private String constant(Expression argument) {
    if (argument.foldable() && argument.eval(InternalRow.empty()) instanceof UTF8String text) {
      return text.toString();
    }
    throw wrongArguments();
  }

  private IllegalArgumentException wrongArguments() {
    return new IllegalArgumentException(
        "%s takes (%s), where each after the key is a constant string"
            .formatted(sqlName, parameters));
  }
}
