package io.hivefn.runtime.vector;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.call.BoundCall;
import io.hivefn.runtime.call.CallSite;
import io.hivefn.runtime.call.Declaration;
import io.hivefn.runtime.codec.Scope;
import io.hivefn.runtime.engine.Evaluation;
import io.hivefn.runtime.engine.Quirk;
import io.hivefn.runtime.engine.VectorExpressions;
import io.hivefn.runtime.engine.Vectorizability;
import java.util.Objects;
import java.util.StringJoiner;
import org.apache.hadoop.hive.common.type.DataTypePhysicalVariation;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.Descriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.Mode;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/**
 * The base of every generated vector expression. It uses only the superclass's empty constructor
 * and keeps its own column numbers, since nothing else is the same from Hive 2.3 to 4.2.
 */
public abstract class NativeCall extends VectorExpression {
  private static final long serialVersionUID = 1;

  // Kryo calls the subclass's empty constructor, which sets these again.
  private final transient Loops loops;
  private final transient Mode mode;
  private final transient Shape shape;
  private transient @Nullable BoundCall call;
  private transient @Nullable NativeArguments given;
  private transient @Nullable BatchRunner runner;
  private transient @Nullable OwnColumns ownColumns;

  /** For each argument, a column's number or a constant. */
  @SuppressWarnings("serial") // Boxes, byte arrays and decimals.
  private @Nullable Object[] arguments = {};

  private int output = -1;
  private CallSite site = new CallSite();

  /** Whether the batch's scratch columns may hold the results of another branch of an IF. */
  private boolean inSharedBranch;

  NativeCall(Loops loops, Mode mode, Operand... operands) {
    this.loops = loops;
    this.mode = mode;
    this.shape = new Shape(operands);
  }

  final void connect(int outputColumn, Object[] given) {
    arguments = given.clone();
    for (int i = 0; i < given.length; i++) {
      // Hive 2.3 passes an expression for a NULL constant.
      if (given[i] instanceof VectorExpression) {
        arguments[i] = null;
      } else if (given[i] instanceof HiveDecimal) {
        arguments[i] = ((HiveDecimal) given[i]).bigDecimalValue();
      }
    }
    output = outputColumn;
    site = site.with(loops.function, new ObjectInspector[0]); // Hive gives the types later.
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
        if (loops.function.maySkip(i, arguments.length)
            && shape.operands.get(i) == Operand.COLUMN
            && !VectorExpressions.onlyFetches(child)
            && Objects.equals(arguments[i], VectorExpressions.outputColumnOf(child))) {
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
      NativeCall.<RuntimeException>throwUndeclared(e);
    }
  }

  @SuppressWarnings("unchecked") // Every caller in Hive expects this exception.
  private static <E extends Exception> void throwUndeclared(HiveException failure) throws E {
    throw (E) failure;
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
      requireNonNull(given).compute(batch);
      run(runner, batch, target);
    } finally {
      if (ownColumns != null) {
        ownColumns.swapWith(batch);
      }
    }
  }

  private void run(BatchRunner started, VectorizedRowBatch batch, @Nullable ColumnVector target)
      throws HiveException {
    try {
      evaluate(started, batch, target);
    } catch (Throwable e) {
      throw requireNonNull(call).failure(e);
    }
  }

  /** The target is null for a filter. */
  abstract void evaluate(
      BatchRunner runner, VectorizedRowBatch batch, @Nullable ColumnVector target) throws Throwable;

  private BatchRunner start() throws UDFArgumentException {
    Declaration function = loops.function;
    given = new NativeArguments(shape, arguments, argumentTypes(), getChildExpressions());
    Scope scope = new Scope(site.session());
    CallSite planned = site.with(function, given.asPlanned(function, scope));
    if (!Quirk.UNTYPED_EXPRESSIONS.isPresent() && output >= 0) {
      planned = planned.withResultType(getOutputTypeInfo().getTypeName());
    }
    call = BoundCall.bind(function, planned, given.asRaw(scope), null);
    Columns columns = new Columns(call, given);
    Loop loop = requireNonNull(loops.loopOf(call.overload())).apply(columns);
    // What nullOn swallows is counted for each row.
    boolean repeatable =
        function.evaluation() == Evaluation.REPEATABLE && !call.signature().hasNullOn();
    return new BatchRunner(columns, loop, repeatable, inSharedBranch && output >= 0);
  }

  private TypeInfo[] argumentTypes() {
    if (!Quirk.UNTYPED_EXPRESSIONS.isPresent()) {
      return getInputTypeInfos();
    }
    return UntypedCalls.typesServed(loops, shape).orElseThrow(AssertionError::new).stream()
        .map(type -> type.kind().inspector().getTypeInfo())
        .toArray(TypeInfo[]::new);
  }

  @Override
  public final Descriptor getDescriptor() {
    return shape.descriptor(loops, mode);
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

  /** Hive 2.3's name for {@link #getOutputColumnNum}. */
  public final int getOutputColumn() {
    return output;
  }

  @Override
  public final String vectorExpressionParameters() {
    StringJoiner text = new StringJoiner(", ");
    for (int i = 0; i < arguments.length; i++) {
      Object argument = arguments[i];
      text.add(
          (shape.operands.get(i) == Operand.COLUMN ? "col " : "val ")
              + (argument instanceof byte[] ? new String((byte[]) argument, UTF_8) : argument));
    }
    return text.toString();
  }
}
