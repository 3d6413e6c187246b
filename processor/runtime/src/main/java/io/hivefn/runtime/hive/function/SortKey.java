package io.hivefn.runtime.hive.function;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.plan.ptf.PTFExpressionDef;
import org.apache.hadoop.hive.ql.plan.ptf.WindowFrameDef;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.jspecify.annotations.Nullable;

/** The ORDER BY values of one row of a window. */
final class SortKey {
  private final List<? extends PTFExpressionDef> order;
  private final List<@Nullable Object> values = new ArrayList<>();
  private final List<ObjectInspector> inspectors = new ArrayList<>();

  SortKey(WindowFrameDef frame, Object row) throws HiveException {
    order = frame.getOrderDef().getExpressions();
    for (PTFExpressionDef expression : order) {
      inspectors.add(ObjectInspectorUtils.getStandardObjectInspector(expression.getOI()));
      values.add(
          ObjectInspectorUtils.copyToStandardObject(
              expression.getExprEvaluator().evaluate(row), expression.getOI()));
    }
  }

  /** Whether a row is a peer: one that sorts the same. */
  boolean matches(Object row) throws HiveException {
    for (int i = 0; i < values.size(); i++) {

      Object value = order.get(i).getExprEvaluator().evaluate(row);
      if (ObjectInspectorUtils.compare(
              values.get(i), inspectors.get(i), value, order.get(i).getOI())
          != 0) {
        return false;
      }
    }
    return true;
  }
}
