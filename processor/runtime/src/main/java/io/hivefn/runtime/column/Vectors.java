package io.hivefn.runtime.column;

import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.math.BigDecimal;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DecimalColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.DoubleColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.ListColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.MapColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.StructColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.TimestampColumnVector;
import org.jspecify.annotations.Nullable;

/** Hive's column vectors, whatever they hold. */
public final class Vectors {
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
  public static ColumnVector repeating(@Nullable Object constant, SqlKind kind) {
    ColumnVector vector = holding(constant, kind);
    vector.isRepeating = true;
    vector.noNulls = constant != null;
    vector.isNull[0] = constant == null;
    return vector;
  }

  private static ColumnVector holding(@Nullable Object constant, SqlKind kind) {
    switch (kind) {
      case FLOAT:
      case DOUBLE:
        DoubleColumnVector doubles = new DoubleColumnVector(1);
        doubles.vector[0] = constant == null ? 0 : ((Number) constant).doubleValue();
        return doubles;
      case STRING:
      case BINARY:
        BytesColumnVector texts = new BytesColumnVector(1);
        byte[] bytes = constant == null ? new byte[0] : (byte[]) constant;
        texts.setRef(0, bytes, 0, bytes.length);
        return texts;
      case DECIMAL:
        DecimalColumnVector decimals = new DecimalColumnVector(1, SqlType.MAX_PRECISION, 0);
        decimals.vector[0].set(
            HiveDecimal.create(new BigDecimal(String.valueOf(constant == null ? 0 : constant))));
        return decimals;
      case TIMESTAMP:
        TimestampColumnVector times = new TimestampColumnVector(1);
        times.set(0, (java.sql.Timestamp) constant);
        return times;
      default:
        LongColumnVector longs = new LongColumnVector(1);
        longs.vector[0] =
            constant instanceof Number
                ? ((Number) constant).longValue()
                : Boolean.TRUE.equals(constant) ? 1 : 0;
        return longs;
    }
  }
}
