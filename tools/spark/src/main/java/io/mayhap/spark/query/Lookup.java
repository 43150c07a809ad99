package io.mayhap.spark.query;

import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.analysis.TypeCheckResult;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal$;
import org.apache.spark.sql.catalyst.expressions.codegen.Block;
import org.apache.spark.sql.catalyst.expressions.codegen.CodeBlock;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.catalyst.expressions.codegen.FalseLiteral$;
import org.apache.spark.sql.catalyst.expressions.codegen.JavaCode;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/**
 * Either function as a Catalyst expression: a filter gives a boolean, and a whole store an array of
 * names. A null passes a filter: no file knows whether its column had one, and a null-safe join
 * would match it.
 */
@SuppressWarnings("serial") // Every concrete expression is serializable, though its type is not.
public final class Lookup extends Expression implements Serializable {
  private static final long serialVersionUID = 1;

  private final Expression child;
  private final PinnedFilter filter;
  private final TaskFilter probe;

  /** Catalyst copies a node by calling this with the product's elements. */
  public Lookup(Expression child, PinnedFilter filter) {
    this.child = child;
    this.filter = filter;
    this.probe = new TaskFilter(filter);
  }

  @Override
  public TypeCheckResult checkInputDataTypes() {
    return KeyColumns.objection(child, filter.keyType())
        .<TypeCheckResult>map(TypeCheckResult.TypeCheckFailure::new)
        .orElseGet(super::checkInputDataTypes);
  }

  @Override
  public @Nullable Object eval(InternalRow row) {
    boolean names = filter.isWholeStore();
    return switch (child.eval(row)) {
      case null -> names ? null : true;
      case Number key -> names ? probe.which(key.longValue()) : probe.test(key.longValue());
      case UTF8String key -> names ? probe.which(key) : probe.test(key);
      case Object key -> names ? probe.which((byte[]) key) : probe.test((byte[]) key);
    };
  }

  @Override
  public ExprCode doGenCode(CodegenContext context, ExprCode result) {
    ExprCode key = child.genCode(context);
    String reference = context.addReferenceObj("probe", probe, TaskFilter.class.getName());
    String template =
        filter.isWholeStore()
            ? "boolean %5$s = %2$s; ArrayData %1$s = %5$s ? null : %3$s.which(%4$s);"
            : "boolean %1$s = %2$s || %3$s.test(%4$s);";
    String line =
        template.formatted(result.value(), key.isNull(), reference, key.value(), result.isNull());
    Block test =
        new CodeBlock(
            CollectionConverters.asScala(List.of(line)).toSeq(),
            CollectionConverters.asScala(List.<JavaCode>of()).toSeq());
    return result.copy(
        key.code().$plus(test),
        nullable() ? result.isNull() : FalseLiteral$.MODULE$,
        result.value());
  }

  @Override
  public Seq<Expression> children() {
    return CollectionConverters.asScala(List.of(child)).toSeq();
  }

  @Override
  public Expression withNewChildrenInternal(IndexedSeq<Expression> children) {
    return new Lookup(children.apply(0), filter);
  }

  @Override
  public DataType dataType() {
    return filter.isWholeStore()
        ? DataTypes.createArrayType(DataTypes.StringType, false)
        : DataTypes.BooleanType;
  }

  @Override
  public boolean nullable() {
    return filter.isWholeStore();
  }

  /** Folding a constant key would make the driver fetch the file. */
  @Override
  public boolean foldable() {
    return false;
  }

  @Override
  public String prettyName() {
    return (filter.isWholeStore() ? SqlFunction.WHICH : SqlFunction.MAY_CONTAIN).sqlName;
  }

  @Override
  public String sql() {
    String constants =
        Stream.of(filter.file().path(), filter.member())
            .filter(Objects::nonNull)
            .map(text -> Literal$.MODULE$.apply(text).sql())
            .collect(Collectors.joining(", "));
    return "%s(%s, %s)".formatted(prettyName(), child.sql(), constants);
  }

  @Override
  public int productArity() {
    return 2;
  }

  @Override
  public Object productElement(int index) {
    return List.of(child, filter).get(index);
  }

  @Override
  public boolean canEqual(Object other) {
    return other instanceof Lookup;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Lookup that && child.equals(that.child) && filter.equals(that.filter);
  }

  @Override
  public int hashCode() {
    return Objects.hash(child, filter);
  }
}
