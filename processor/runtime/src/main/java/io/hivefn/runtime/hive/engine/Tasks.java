package io.hivefn.runtime.hive.engine;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.host.Closeables;
import io.hivefn.runtime.session.Reflection;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.IntSupplier;
import org.apache.hadoop.hive.ql.exec.MapredContext;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDTF;
import org.apache.hadoop.hive.ql.udf.generic.UDTFCollector;
import org.jspecify.annotations.Nullable;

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
      return false;
    }
    @SuppressWarnings("unchecked") // As Hive declares it.
    List<Closeable> hives =
        (List<Closeable>) requireNonNull(Reflection.field(MapredContext.class, "udfs", task));
    End end = (End) hives.stream().filter(End.class::isInstance).findFirst().orElse(null);
    if (end == null) {
      end = new End(hives);
      hives.add(end);
    }
    end.resources.add(resource);
    return true;
  }

  /** Gives the running task's number, or -1. A look-up in its settings is too slow for each row. */
  public static IntSupplier number() {
    return new IntSupplier() {
      private @Nullable MapredContext known;
      private int number = -1;

      @Override
      public int getAsInt() {
        MapredContext task = MapredContext.get();
        if (task != known) {
          // Tez sets it too. A local task, which builds a join's hash table, is alone.
          number = task == null ? -1 : task.getJobConf().getInt("mapreduce.task.partition", 0);
          known = task;
        }
        return number;
      }
    };
  }

  /** Whether this is a task of Hive's, at whose end all that a call has opened is closed. */
  public static boolean closesAtEnd() {
    return MapredContext.get() != null;
  }

  /**
   * The one entry in the list of {@code MapredContext.closeAll}, which gives up at an unchecked
   * exception, and fails if its list grows meanwhile.
   */
  private static final class End implements Closeable {
    final List<Closeable> resources = new ArrayList<>();
    private final List<Closeable> hives;

    End(List<Closeable> hives) {
      this.hives = hives;
    }

    @Override
    public void close() throws IOException {
      List<Closeable> all = new ArrayList<>(resources);
      resources.clear();
      // Closing may have opened more.
      all.add(
          () -> {
            if (!resources.isEmpty()) {
              close();
            }
          });
      try {
        Closeables.closeAll(all);
      } catch (RuntimeException | Error e) {
        List<Closeable> abandoned =
            new ArrayList<>(hives.subList(hives.indexOf(this) + 1, hives.size()));
        hives.clear();
        abandoned.add(
            0,
            () -> {
              throw e;
            });
        Closeables.closeAll(abandoned);
      }
    }
  }

  /** Whether Hive wants no more of a table function's rows, as after a LIMIT. */
  public static BooleanSupplier isDoneWith(GenericUDTF function) {
    Object collector = Reflection.field(GenericUDTF.class, "collector", function);
    if (!(collector instanceof UDTFCollector)) {
      return () -> false;
    }
    Operator<?> operator = (Operator<?>) Reflection.field(UDTFCollector.class, "op", collector);
    return requireNonNull(operator)::getDone;
  }
}
