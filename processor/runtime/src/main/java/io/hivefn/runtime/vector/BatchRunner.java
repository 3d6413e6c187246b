package io.hivefn.runtime.vector;

import io.hivefn.runtime.call.BatchInputs;
import io.hivefn.runtime.column.Cells;
import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.engine.Quirk;
import io.hivefn.runtime.sql.SqlKind;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.jspecify.annotations.Nullable;

/** Settles NULLs, selections and repeats, and leaves the loop only rows to call the method on. */
final class BatchRunner {
  private final BatchInputs loader;
  private final ColumnReader<?>[] inputs;
  private final ColumnReader<?>[] strictInputs;
  private final Cells output;
  private final Loop loop;
  private final boolean repeatable;
  private final boolean sharesTarget;
  private final boolean mayRepeat;
  private int[] live = {};

  BatchRunner(Columns columns, Loop loop, boolean repeatable, boolean sharesTarget) {
    this.inputs = columns.inputs.all().toArray(new ColumnReader<?>[0]);
    this.strictInputs = columns.inputs.strict().toArray(new ColumnReader<?>[0]);
    this.loader = columns.inputs;
    this.output = columns.cells;
    this.loop = loop;
    this.repeatable = repeatable;
    this.sharesTarget = sharesTarget;
    mayRepeat = mayRepeat(columns.resultKind());
  }

  void run(VectorizedRowBatch batch, ColumnVector target) throws Throwable {
    loader.load(batch);
    boolean allRepeat = true;
    for (ColumnReader<?> input : inputs) {
      allRepeat &= input.isRepeating();
    }
    boolean allNull = false;
    for (ColumnReader<?> input : strictInputs) {
      allNull |= input.isRepeating() && input.isNull(0);
    }
    boolean isShared = sharesTarget && batch.selectedInUse;
    if (isShared) {
      output.startOnSelected(target, batch);
    } else {
      output.start(target);
    }
    if (mayRepeat && !isShared && (allNull || (allRepeat && repeatable))) {
      target.isRepeating = true;
      if (allNull) {
        output.setNull(0);
      } else {
        loop.run(null, 1);
      }
    } else if (allNull) {
      for (int i = 0; i < batch.size; i++) {
        output.setNull(batch.selectedInUse ? batch.selected[i] : i);
      }
    } else {
      runOnRowsWithoutNulls(batch);
    }
  }

  /** Whether Hive's own expressions read a result right if it is marked as repeating. */
  private static boolean mayRepeat(SqlKind result) {
    switch (result) {
      case BOOLEAN:
      case STRING:
      case BINARY:
        return !Quirk.IF_MISREADS_REPEATS.isPresent();
      case ARRAY:
      case MAP:
        return !Quirk.STALE_COMPUTED_COLUMNS.isPresent();
      default:
        return true;
    }
  }

  private void runOnRowsWithoutNulls(VectorizedRowBatch batch) throws Throwable {
    int[] rows = batch.selectedInUse ? batch.selected : null;
    int count = batch.size;
    for (ColumnReader<?> input : strictInputs) {
      boolean[] isNull = input.nulls();
      if (isNull != null && !input.isRepeating()) {
        if (live.length < count) {
          live = new int[count];
        }
        count = dropNulls(rows, count, isNull, output.expectNulls(), live);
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
