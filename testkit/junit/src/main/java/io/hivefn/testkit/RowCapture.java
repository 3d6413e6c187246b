package io.hivefn.testkit;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.parse.AbstractSemanticAnalyzerHook;
import org.apache.hadoop.hive.ql.parse.HiveSemanticAnalyzerHookContext;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.thrift.ThriftFormatter;
import org.jspecify.annotations.Nullable;

/**
 * Takes each row as Java values on its way into HiveServer2's wire format, which would turn arrays,
 * maps and structs into text. Public only because Hive instantiates it.
 */
public final class RowCapture extends ThriftFormatter {
  private static final ThreadLocal<List<List<@Nullable Object>>> ROWS =
      ThreadLocal.withInitial(ArrayList::new);

  /** Names the formatter after the query is analyzed, since the analyzer sets its own. */
  public static final class Installer extends AbstractSemanticAnalyzerHook {
    @Override
    public void postAnalyze(HiveSemanticAnalyzerHookContext context, List<Task<?>> tasks) {
      context.getConf().set(SerDeUtils.LIST_SINK_OUTPUT_FORMATTER, RowCapture.class.getName());
    }
  }

  /** Hive calls this. */
  public RowCapture() {}

  /** The rows that this thread fetches while the action runs. */
  static List<List<@Nullable Object>> during(Runnable action) {
    try {
      action.run();
      return ROWS.get();
    } finally {
      ROWS.remove();
    }
  }

  @Override
  public Object convert(Object row, ObjectInspector inspector) throws Exception {
    ROWS.get().add(JavaValues.fieldsOf(row, (StructObjectInspector) inspector));
    return super.convert(row, inspector);
  }
}
