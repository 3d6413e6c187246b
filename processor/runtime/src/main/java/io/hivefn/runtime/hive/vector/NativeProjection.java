package io.hivefn.runtime.hive.vector;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.call.Declaration;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.InputExpressionType;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.jspecify.annotations.Nullable;

/** A native call that fills a column. */
public abstract class NativeProjection extends NativeCall {
  private static final long serialVersionUID = 1;

  protected NativeProjection(Declaration function, InputExpressionType... operands) {
    super(function, VectorExpressionDescriptor.Mode.PROJECTION, operands);
  }

  protected final void project(int outputColumn, Object... arguments) {
    connect(outputColumn, arguments);
  }

  @Override
  final void evaluate(BatchRunner runner, VectorizedRowBatch batch, @Nullable ColumnVector target)
      throws Throwable {
    runner.run(batch, requireNonNull(target));
  }
}
