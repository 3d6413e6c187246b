package io.hivefn.runtime.hive.vector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.call.Declaration;
import io.hivefn.runtime.core.host.Undeclared;
import io.hivefn.runtime.hive.fault.VectorExpressions;
import io.hivefn.runtime.hive.fault.Vectorizability;
import io.hivefn.runtime.hive.host.HiveErrors;
import io.hivefn.runtime.hive.host.PlannedCall;
import java.util.Arrays;
import java.util.Objects;
import java.util.StringJoiner;
import org.apache.hadoop.hive.common.type.DataTypePhysicalVariation;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.Descriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.InputExpressionType;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.Mode;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.jspecify.annotations.Nullable;

/**
 * The base of every generated vector expression. It uses only the superclass's empty constructor
 * and keeps its own column numbers, so that a subclass compiles against any Hive from 2.3 on.
 */
abstract class NativeCall extends VectorExpression {
  private static final long serialVersionUID = 1;

  // Kryo calls the subclass's empty constructor, which sets these again.
  private final transient Declaration function;
  private final transient Mode mode;
  private final transient Shape shape;
  private transient @Nullable BoundCall call;
  private transient @Nullable BatchRunner runner;
  private transient @Nullable OwnColumns ownColumns;

  /** For each argument, a column's number or a constant. */
  @SuppressWarnings("serial") // Boxes, byte arrays and decimals.
  private @Nullable Object[] arguments = {};

  private int output = -1;
  private PlannedCall planned = new PlannedCall();

  /** Whether the batch's scratch columns may hold the results of another branch of an IF. */
  private boolean inSharedBranch;

  NativeCall(Declaration function, Mode mode, InputExpressionType... operands) {
    this.function = function;
    this.mode = mode;
    this.shape = new Shape(operands);
  }

  final void connect(int outputColumn, Object[] given) {
    arguments =
        Arrays.stream(given)
            .map(
                each -> each instanceof HiveDecimal ? ((HiveDecimal) each).bigDecimalValue() : each)
            .toArray();
    output = outputColumn;
    planned = planned.inSession(function); // Hive gives the types later.
    inSharedBranch = Vectorizability.sharesColumns();
    VectorExpressions.setOutputColumn(this, outputColumn);
  }

  /**
   * Failing here makes Hive run the vertex in row mode. One reason is that a batch evaluates an
   * argument on every row, which a Supplier promises not to do.
   */
  @Override
  public final void setChildExpressions(VectorExpression @Nullable [] children) {
    for (VectorExpression child : children == null ? new VectorExpression[0] : children) {
      if (VectorExpressions.pilesUpCollections(child)) {
        throw AdaptorGuard.refusal();
      }
      for (int i = 0; i < arguments.length; i++) {
        if (function.maySkip(i, arguments.length)
            && shape.operands.get(i) == InputExpressionType.COLUMN
            && !VectorExpressions.onlyFetches(child)
            && Objects.equals(arguments[i], child.getOutputColumnNum())) {
          throw AdaptorGuard.refusal();
        }
      }
    }
    super.setChildExpressions(children);
  }

  /** Declares no exception, as in Hive 2.3, or no subclass would compile against that. */
  @Override
  public final void evaluate(VectorizedRowBatch batch) {
    try {
      evaluateOrFail(batch);
    } catch (HiveException e) {
      throw Undeclared.rethrow(e);
    }
  }

  private void evaluateOrFail(VectorizedRowBatch batch) throws HiveException {
    if (batch.size == 0) {
      return;
    }
    if (runner == null) {
      runner = start();
      ownColumns = inSharedBranch ? new OwnColumns(getChildExpressions(), batch) : null;
    }
    ColumnVector target = output < 0 ? null : batch.cols[output];
    if (ownColumns != null) {
      ownColumns.swapWith(batch);
    }
    try {
      evaluate(runner, batch, target);
    } catch (Throwable e) {
      throw HiveErrors.failure(requireNonNull(call), e);
    } finally {
      if (ownColumns != null) {
        ownColumns.swapWith(batch);
      }
    }
  }

  /** The target is null for a filter. */
  abstract void evaluate(
      BatchRunner runner, VectorizedRowBatch batch, @Nullable ColumnVector target) throws Throwable;

  private BatchRunner start() throws UDFArgumentException {
    NativeArguments given =
        new NativeArguments(shape, arguments, getInputTypeInfos(), getChildExpressions());
    PlannedCall shown = planned.with(given.types, given.constants);
    if (output >= 0) {
      shown = shown.withResultType(getOutputTypeInfo().getTypeName());
    }
    call = shown.bind(function, null);
    return new BatchRunner(call, given, inSharedBranch && output >= 0);
  }

  @Override
  public final Descriptor getDescriptor() {
    return shape.descriptor(function, mode);
  }

  /**
   * False, or Hive 4 would build this anew around a computed short decimal, with wrong arguments.
   */
  @Override
  public final boolean shouldConvertDecimal64ToDecimal() {
    return false;
  }

  /** Hive 3 has no such question, and spares an expression only if this is not the usual answer. */
  @Override
  public final @Nullable DataTypePhysicalVariation getOutputDataTypePhysicalVariation() {
    return Vectorizability.isRebuilding() ? null : super.getOutputDataTypePhysicalVariation();
  }

  /** True, so that Hive stops its search here and does not go on to {@link AdaptorGuard}. */
  @Override
  public final boolean supportsCheckedExecution() {
    return true;
  }

  @Override
  public final int getOutputColumnNum() {
    return output;
  }

  /** Abstract in Hive 2.3. */
  public final int getOutputColumn() {
    return output;
  }

  @Override
  public final String vectorExpressionParameters() {
    StringJoiner text = new StringJoiner(", ");
    for (int i = 0; i < arguments.length; i++) {
      Object argument = arguments[i];
      text.add(
          (shape.operands.get(i) == InputExpressionType.COLUMN ? "col " : "val ")
              + (argument instanceof byte[] ? new String((byte[]) argument, UTF_8) : argument));
    }
    return text.toString();
  }
}
