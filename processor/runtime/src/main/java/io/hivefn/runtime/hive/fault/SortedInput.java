package io.hivefn.runtime.hive.fault;

import io.hivefn.runtime.core.sql.ValueException;
import io.hivefn.runtime.hive.engine.CurrentThread;
import io.hivefn.runtime.hive.engine.PlannedQuery;
import io.hivefn.runtime.hive.engine.Spark;
import io.hivefn.runtime.session.OrderRefusals;
import io.hivefn.runtime.spark.host.RunningSpark;
import java.util.ArrayList;
import java.util.Iterator;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.jspecify.annotations.Nullable;

/** Sees to it that a stateful call gets the rows of a sort, all of them and in order. */
public final class SortedInput {
  private SortedInput() {}

  /**
   * Refuses the query being planned, if need be.
   *
   * @return what the function must keep in a field, if the check can only come later
   */
  public static @Nullable Object check(String function, boolean isTableFunction)
      throws UDFArgumentException {
    if (!CurrentThread.hasSession()) {
      return null;
    }
    try {
      if (!Spark.isRunning()) {
        return checkOnHive(function);
      }
      // Spark keeps sorts and conditions in place, but for those around a table function.
      if (isTableFunction && RunningSpark.mayFilterSortedRowsEarly()) {
        throw OrderRefusals.filteredTooEarly();
      }
      return null;
    } catch (ValueException e) {
      throw new UDFArgumentException(function + ": " + e.getMessage());
    }
  }

  private static @Nullable Object checkOnHive(String function) {
    HiveConf settings = (HiveConf) PlannedQuery.settings();
    LateCheck late = Quirk.LATE_QUERY_TEXT.isPresent() ? new LateCheck() : null;
    if (late != null) {
      late.add(function);
    }
    if (late != null || new RowOrder(function, settings).check()) {
      // These would merge the sort with a later one, or cut its rows for a later LIMIT.
      settings.set("hive.optimize.reducededuplication", "false");
      settings.set("hive.optimize.topnkey", "false");
      settings.set("hive.limit.pushdown.memory.usage", "0");
    }
    return late;
  }

  /**
   * Checks the query when Hive writes the plan for its jobs. That is all that Hive does with a
   * function between noting the query's text and running it, and Kryo then calls no method but a
   * collection's. It holds the function's name.
   */
  @SuppressWarnings("serial") // Only Kryo carries it.
  private static final class LateCheck extends ArrayList<String> {
    private final @Nullable HiveConf settings =
        CurrentThread.hasSession() ? (HiveConf) PlannedQuery.settings() : null;

    @Override
    public Iterator<String> iterator() {
      if (settings != null && !Callers.isAnalyzer()) {
        try {
          new RowOrder(get(0), settings).check();
        } catch (ValueException e) {
          throw new IllegalStateException(get(0) + ": " + e.getMessage());
        }
      }
      return super.iterator();
    }
  }
}
