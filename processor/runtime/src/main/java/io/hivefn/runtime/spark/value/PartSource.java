package io.hivefn.runtime.spark.value;

import io.hivefn.runtime.core.sql.SqlKind;
import java.time.ZoneId;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.types.DataType;

/** The elements, the keys or the values of what is open, or one of its fields. */
final class PartSource extends SparkSource {
  private final DataType type;
  private final int offset;
  SpecializedGetters holder = new GenericInternalRow(0);

  PartSource(DataType type, ZoneId zone, int offset) {
    super(type, zone);
    this.type = type;
    this.offset = offset;
  }

  @Override
  public boolean isNull(int at) {
    return holder.isNullAt(offset + at);
  }

  @Override
  public long getLong(int at) {
    if (kind == SqlKind.BIGINT || kind == SqlKind.TIMESTAMP || kind == SqlKind.INTERVAL_DAY_TIME) {
      return holder.getLong(offset + at);
    }
    if (kind == SqlKind.BOOLEAN) {
      return holder.getBoolean(offset + at) ? 1 : 0;
    }
    if (kind == SqlKind.TINYINT) {
      return holder.getByte(offset + at);
    }
    return kind == SqlKind.SMALLINT ? holder.getShort(offset + at) : holder.getInt(offset + at);
  }

  @Override
  public double getDouble(int at) {
    if (kind == SqlKind.DOUBLE) {
      return holder.getDouble(offset + at);
    }
    return kind == SqlKind.FLOAT ? holder.getFloat(offset + at) : (double) getLong(at);
  }

  @Override
  Object objectAt(int at) {
    return kind == SqlKind.STRING
        ? holder.getUTF8String(offset + at)
        : holder.get(offset + at, type);
  }
}
