package io.hivefn.runtime.spark.expression;

import io.hivefn.runtime.session.Reflection;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.AttributeReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.catalyst.expressions.aggregate.DeclarativeAggregate;
import org.apache.spark.sql.catalyst.trees.TreeNode;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Metadata;
import org.jspecify.annotations.Nullable;
import scala.Option;
import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Seq;

/**
 * An aggregate whose state is a few longs in Spark's own buffer, so that it runs in {@code
 * HashAggregate}. One more long tells whether the group has had a row.
 */
public final class WordAggregate extends DeclarativeAggregate implements Declarative {
  private static final long serialVersionUID = 1;

  private final CatalystCall call;

  @SuppressWarnings("serial") // An ArrayList.
  private final List<AttributeReference> buffer = new ArrayList<>();

  public WordAggregate(CatalystCall call, scala.collection.Seq<Expression> arguments, int words) {
    this.call = call.with(Scala.listOf(arguments));
    while (buffer.size() <= words) {
      buffer.add(newSlot(DataTypes.LongType, false));
    }
  }

  static AttributeReference newSlot(DataType type, boolean isNullable) {
    return (AttributeReference)
        Reflection.construct(
            AttributeReference.class.getName(),
            "state",
            type,
            isNullable,
            Metadata.empty(),
            NamedExpression.newExprId(),
            Scala.empty());
  }

  @Override
  public Seq<AttributeReference> aggBufferAttributes() {
    return Scala.seqOf(buffer);
  }

  @Override
  public Seq<Expression> initialValues() {
    return Scala.seqOf(Collections.nCopies(buffer.size(), new Literal(0L, DataTypes.LongType)));
  }

  @Override
  public Seq<Expression> updateExpressions() {
    return Scala.seqOf(WordExpression.of(call, WordExpression.Step.ADD, buffer, call.arguments));
  }

  @Override
  public Seq<Expression> mergeExpressions() {
    List<Expression> other = Scala.listOf(Reflection.call(this, "inputAggBufferAttributes"));
    return Scala.seqOf(WordExpression.of(call, WordExpression.Step.MERGE, buffer, other));
  }

  @Override
  public Expression evaluateExpression() {
    return WordExpression.of(call, WordExpression.Step.FINISH, buffer, Collections.emptyList())
        .get(0);
  }

  @Override
  public List<Object> parts() {
    return Arrays.asList(call, children(), buffer.size() - 1);
  }

  private Expression with(List<Expression> arguments) {
    return new WordAggregate(call, Scala.seqOf(arguments), buffer.size() - 1);
  }

  @Override
  public Option<Literal> defaultResult() {
    return AggregateRun.resultOfNoRows(call);
  }

  /** {@code HashAggregateExec} names a Java method after it, which a database's dot would break. */
  @Override
  public String prettyName() {
    return call.name.replaceAll("\\W", "_");
  }

  @Override
  public String sql(boolean isDistinct) {
    return call.name + super.sql(isDistinct).substring(prettyName().length());
  }

  @Override
  public String toAggString(boolean isDistinct) {
    return call.name + super.toAggString(isDistinct).substring(prettyName().length());
  }

  @Override
  public DataType dataType() {
    return call.resultType();
  }

  @Override
  public boolean nullable() {
    return true;
  }

  @Override
  public boolean deterministic() {
    return call.isDeterministic();
  }

  @Override
  public Seq<Expression> children() {
    return Scala.seqOf(call.arguments);
  }

  @Override
  public Expression withNewChildrenInternal(IndexedSeq<Expression> children) {
    return with(Scala.listOf(children));
  }

  /** The same in Scala 2.12. */
  public TreeNode<?> withNewChildrenInternal(scala.collection.IndexedSeq<Expression> children) {
    return with(Scala.listOf(children));
  }

  @Override
  public scala.collection.Iterator<Object> stringArgs() {
    return Scala.<Object>seqOf(call.arguments).iterator();
  }

  /** Spark's own would look for Scala's names of the constructor's parameters. */
  @Override
  @SuppressWarnings({"rawtypes", "unchecked"}) // The type of its elements differs by version.
  public scala.collection.immutable.List jsonFields() {
    return scala.collection.immutable.Nil$.MODULE$;
  }

  @Override
  @SuppressWarnings("EqualsHashCode") // TreeNode hashes the same parts.
  public boolean equals(@Nullable Object other) {
    return isLike(other);
  }
}
