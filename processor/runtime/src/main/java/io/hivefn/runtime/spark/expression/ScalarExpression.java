package io.hivefn.runtime.spark.expression;

import io.hivefn.runtime.core.call.Evaluation;
import io.hivefn.runtime.core.call.Signature;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenFallback;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;
import scala.collection.immutable.Seq;

/** A call of a scalar function. */
public abstract class ScalarExpression extends CallExpression {
  private static final long serialVersionUID = 1;

  private transient @Nullable ScalarRun interpreted;

  ScalarExpression(CatalystCall call, Object arguments) {
    super(call, arguments);
  }

  /** Fetching a column or a literal costs nothing and cannot fail, so it need not wait. */
  static ScalarExpression of(CatalystCall call) {
    int count = call.arguments.size();
    boolean isLazy =
        IntStream.range(0, count)
            .anyMatch(
                i -> !onlyFetches(call.arguments.get(i)) && call.function().maySkip(i, count));
    Seq<Expression> arguments = Scala.seqOf(call.arguments);
    return isLazy ? new Lazy(call, arguments) : new Compiled(call, arguments);
  }

  private static boolean onlyFetches(Expression argument) {
    return argument instanceof Attribute
        || argument instanceof BoundReference
        || argument instanceof Literal;
  }

  @Override
  final Expression with(List<Expression> arguments) {
    return of(call.with(arguments));
  }

  @Override
  public final DataType dataType() {
    return call.resultType();
  }

  @Override
  public final boolean nullable() {
    return true;
  }

  @Override
  public final boolean deterministic() {
    return call.isDeterministic();
  }

  @Override
  public final boolean foldable() {
    return call.arguments.stream().allMatch(Expression::foldable)
        && call.function().evaluation() == Evaluation.REPEATABLE
        && call.signatures().noneMatch(Signature::readsSession);
  }

  /** The driver may evaluate one plan in several threads. */
  @Override
  public final synchronized @Nullable Object eval(InternalRow row) {
    if (interpreted == null) {
      interpreted = new ScalarRun(call, false);
    }
    return interpreted.evaluate(row);
  }

  /** One that is part of its stage's generated code. */
  public static final class Compiled extends ScalarExpression
      implements Supplier<Map<String, Object>> {
    private static final long serialVersionUID = 1;

    public Compiled(CatalystCall call, scala.collection.Seq<Expression> arguments) {
      super(call, arguments);
    }

    @Override
    public Map<String, Object> get() {
      return new ScalarRun(call, true).parts();
    }

    @Override
    public ExprCode doGenCode(CodegenContext context, ExprCode result) {
      return new ScalarRun(call, true).write(new JavaCode(context, this), result);
    }
  }

  /** One whose method evaluates an argument, for which it needs the whole row. */
  public static final class Lazy extends ScalarExpression implements CodegenFallback {
    private static final long serialVersionUID = 1;

    public Lazy(CatalystCall call, scala.collection.Seq<Expression> arguments) {
      super(call, arguments);
    }

    @Override
    public ExprCode doGenCode(CodegenContext context, ExprCode result) {
      return CodegenFallback.super.doGenCode(context, result);
    }
  }
}
