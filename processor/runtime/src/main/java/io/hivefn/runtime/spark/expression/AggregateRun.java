package io.hivefn.runtime.spark.expression;

import io.hivefn.runtime.core.function.Aggregation;
import io.hivefn.runtime.core.function.Group;
import io.hivefn.runtime.core.sql.ValueException;
import java.util.Arrays;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.jspecify.annotations.Nullable;
import scala.Option;

/** An aggregate that is bound for one task. */
class AggregateRun extends Run {
  final Aggregation aggregation;

  AggregateRun(CatalystCall call, boolean isCompiled) {
    super(call, isCompiled);
    aggregation = new Aggregation(bound, sources, sink);
  }

  final void add(Group group, InternalRow row) {
    load(row);
    try {
      aggregation.add(group);
    } catch (Throwable e) {
      group.clear(); // The heap may be full of it.
      throw failure(e);
    }
  }

  final void merge(Group group, Group other) {
    try {
      aggregation.merge(group, other);
    } catch (Throwable e) {
      group.clear();
      throw failure(e);
    }
  }

  final @Nullable Object resultOf(Group group) {
    try {
      aggregation.writeResult(group);
      if (sink.isNull(0) && call.losesNull.get()) {
        throw new ValueException(
            "beside several DISTINCTs, Spark would replace this NULL by the result of no rows. Call it in a query of its own");
      }
      return sink.get();
    } catch (Throwable e) {
      throw failure(e);
    }
  }

  /**
   * Spark asks for it where its plan has no group to finish. {@code RewriteDistinctAggregates} then
   * takes each NULL for such a case.
   */
  static Option<Literal> resultOfNoRows(CatalystCall call) {
    AggregateRun run = new AggregateRun(call, false);
    try {
      run.aggregation.writeResult(new Group());
    } catch (Throwable e) {
      // A query whose groups all have rows must not fail for this.
      org.slf4j.LoggerFactory.getLogger("hivefn")
          .warn(
              "{} has no result for no rows, so Spark may give NULL there",
              call.name,
              run.failure(e));
      return Option.empty();
    }
    if (run.sink.isNull(0)) {
      return Option.empty();
    }
    if (Arrays.stream(new Throwable().getStackTrace())
        .anyMatch(frame -> frame.getClassName().contains(".RewriteDistinctAggregates"))) {
      call.losesNull.set(true);
    }
    return Option.apply(new Literal(run.sink.get(), call.resultType()));
  }
}
