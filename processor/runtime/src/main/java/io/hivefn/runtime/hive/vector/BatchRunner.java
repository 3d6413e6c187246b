package io.hivefn.runtime.hive.vector;

import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.call.Evaluation;
import io.hivefn.runtime.core.function.ScalarCall;
import io.hivefn.runtime.core.function.ScalarOverload;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.hive.fault.Quirk;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.jspecify.annotations.Nullable;

/** Settles NULLs, selections and repeats, and leaves the loop only rows to call the method on. */
final class BatchRunner {
  private final NativeArguments arguments;
  private final ColumnSink output = new ColumnSink();
  private final List<Source> strict;
  private final ScalarOverload.Loop loop;
  private final boolean repeatable;
  private final boolean sharesTarget;

  /** Whether Hive's own expressions read the result right if it is marked as repeating. */
  private final boolean mayRepeat;

  private int[] live = {};
  private boolean[] asked = {};

  BatchRunner(BoundCall call, NativeArguments arguments, boolean sharesTarget) {
    this.arguments = arguments;
    this.sharesTarget = sharesTarget;
    ScalarCall scalar = new ScalarCall(call, arguments.sources, output);
    strict = scalar.inputs.strictSources();
    loop = scalar.loop;
    // What nullOn swallows is counted for each row.
    repeatable =
        call.function().evaluation() == Evaluation.REPEATABLE && !call.signature().hasNullOn();
    SqlKind result = call.resultType().kind();
    mayRepeat =
        (result != SqlKind.ARRAY && result != SqlKind.MAP)
            || !Quirk.STALE_COMPUTED_COLUMNS.isPresent();
  }

  void run(VectorizedRowBatch batch, ColumnVector target) throws Throwable {
    boolean allRepeat = arguments.load(batch);
    boolean isShared = sharesTarget && batch.selectedInUse;
    if (isShared) {
      output.startOnSelected(target, batch);
    } else {
      output.start(target);
    }
    int[] rows = batch.selectedInUse ? batch.selected : null;
    int count = batch.size;
    if (allRepeat && repeatable && mayRepeat && !isShared) {
      target.isRepeating = true;
      rows = null;
      count = 1;
    }
    for (Source source : strict) {
      boolean[] isNull = nullsOf(source, rows, count, target.isNull.length);
      if (isNull != null) {
        if (live.length < count) {
          live = new int[count];
        }
        count = dropNulls(rows, count, isNull, output.expectNulls(), live);
        rows = live;
      }
    }
    loop.run(rows, count);
  }

  /** A flag for each of the rows; null if none is NULL. */
  private boolean @Nullable [] nullsOf(Source source, int @Nullable [] rows, int count, int size) {
    if (source instanceof ColumnSource && source.repeatId() == 0) {
      return ((ColumnSource) source).nulls();
    }
    if (asked.length < size) {
      asked = new boolean[size];
    }
    for (int i = 0; i < count; i++) {
      int row = rows == null ? i : rows[i];
      asked[row] = source.isNull(row);
      if (source.repeatId() != 0 && !asked[row]) {
        return null;
      }
    }
    return asked;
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
