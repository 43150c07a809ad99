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
 * The test as a Catalyst expression. A null passes: no file knows whether its column had one, and a
 * null-safe join would match it.
 */
@SuppressWarnings("serial") // Every concrete expression is serializable, though its type is not.
public final class MayContain extends Expression implements Serializable {
  private static final long serialVersionUID = 1;

  private final Expression child;
  private final PinnedFilter filter;
  private final TaskFilter probe;

  /** Catalyst copies a node by calling this with the product's elements. */
  public MayContain(Expression child, PinnedFilter filter) {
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
  public Object eval(InternalRow row) {
    return switch (child.eval(row)) {
      case null -> true;
      case Number number -> probe.test(number.longValue());
      case UTF8String string -> probe.test(string);
      case Object bytes -> probe.test((byte[]) bytes);
    };
  }

  @Override
  public ExprCode doGenCode(CodegenContext context, ExprCode result) {
    ExprCode key = child.genCode(context);
    String reference = context.addReferenceObj("probe", probe, TaskFilter.class.getName());
    String line =
        "boolean %s = %s || %s.test(%s);"
            .formatted(result.value(), key.isNull(), reference, key.value());
    Block test =
        new CodeBlock(
            CollectionConverters.asScala(List.of(line)).toSeq(),
            CollectionConverters.asScala(List.<JavaCode>of()).toSeq());
    return result.copy(key.code().$plus(test), FalseLiteral$.MODULE$, result.value());
  }

  @Override
  public Seq<Expression> children() {
    return CollectionConverters.asScala(List.of(child)).toSeq();
  }

  @Override
  public Expression withNewChildrenInternal(IndexedSeq<Expression> children) {
    return new MayContain(children.apply(0), filter);
  }

  @Override
  public DataType dataType() {
    return DataTypes.BooleanType;
  }

  @Override
  public boolean nullable() {
    return false;
  }

  /** Folding a constant key would make the driver fetch the file. */
  @Override
  public boolean foldable() {
    return false;
  }

  @Override
  public String prettyName() {
    return SqlFunction.NAME;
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
    return other instanceof MayContain;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MayContain that
        && child.equals(that.child)
        && filter.equals(that.filter);
  }

  @Override
  public int hashCode() {
    return Objects.hash(child, filter);
  }
}
