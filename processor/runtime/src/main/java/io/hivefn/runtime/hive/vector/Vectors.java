package io.hivefn.runtime.hive.vector;

import java.math.BigDecimal;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedBatchUtil;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** Hive's column vectors, whatever they hold. */
final class Vectors {
  private Vectors() {}

  /** An array's elements, a map's keys and values, or a struct's fields. */
  static ColumnVector[] partsOf(ColumnVector vector) {
    if (vector instanceof ListColumnVector) {
      return new ColumnVector[] {((ListColumnVector) vector).child};
    }
    if (vector instanceof MapColumnVector) {
      return new ColumnVector[] {
        ((MapColumnVector) vector).keys, ((MapColumnVector) vector).values
      };
    }
    return vector instanceof StructColumnVector
        ? ((StructColumnVector) vector).fields
        : new ColumnVector[0];
  }

  /** A vector that repeats a constant, which is in the form that Hive's vectorizer gives it. */
  static ColumnVector repeating(@Nullable Object constant, TypeInfo type) {
    ColumnVector vector = VectorizedBatchUtil.createColumnVector(type);
    ColumnSink sink = new ColumnSink();
    sink.start(vector);
    if (constant == null) {
      sink.setNull(0);
    } else if (vector instanceof TimestampColumnVector) {
      ((TimestampColumnVector) vector).set(0, (java.sql.Timestamp) constant);
    } else if (vector instanceof DecimalColumnVector) {
      sink.setValue(0, new BigDecimal(constant.toString()));
    } else if (vector instanceof DoubleColumnVector) {
      sink.setDouble(0, ((Number) constant).doubleValue());
    } else if (constant instanceof byte[]) {
      sink.setBytes(0, (byte[]) constant);
    } else {
      sink.setLong(
          0,
          constant instanceof Number
              ? ((Number) constant).longValue()
              : constant.equals(true) ? 1 : 0);
    }
    vector.isRepeating = true;
    return vector;
  }
}
