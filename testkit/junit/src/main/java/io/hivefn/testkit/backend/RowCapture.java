package io.hivefn.testkit.backend;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.exec.ListSinkOperator;
import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/**
 * Takes a statement's rows as Java values on their way into Hive's formatter, which would turn
 * arrays, maps and structs into text.
 */
final class RowCapture {
  private static final ThreadLocal<RowCapture> CURRENT = new ThreadLocal<>();

  private final Statement statement;
  private @Nullable QueryPlan plan;

  /** The one way to a plan that every Hive has. */
  public static final class Hook implements ExecuteWithHookContext {
    @Override
    public void run(HookContext context) throws Exception {
      RowCapture capture = requireNonNull(CURRENT.get());
      capture.plan = context.getQueryPlan();
      if (capture.statement.mode == Statement.Mode.PLAN) {
        ((List<?>) Reflection.get(context.getQueryPlan(), "getRootTasks")).clear();
      }
    }
  }

  /** For the statement that this thread runs next. */
  RowCapture(Statement statement) {
    this.statement = statement;
    CURRENT.set(this);
  }

  /** Those to run the statement with. */
  Map<String, String> settings() {
    Map<String, String> settings = new HashMap<>(statement.settings);
    settings.put(
        "hive.exec.pre.hooks", Hook.class.getName() + "," + DummyTableHook.class.getName());
    // Or the whole result would be formatted, and held, before its first row is fetched.
    settings.put("hive.fetch.task.caching", "false");
    if (statement.mode == Statement.Mode.PLAN) {
      settings.put("hive.query.results.cache.enabled", "false");
    }
    return settings;
  }

  /**
   * Announces the columns of the statement that has run. If true, fetching will hand over the rows;
   * if false, they are text that the caller hands over, as those of SET are.
   */
  boolean attach(List<String> names, Results results) throws ReflectiveOperationException {
    ListSinkOperator sink =
        plan == null || plan.getFetchTask() == null
            ? null
            : plan.getFetchTask().getWork().getSink();
    List<Column> columns = new ArrayList<>();
    if (sink == null) {
      names.forEach(name -> columns.add(new Column(name, "string")));
      results.columns(columns);
      return false;
    }
    StructObjectInspector row = (StructObjectInspector) sink.getInputObjInspectors()[0];
    for (StructField field : row.getAllStructFieldRefs()) {
      String name = columns.size() < names.size() ? names.get(columns.size()) : "";
      columns.add(new Column(name, field.getFieldObjectInspector().getTypeName()));
    }
    results.columns(columns);
    // The formatter's interface has moved between packages.
    Field formatter = Reflection.field(ListSinkOperator.class, "fetcher");
    Object original = formatter.get(sink);
    formatter.set(
        sink,
        Reflection.implement(
            formatter.getType(),
            (proxy, method, arguments) -> {
              if (method.getName().equals("convert")) {
                results.row(
                    JavaValues.fieldsOf(arguments[0], (StructObjectInspector) arguments[1]));
              }
              return Reflection.invoke(method, original, arguments);
            }));
    return true;
  }
}
