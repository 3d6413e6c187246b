package io.hivefn.runtime.hive.row;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.call.EngineFailure;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** The arguments of the row that Hive is passing. */
public final class RowArguments {
  private final RowSource[] sources;

  public RowArguments(ObjectInspector[] inspectors, BoundCall call) {
    ZoneId zone = call.context().host().zone();
    sources = new RowSource[inspectors.length];
    Arrays.setAll(
        sources,
        i ->
            call.signature().isLazy(i)
                ? new Deferred(inspectors[i], zone)
                : new RowSource(inspectors[i], zone));
  }

  public List<RowSource> sources() {
    return Arrays.asList(sources);
  }

  /** For an aggregate or a table function. */
  public void load(@Nullable Object[] row) {
    for (int i = 0; i < sources.length; i++) {
      sources[i].load(row[i]);
    }
  }

  /** For a scalar function. */
  public void load(DeferredObject[] row) {
    for (int i = 0; i < sources.length; i++) {
      if (sources[i] instanceof Deferred) {
        ((Deferred) sources[i]).argument = row[i];
      } else {
        sources[i].load(evaluated(row[i]));
      }
    }
  }

  private static @Nullable Object evaluated(DeferredObject argument) {
    try {
      return argument.get();
    } catch (Exception e) { // Spark throws checked ones that it does not declare.
      throw new EngineFailure(e); // What an argument throws is not this function's failure.
    }
  }

  /** An argument that is evaluated each time that the method asks. */
  private static final class Deferred extends RowSource {
    @Nullable DeferredObject argument;

    Deferred(ObjectInspector inspector, ZoneId zone) {
      super(inspector, zone);
    }

    @Override
    public boolean isNull(int at) {
      load(evaluated(requireNonNull(argument)));
      return super.isNull(at);
    }
  }
}
