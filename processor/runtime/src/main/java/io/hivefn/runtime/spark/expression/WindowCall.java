package io.hivefn.runtime.spark.expression;

import io.hivefn.runtime.core.host.Undeclared;
import io.hivefn.runtime.spark.host.RunningSpark;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.spark.sql.catalyst.expressions.AggregateWindowFunction;
import org.apache.spark.sql.catalyst.expressions.AttributeReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.trees.TreeNode;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.IndexedSeq;
import scala.collection.immutable.Seq;

/**
 * A call of a window function. Spark's buffer holds only whether the partition has begun, and the
 * last row's result; the state is in the {@link WindowStep}.
 */
public final class WindowCall extends AggregateWindowFunction implements Declarative {
  private static final long serialVersionUID = 1;

  private static final Pattern OVER = Pattern.compile("(?i)\\bover\\b");
  private static final Pattern FRAME =
      Pattern.compile("(?i)\\b(?:rows|range)\\s[\\w\\s]+\\b(?:row|preceding|following)\\s*\\)$");

  private final CatalystCall call;
  private final AttributeReference hasBegun = WordAggregate.newSlot(DataTypes.BooleanType, false);
  private @Nullable AttributeReference result;

  public WindowCall(CatalystCall call, scala.collection.Seq<Expression> arguments) {
    this.call = call.with(Scala.listOf(arguments));
  }

  /** Spark would refuse these too, but without showing the right call. */
  static void checkClause(CatalystCall call) {
    RunningSpark.textOfCall(call.name)
        .map(
            text ->
                !OVER.matcher(text).find()
                    ? "needs OVER"
                    : FRAME.matcher(text).find() ? "takes no frame" : null)
        .ifPresent(
            rule -> {
              throw Undeclared.rethrow(CatalystCall.refusal(call.function().misuseOfWindow(rule)));
            });
  }

  /** Its type is known only once the arguments are resolved. */
  private synchronized AttributeReference result() {
    if (result == null) {
      result = WordAggregate.newSlot(dataType(), true);
    }
    return result;
  }

  @Override
  public Seq<AttributeReference> aggBufferAttributes() {
    return Scala.seqOf(Arrays.asList(hasBegun, result()));
  }

  @Override
  public Seq<Expression> initialValues() {
    return Scala.seqOf(
        Arrays.asList(new Literal(false, DataTypes.BooleanType), new Literal(null, dataType())));
  }

  @Override
  public Seq<Expression> updateExpressions() {
    List<Expression> children = new ArrayList<>(call.arguments);
    children.add(hasBegun);
    return Scala.seqOf(
        Arrays.asList(
            new Literal(true, DataTypes.BooleanType), new WindowStep(call, Scala.seqOf(children))));
  }

  @Override
  public Seq<Expression> mergeExpressions() {
    throw new UnsupportedOperationException(call.function().misuseOfWindow("needs OVER"));
  }

  @Override
  public Expression evaluateExpression() {
    return result();
  }

  @Override
  public List<Object> parts() {
    return Arrays.asList(call, children());
  }

  @Override
  public String prettyName() {
    return call.name;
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
    return new WindowCall(call, children);
  }

  /** The same in Scala 2.12. */
  public TreeNode<?> withNewChildrenInternal(scala.collection.IndexedSeq<Expression> children) {
    return new WindowCall(call, children);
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
