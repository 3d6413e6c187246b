package io.hivefn.runtime.spark.expression;

import io.hivefn.runtime.core.call.Signature;
import io.hivefn.runtime.core.function.TableOverload;
import io.hivefn.runtime.core.host.Undeclared;
import io.hivefn.runtime.session.OrderRefusals;
import io.hivefn.runtime.session.Reflection;
import io.hivefn.runtime.spark.host.RunningSpark;
import java.util.Collections;
import java.util.List;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Generator;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenContext;
import org.apache.spark.sql.catalyst.expressions.codegen.CodegenFallback;
import org.apache.spark.sql.catalyst.expressions.codegen.ExprCode;
import org.apache.spark.sql.catalyst.trees.TreePattern;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.collection.IterableOnce;
import scala.collection.TraversableOnce;
import scala.collection.immutable.Seq;

/** A call of a table function. It has no generated code, whose loop would hold all of its rows. */
public abstract class TableExpression extends CallExpression
    implements Generator, CodegenFallback, Patterned {
  private static final long serialVersionUID = 1;

  private static final boolean IS_SCALA_2_13 =
      Seq.class.getResource("/scala/collection/IterableOnce.class") != null;

  /** Before that, Spark refuses a table function that is not deterministic. */
  private static final boolean MAY_VARY = RunningSpark.isFrom(3, 5, 3);

  private transient @Nullable TableRun run;

  TableExpression(CatalystCall call, Object arguments) {
    super(call, arguments);
  }

  static Class<?> leafClass() {
    return IS_SCALA_2_13 ? OnScala213.class : OnScala212.class;
  }

  static Expression of(CatalystCall call) {
    boolean hasState = call.signatures().anyMatch(Signature::hasState);
    if (hasState && !MAY_VARY && RunningSpark.mayFilterSortedRowsEarly()) {
      throw Undeclared.rethrow(
          CatalystCall.refusal(call.name + ": " + OrderRefusals.filteredTooEarly().getMessage()));
    }
    call.needsAllRows = hasState && MAY_VARY && RunningSpark.mayHaveSort(TableExpression::isView);
    return leafFor(call, call.arguments);
  }

  private static boolean isView(List<String> name) {
    Object catalog =
        Reflection.call(Reflection.call(RunningSpark.session(), "sessionState"), "catalog");
    return name.size() > 2 || (Boolean) Reflection.call(catalog, "isView", Scala.seqOf(name));
  }

  private static Expression leafFor(CatalystCall call, List<Expression> arguments) {
    return IS_SCALA_2_13
        ? new OnScala213(call, Scala.seqOf(arguments))
        : new OnScala212(call, Scala.seqOf(arguments));
  }

  @Override
  final Expression with(List<Expression> arguments) {
    return leafFor(call, arguments);
  }

  final TableRun run() {
    if (run == null) {
      run = new TableRun(call);
    }
    return run;
  }

  @Override
  public final StructType elementSchema() {
    return ((TableOverload) call.bind().overload()).spreadsFields
        ? (StructType) call.resultType()
        : new StructType().add("col", call.resultType());
  }

  @Override
  public final DataType dataType() {
    return new ArrayType(elementSchema(), true);
  }

  @Override
  public final boolean nullable() {
    return false;
  }

  /** Spark moves no condition below one that is not, and so prunes no partition either. */
  @Override
  public final boolean deterministic() {
    return !call.needsAllRows && call.arguments.stream().allMatch(Expression::deterministic);
  }

  @Override
  public final Seq<scala.Enumeration.Value> nodePatterns() {
    return Scala.seqOf(Collections.singletonList(TreePattern.GENERATOR()));
  }

  @Override
  public final ExprCode doGenCode(CodegenContext context, ExprCode result) {
    return CodegenFallback.super.doGenCode(context, result);
  }

  /** Its rows have a type that only this Scala has. */
  public static final class OnScala212 extends TableExpression {
    private static final long serialVersionUID = 1;

    public OnScala212(CatalystCall call, scala.collection.Seq<Expression> arguments) {
      super(call, arguments);
    }

    @Override
    public TraversableOnce<?> eval(InternalRow row) {
      return (TraversableOnce<?>) run().rowsFor(row);
    }

    public TraversableOnce<?> terminate() {
      return (TraversableOnce<?>) run().lastRows();
    }
  }

  /** The same for this one. */
  public static final class OnScala213 extends TableExpression {
    private static final long serialVersionUID = 1;

    public OnScala213(CatalystCall call, scala.collection.Seq<Expression> arguments) {
      super(call, arguments);
    }

    @Override
    public IterableOnce<?> eval(InternalRow row) {
      return (IterableOnce<?>) run().rowsFor(row);
    }

    public IterableOnce<?> terminate() {
      return (IterableOnce<?>) run().lastRows();
    }
  }
}
