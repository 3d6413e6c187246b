package io.hivefn.runtime.hive.vector;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.core.call.EngineFailure;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.hive.fault.VectorExpressions;
import io.hivefn.runtime.hive.row.Inspectors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import org.apache.hadoop.hive.ql.exec.vector.VectorExpressionDescriptor.InputExpressionType;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/** The columns and constants of one native call, once a task has it. */
final class NativeArguments {
  final List<SqlType> types;
  final List<ColumnSource> sources = new ArrayList<>();

  /** The same sources, with null in the place of a column. */
  final List<@Nullable Source> constants = new ArrayList<>();

  /** Negative in the place of a constant. */
  private final int[] columns;

  private final List<VectorExpression> computed = new ArrayList<>();

  /** Each argument is a column's number or a constant. */
  NativeArguments(
      Shape shape,
      @Nullable Object[] arguments,
      TypeInfo[] typeInfos,
      VectorExpression @Nullable [] children) {
    types =
        Arrays.stream(typeInfos)
            .map(TypeInfoUtils::getStandardWritableObjectInspectorFromTypeInfo)
            .map(Inspectors::typeOf)
            .collect(toList());
    columns = new int[types.size()];
    for (int i = 0; i < columns.length; i++) {
      ColumnSource source = new ColumnSource(types.get(i));
      boolean isColumn = shape.operands.get(i) == InputExpressionType.COLUMN;
      columns[i] = isColumn ? (Integer) requireNonNull(arguments[i]) : -1;
      if (!isColumn) { // In a vector, so that the loop meets the same class as for a column.
        source.load(Vectors.repeating(arguments[i], typeInfos[i]));
      }
      sources.add(source);
      constants.add(isColumn ? null : source);
    }
    for (VectorExpression child : children == null ? new VectorExpression[0] : children) {
      OptionalInt stored = VectorExpressions.convertedColumnOf(child);
      // If Hive converts the scaled longs first, a query that adds two decimals takes a tenth
      // longer.
      if (stored.isPresent()) {
        Arrays.setAll(
            columns,
            i -> columns[i] == child.getOutputColumnNum() ? stored.getAsInt() : columns[i]);
      } else {
        computed.add(child);
      }
    }
  }

  /** Evaluates those that are expressions, and tells whether each has one value for the batch. */
  boolean load(VectorizedRowBatch batch) {
    for (VectorExpression child : computed) {
      try {
        child.evaluate(batch);
      } catch (Exception e) {
        throw new EngineFailure(e);
      }
    }
    boolean allRepeat = true;
    for (int i = 0; i < columns.length; i++) {
      if (columns[i] >= 0) {
        sources.get(i).load(batch.cols[columns[i]]);
        allRepeat &= batch.cols[columns[i]].isRepeating;
      }
    }
    return allRepeat;
  }
}
