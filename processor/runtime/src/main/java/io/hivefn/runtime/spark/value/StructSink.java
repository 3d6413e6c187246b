package io.hivefn.runtime.spark.value;

import io.hivefn.runtime.core.sql.Sink;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import java.time.ZoneId;
import java.util.Arrays;
import org.apache.spark.sql.catalyst.expressions.SpecificInternalRow;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * A struct that each result overwrites, as generated code expects of any row. With a new one of
 * boxes, a query that makes structs of two longs takes 1.5 times as long.
 */
final class StructSink extends SparkSink {
  private final SpecificInternalRow row;
  private final FieldOfRow[] fields;

  StructSink(SqlType type, ZoneId zone) {
    super(type, zone);
    row = new SpecificInternalRow((StructType) SparkTypes.of(type));
    fields = new FieldOfRow[type.parts().size()];
    Arrays.setAll(fields, i -> new FieldOfRow(type.parts().get(i), zone, row, i));
  }

  @Override
  public int open(int at, int size) {
    put(at, row);
    return 0;
  }

  @Override
  public Sink part(int index) {
    return fields[index];
  }

  private static final class FieldOfRow extends SparkSink {
    private final SpecificInternalRow row;
    private final int index;

    FieldOfRow(SqlType type, ZoneId zone, SpecificInternalRow row, int index) {
      super(type, zone);
      this.row = row;
      this.index = index;
    }

    @Override
    void put(int at, @Nullable Object value) {
      row.update(index, value);
    }

    @Override
    public void setLong(int at, long value) {
      if (kind == SqlKind.BIGINT) {
        row.setLong(index, value);
      } else {
        super.setLong(at, value);
      }
    }

    @Override
    public void setDouble(int at, double value) {
      if (kind == SqlKind.DOUBLE) {
        row.setDouble(index, value);
      } else {
        super.setDouble(at, value);
      }
    }
  }
}
