package io.hivefn.runtime.vector;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.engine.Quirk;
import io.hivefn.runtime.scalar.ScalarOverload;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.jspecify.annotations.Nullable;

/** Settles NULLs, selections and repeats, and leaves the loop only rows to call the method on. */
final class BatchRunner {
  private final Input[] inputs;
  private final Output output;
  private final Loop loop;
  private final boolean deterministic;
  private final boolean sharesTarget;
  private int[] live = {};

  BatchRunner(
      ScalarOverload overload,
      Shape shape,
      @Nullable Object[] arguments,
      boolean deterministic,
      boolean sharesTarget) {
    this.sharesTarget = sharesTarget;
    Columns columns = new Columns(overload, shape, arguments);
    this.loop = requireNonNull(overload.batchCall()).apply(columns);
    this.inputs = columns.inputs();
    this.output = columns.output();
    this.deterministic = deterministic;
  }

  void run(VectorizedRowBatch batch, ColumnVector target) throws Throwable {
    boolean allRepeat = true;
    boolean allNull = false;
    for (Input input : inputs) {
      input.load(batch);
      allRepeat &= input.repeating;
      allNull |= input.strict && input.repeating && input.isNull(0);
    }
    if (sharesTarget && batch.selectedInUse) {
      output.startOnSelected(target, batch, allNull);
      if (!allNull) {
        runOnRowsWithoutNulls(batch);
      }
      return;
    }
    output.start(target);
    if (allNull) {
      target.isRepeating = true;
      output.setNull(0);
    } else if (allRepeat && deterministic && canRepeat(target)) {
      target.isRepeating = true;
      loop.run(null, 1);
    } else {
      runOnRowsWithoutNulls(batch);
    }
  }

  private static boolean canRepeat(ColumnVector target) {
    return !(target instanceof BytesColumnVector && Quirk.IF_DROPS_REPEATED_TEXT.isPresent());
  }

  private void runOnRowsWithoutNulls(VectorizedRowBatch batch) throws Throwable {
    int[] rows = batch.selectedInUse ? batch.selected : null;
    int count = batch.size;
    for (Input input : inputs) {
      if (input.strict && !input.repeating && input.hasNulls) {
        if (live.length < count) {
          live = new int[count];
        }
        count = dropNulls(rows, count, input.isNull, output.expectNulls(), live);
        rows = live;
      }
    }
    loop.run(rows, count);
  }

  /** Without a branch on the data, which the processor would mispredict. */
  private static int dropNulls(
      int @Nullable [] rows, int count, boolean[] isNull, boolean[] resultIsNull, int[] live) {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      int row = rows == null ? i : rows[i];
      boolean dropped = isNull[row];
      resultIsNull[row] = dropped;
      live[kept] = row;
      kept += dropped ? 0 : 1;
    }
    return kept;
  }
}
