package io.hivefn.runtime.engine;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.ql.udf.generic.UDTFCollector;

/** The running task. */
public final class Tasks {
  private Tasks() {}

  /**
   * Has something closed when the task ends, and tells whether there is a task. Hive itself closes
   * no window function, and a vectorized call only after the first task of a container.
   */
  public static boolean closeAtEnd(Closeable resource) {
    MapredContext task = MapredContext.get();
    if (task == null) {
      return Spark.isRunning() && Spark.closeAtEndOfTask(resource);
    }
    @SuppressWarnings("unchecked") // As Hive declares it.
    List<Closeable> closed = (List<Closeable>) Members.field(MapredContext.class, "udfs", task);
    return requireNonNull(closed).add(resource);
  }

  /** Whether the row that an aggregate is being fed is one that Hive made up for want of any. */
  public static boolean isRowMadeUp() {
    return Quirk.ROW_OF_NULLS.isPresent() && !Spark.isRunning() && Callers.isGroupByClosing();
  }

  /** Tells when the engine wants no more of a table function's rows, as after a LIMIT. */
  public static BooleanSupplier isDoneWith(GenericUDTF function) {
    Object collector = Members.field(GenericUDTF.class, "collector", function);
    if (!(collector instanceof UDTFCollector)) {
      return () -> false;
    }
    Operator<?> operator = (Operator<?>) Members.field(UDTFCollector.class, "op", collector);
    return requireNonNull(operator)::getDone;
  }
}
