package io.hivefn.runtime.vector;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.call.BatchInputs;
import io.hivefn.runtime.call.CallSite;
import io.hivefn.runtime.call.Declaration;
import io.hivefn.runtime.codec.Codec;
import io.hivefn.runtime.codec.RawValues;
import io.hivefn.runtime.codec.Scope;
import io.hivefn.runtime.codec.SqlValue;
import io.hivefn.runtime.codec.ValueWriter;
import io.hivefn.runtime.codec.VariableCodec;
import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.Vectors;
import io.hivefn.runtime.engine.VectorExpressions;
import io.hivefn.runtime.sql.SqlType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.exec.vector.expressions.VectorExpression;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.jspecify.annotations.Nullable;

/** The columns and constants of one native call, once a task has it. */
final class NativeArguments implements BatchInputs.Source {
  private final TypeInfo[] types;
  private final int[] columns;
  private final List<VectorExpression> computed = new ArrayList<>();

  /** Null in the place of a column. */
  private final @Nullable ColumnVector[] constants;

  /** Each argument is a column's number or a constant. */
  NativeArguments(
      Shape shape,
      @Nullable Object[] arguments,
      TypeInfo[] types,
      VectorExpression @Nullable [] children) {
    this.types = types;
    columns = new int[types.length];
    constants = new ColumnVector[types.length];
    for (int i = 0; i < types.length; i++) {
      if (shape.operands.get(i) == Operand.COLUMN) {
        columns[i] = (Integer) requireNonNull(arguments[i]);
      } else {
        constants[i] = Vectors.repeating(arguments[i], typeOf(i).kind());
      }
    }
    for (VectorExpression child : children == null ? new VectorExpression[0] : children) {
      OptionalInt stored = VectorExpressions.convertedColumnOf(child);
      // Scaled longs are quicker to read than what they would be turned into.
      if (stored.isPresent()) {
        Arrays.setAll(
            columns,
            i ->
                columns[i] == VectorExpressions.outputColumnOf(child)
                    ? stored.getAsInt()
                    : columns[i]);
      } else {
        computed.add(child);
      }
    }
  }

  /** Evaluates the arguments that are expressions. */
  void compute(VectorizedRowBatch batch) throws HiveException {
    for (VectorExpression child : computed) {
      child.evaluate(batch);
    }
  }

  private SqlType typeOf(int index) {
    return SqlType.of(TypeInfoUtils.getStandardWritableObjectInspectorFromTypeInfo(types[index]));
  }

  @Override
  public ColumnVector vectorOf(int argument, VectorizedRowBatch batch) {
    ColumnVector constant = constants[argument];
    return constant != null ? constant : batch.cols[columns[argument]];
  }

  /**
   * As the planner saw the arguments, so that a call site learns their types and the options'
   * values.
   */
  ObjectInspector[] asPlanned(Declaration function, Scope scope) {
    ObjectInspector[] inspectors = CallSite.inspectorsOf(types);
    for (int i = 0; i < types.length; i++) {
      ColumnVector constant = constants[i];
      if (constant != null && mayBeOption(function, i)) {
        Codec<SqlValue> codec = VariableCodec.valuesOf(typeOf(i));
        ColumnReader<SqlValue> reader = codec.columnReader(typeOf(i), scope);
        reader.load(constant);
        ValueWriter<SqlValue> writer = codec.writer(scope);
        inspectors[i] =
            ObjectInspectorUtils.getConstantObjectInspector(
                writer.inspector(), writer.write(reader.getNullable(0)));
      }
    }
    return inspectors;
  }

  private static boolean mayBeOption(Declaration function, int index) {
    return function.overloads().stream().anyMatch(overload -> overload.signature().isOption(index));
  }

  /** As {@link RawValues} hands them to row mode's readers. */
  ObjectInspector[] asRaw(Scope scope) {
    return IntStream.range(0, types.length)
        .mapToObj(i -> RawValues.inspectorOf(typeOf(i), scope))
        .toArray(ObjectInspector[]::new);
  }
}
