package io.hivefn.runtime.hive.vector;

import io.hivefn.runtime.core.call.Declaration;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.InputExpressionType;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.jspecify.annotations.Nullable;

/** A native call of a boolean function that keeps the rows for which it is true. */
public abstract class NativeFilter extends NativeCall {
  private static final long serialVersionUID = 1;

  private transient @Nullable LongColumnVector answers;

  protected NativeFilter(Declaration function, InputExpressionType... operands) {
    super(function, VectorExpressionDescriptor.Mode.FILTER, operands);
  }

  protected final void filter(Object... arguments) {
    connect(-1, arguments);
  }

  @Override
  final void evaluate(BatchRunner runner, VectorizedRowBatch batch, @Nullable ColumnVector none)
      throws Throwable {
    int[] selected = batch.selected;
    if (answers == null || answers.vector.length < selected.length) {
      answers = new LongColumnVector(selected.length);
    }
    runner.run(batch, answers);
    long[] truth = answers.vector;
    boolean[] isNull = answers.isNull;
    if (answers.isRepeating) {
      if (isNull[0] || truth[0] == 0) {
        batch.size = 0;
      }
      return;
    }
    int kept = 0;
    for (int i = 0; i < batch.size; i++) {
      int row = batch.selectedInUse ? selected[i] : i;
      selected[kept] = row;
      kept += isNull[row] ? 0 : (int) truth[row];
    }
    if (kept < batch.size) {
      batch.size = kept;
      batch.selectedInUse = true;
    }
  }
}
