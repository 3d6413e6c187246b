package io.hivefn.runtime.spark.expression;

import io.hivefn.runtime.core.call.EngineFailure;
import io.hivefn.runtime.core.call.Evaluation;
import io.hivefn.runtime.core.function.TableCall;
import io.hivefn.runtime.core.function.TableOutput;
import io.hivefn.runtime.core.function.TableOverload;
import io.hivefn.runtime.core.sql.Sink;
import java.util.ArrayDeque;
import java.util.Queue;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.jspecify.annotations.Nullable;
import scala.collection.AbstractIterator;

/**
 * A table function that is bound for one task. Spark pulls its rows, but a stream with a flatMap
 * can only push them. If that gives too many to hold, the call starts again in a {@link Coroutine}.
 */
final class TableRun extends Run implements TableOutput {
  /** A stream that is known to be no longer is taken at once, which is quicker. */
  private static final int FEW_ROWS = 256;

  private static final int MOST_HELD_ROWS = 1 << 16;
  private static final int ROWS_BETWEEN_PAUSES = 1 << 12;

  private final TableCall table;
  private final boolean spreadsFields;
  private final boolean mayStartAgain;
  private final @Nullable TaskContext task = TaskContext.get();
  private final Queue<InternalRow> ready = new ArrayDeque<>();
  private @Nullable Coroutine pusher;
  private boolean isTrying;
  private boolean isUnwanted;

  TableRun(CatalystCall call) {
    super(call, false);
    spreadsFields = ((TableOverload) bound.overload()).spreadsFields;
    mayStartAgain = call.function().evaluation() == Evaluation.REPEATABLE;
    table = new TableCall(bound, sources, this);
    call.host.closeAtEndOfTask(this::closeStream); // A LIMIT leaves it open.
  }

  private void closeStream() {
    isUnwanted = true;
    try {
      while (pusher != null && pusher.resume()) {
        ready.clear();
      }
      table.closeStream();
    } catch (Throwable e) {
      throw failure(e);
    }
  }

  /** Gives a Scala iterator. */
  Object rowsFor(InternalRow input) {
    load(input);
    pusher = null;
    try {
      table.open();
      isTrying = mayStartAgain && table.mayBuffer();
      if (isTrying || (table.size() >= 0 && table.size() <= FEW_ROWS)) {
        table.advance(true);
      }
      if (isUnwanted) {
        isUnwanted = false;
        isTrying = false;
        ready.clear();
        table.open();
        pusher = new Coroutine(any -> table.advance(true));
      }
      return new Rows();
    } catch (Throwable e) {
      throw failure(e);
    }
  }

  Object lastRows() {
    pusher = null;
    try {
      table.openLast();
      return new Rows();
    } catch (Throwable e) {
      throw failure(e);
    }
  }

  @Override
  public Sink sink() {
    return sink;
  }

  @Override
  public Object row() {
    Object value = sink.get();
    if (spreadsFields) {
      return value == null ? new GenericInternalRow(bound.resultType().parts().size()) : value;
    }
    return new GenericInternalRow(new Object[] {value});
  }

  @Override
  public void send(Object row) {
    ready.add((InternalRow) row);
  }

  /** Spark itself looks for a killed task only between two input rows. */
  @Override
  public boolean isDone() {
    if (task != null && task.isInterrupted()) {
      throw new EngineFailure(new TaskKilledException());
    }
    if (pusher != null && ready.size() >= ROWS_BETWEEN_PAUSES) {
      pusher.pause();
    }
    isUnwanted |= isTrying && ready.size() >= MOST_HELD_ROWS;
    return isUnwanted;
  }

  private final class Rows extends AbstractIterator<InternalRow> {
    @Override
    public boolean hasNext() {
      try {
        for (boolean hasMore = true; hasMore && ready.isEmpty(); ) {
          hasMore = pusher == null ? table.advance(false) : pusher.resume();
        }
        return !ready.isEmpty();
      } catch (Throwable e) {
        throw failure(e);
      }
    }

    @Override
    public InternalRow next() {
      if (!hasNext()) {
        throw new java.util.NoSuchElementException();
      }
      return ready.remove();
    }
  }
}
