package io.hivefn.runtime.spark.expression;

import java.util.Arrays;
import java.util.List;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.UserDefinedExpression;

/** A call of a scalar function or of a table function. */
abstract class CallExpression extends NativeExpression implements UserDefinedExpression {
  private static final long serialVersionUID = 1;

  final CatalystCall call;

  CallExpression(CatalystCall call, Object arguments) {
    this.call = call.with(Scala.listOf(arguments));
  }

  @Override
  final List<Expression> arguments() {
    return call.arguments;
  }

  @Override
  public final List<Object> parts() {
    return Arrays.asList(call, children());
  }

  @Override
  public final String name() {
    return call.name;
  }

  @Override
  public final String prettyName() {
    return call.name;
  }

  /** From Spark 3.4 on, this gives each interpreted projection a copy of its own. */
  @Override
  public final boolean stateful() {
    return true;
  }
}
