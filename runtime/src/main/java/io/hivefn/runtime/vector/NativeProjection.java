package io.hivefn.runtime.vector;

import io.hivefn.runtime.scalar.ScalarFunction;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;

/** A native call that fills a column. */
public abstract class NativeProjection extends NativeCall {
  private static final long serialVersionUID = 1;

  protected NativeProjection(ScalarFunction function, Operand... operands) {
    super(function, VectorExpressionDescriptor.Mode.PROJECTION, operands);
  }

  protected final void project(int outputColumn, Object... arguments) {
    connect(outputColumn, arguments);
  }

  @Override
  final void evaluate(BatchRunner runner, VectorizedRowBatch batch) throws Throwable {
    runner.run(batch, batch.cols[getOutputColumnNum()]);
  }
}
