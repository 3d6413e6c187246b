package io.hivefn.runtime.table;

import io.hivefn.runtime.call.Result;
import java.util.Collections;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.jspecify.annotations.Nullable;

/** Turns the elements of a table function's stream into rows. */
final class RowWriter {
  private final Result<Object> result;
  private final boolean spreadsFields;
  private final StructObjectInspector inspector;
  private final @Nullable Object[] reusedRow = new Object[1];

  RowWriter(Result<Object> result, boolean spreadsFields) {
    this.result = result;
    this.spreadsFields = spreadsFields;
    this.inspector =
        spreadsFields
            ? (StructObjectInspector) result.inspector()
            : ObjectInspectorFactory.getStandardStructObjectInspector(
                Collections.singletonList("col"), Collections.singletonList(result.inspector()));
  }

  StructObjectInspector inspector() {
    return inspector;
  }

  /** A row that the next one may overwrite. */
  Object write(@Nullable Object element) {
    if (spreadsFields) {
      return spread(result.write(element));
    }
    reusedRow[0] = result.write(element);
    return reusedRow;
  }

  /** A row that can be kept. */
  Object writeCopy(@Nullable Object element) {
    Object written = result.writeCopy(element);
    return spreadsFields ? spread(written) : new Object[] {written};
  }

  private Object spread(@Nullable Object struct) {
    return struct == null ? new Object[inspector.getAllStructFieldRefs().size()] : struct;
  }
}
