package io.hivefn.runtime.hive.host;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.core.call.BindingException;
import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.call.CallSite;
import io.hivefn.runtime.core.call.Declaration;
import io.hivefn.runtime.core.call.Evaluation;
import io.hivefn.runtime.core.host.Host;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.hive.engine.CurrentThread;
import io.hivefn.runtime.hive.engine.Spark;
import io.hivefn.runtime.hive.fault.MixedConstants;
import io.hivefn.runtime.hive.fault.QuerySettings;
import io.hivefn.runtime.hive.fault.SparkConstants;
import io.hivefn.runtime.hive.row.Inspectors;
import io.hivefn.runtime.hive.row.RowSink;
import io.hivefn.runtime.hive.row.RowSource;
import io.hivefn.runtime.session.SessionHost;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** What is known only where the query is planned, and so travels with the plan. */
public final class PlannedCall implements Serializable {
  private static final long serialVersionUID = 1;

  private final CallSite site;

  /**
   * Its class must be final. Kryo finds any other by its name, and may then take the copy that an
   * earlier session of HiveServer2 loaded.
   */
  private final @Nullable HiveHost onHive;

  private final @Nullable SessionHost onSpark;

  /** A call of which nothing is known yet. */
  public PlannedCall() {
    this(new CallSite(), Spark.isRunning() ? new WrappingSpark() : new HiveHost());
  }

  private PlannedCall(CallSite site, SessionHost host) {
    this.site = site;
    onHive = host instanceof HiveHost ? (HiveHost) host : null;
    onSpark = onHive == null ? host : null;
  }

  private SessionHost host() {
    return onHive != null ? onHive : requireNonNull(onSpark);
  }

  /** The same call, with its session if that is at hand. */
  public PlannedCall inSession(Declaration function) {
    return new PlannedCall(site, host().refreshed(function));
  }

  /** This call with the arguments that the engine now shows, and its session if that is at hand. */
  public PlannedCall with(Declaration function, ObjectInspector[] arguments) {
    SessionHost fresh = host().refreshed(function);
    List<@Nullable Source> constants = new ArrayList<>();
    for (ObjectInspector argument : arguments) {
      constants.add(
          argument instanceof ConstantObjectInspector
              ? sourceOf((ConstantObjectInspector) argument, fresh)
              : null);
    }
    List<SqlType> types = Arrays.stream(arguments).map(Inspectors::typeOf).collect(toList());
    return new PlannedCall(site, fresh).with(types, constants);
  }

  /** Takes null for an argument that is no constant. */
  public PlannedCall with(List<SqlType> types, List<@Nullable Source> constants) {
    return new PlannedCall(site.with(types, constants, host(), CurrentThread.hasSession()), host());
  }

  private static Source sourceOf(ConstantObjectInspector constant, Host host) {
    MixedConstants.mend(constant);
    RowSource source = new RowSource(constant, host.zone());
    source.load(constant.getWritableConstantValue());
    return source;
  }

  public PlannedCall withResultType(String type) {
    return new PlannedCall(site.withResultType(type), host());
  }

  /** With what binding has worked out. */
  public PlannedCall as(BoundCall call) {
    return new PlannedCall(call.site(), host());
  }

  /** The earlier binding's prepared values stay loaded. */
  public BoundCall bind(Declaration function, @Nullable BoundCall earlier)
      throws UDFArgumentException {
    try {
      BoundCall call = BoundCall.bind(function, site, host(), earlier);
      if (!Spark.isRunning()) {
        call.endStates(); // Only Spark initializes a function again between two rows.
      }
      return call;
    } catch (BindingException e) {
      throw HiveErrors.refusal(e);
    }
  }

  /** Refuses what can be seen to be wrong already, and has Hive run the call as it needs. */
  public static void check(BoundCall call, ObjectInspector[] arguments)
      throws UDFArgumentException {
    try {
      SparkConstants.check(call, arguments);
      call.check();
    } catch (BindingException e) {
      throw HiveErrors.refusal(e);
    }
    if (call.function().evaluation() != Evaluation.REPEATABLE) {
      QuerySettings.insistOnAllRows();
    }
    if (call.signature().needsClosing()) {
      QuerySettings.insistOnTasks();
    }
  }

  public RowSink sinkFor(SqlType type) {
    return new RowSink(type, host().zone(), host().zoneOfInstants());
  }

  /** Hive's standard inspectors for the arguments' types. */
  public ObjectInspector[] inspectors() {
    return site.types().stream()
        .map(type -> Inspectors.of(type, host().zoneOfInstants()))
        .toArray(ObjectInspector[]::new);
  }
}
