package io.hivefn.runtime.spark.expression;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * One row of a window function. After the call's arguments it has whether the partition has begun.
 */
public final class WindowStep extends NativeExpression implements Supplier<Map<String, Object>> {
  private static final long serialVersionUID = 1;

  private final CatalystCall call;
  private final Expression hasBegun;
  private transient @Nullable ScalarRun interpreted;

  public WindowStep(CatalystCall call, scala.collection.Seq<Expression> children) {
    List<Expression> arguments = Scala.listOf(children);
    hasBegun = arguments.remove(arguments.size() - 1);
    this.call = call.with(arguments);
  }

  @Override
  public @Nullable Object eval(InternalRow row) {
    if (interpreted == null) {
      interpreted = new ScalarRun(call, false);
    }
    if (!(Boolean) hasBegun.eval(row)) {
      interpreted.bound.beginPartition();
    }
    return interpreted.evaluate(row);
  }

  @Override
  public Map<String, Object> get() {
    ScalarRun run = new ScalarRun(call, true);
    Map<String, Object> parts = run.parts();
    parts.put("begin", (Runnable) run.bound::beginPartition);
    return parts;
  }

  @Override
  public ExprCode doGenCode(CodegenContext context, ExprCode result) {
    JavaCode code = new JavaCode(context, this);
    String begun = code.evaluate(hasBegun).value().code();
    code.line("if (!" + begun + ") " + code.field(Runnable.class, "begin") + ".run();");
    return new ScalarRun(call, true).write(code, result);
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
  List<Expression> arguments() {
    List<Expression> children = new ArrayList<>(call.arguments);
    children.add(hasBegun);
    return children;
  }

  @Override
  Expression with(List<Expression> children) {
    return new WindowStep(call, Scala.seqOf(children));
  }

  @Override
  public List<Object> parts() {
    return Arrays.asList(call, children());
  }
}
