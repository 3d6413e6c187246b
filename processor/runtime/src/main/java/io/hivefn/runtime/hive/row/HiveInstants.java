package io.hivefn.runtime.hive.row;

import io.hivefn.runtime.core.codec.TimeCodecs;
import io.hivefn.runtime.core.sql.SqlKind;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import org.apache.hadoop.hive.common.type.TimestampTZ;
import org.apache.hadoop.hive.serde2.io.TimestampLocalTZWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/** The timestamp with local time zone of Hive 3 and later. No other engine loads this class. */
final class HiveInstants {
  private HiveInstants() {}

  static Instant read(Object raw, PrimitiveObjectInspector inspector) {
    TimestampTZ time = RowSource.asJava(TimestampTZ.class, raw, inspector);
    return Instant.ofEpochSecond(time.getEpochSecond(), time.getNanos());
  }

  static ObjectInspector inspector(ZoneId zone) {
    return PrimitiveObjectInspectorFactory.getPrimitiveWritableObjectInspector(
        TypeInfoFactory.getTimestampTZTypeInfo(zone));
  }

  static Object write(Instant instant, ZoneId zone) {
    ZonedDateTime time = instant.atZone(zone);
    return new TimestampLocalTZWritable(
        new TimestampTZ(TimeCodecs.inWritableYear(time, time.getYear(), SqlKind.TIMESTAMP)));
  }
}
