package io.hivefn.runtime.codec;

import io.hivefn.runtime.sql.SqlKind;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import org.apache.hadoop.hive.common.type.TimestampTZ;
import org.apache.hadoop.hive.serde2.io.TimestampLocalTZWritable;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/** The timestamp with local time zone of Hive 3 and later. No other engine loads this class. */
final class HiveInstants {
  private HiveInstants() {}

  static Instant read(Object raw, PrimitiveObjectInspector inspector) {
    TimestampTZ time =
        (TimestampTZ) (raw instanceof TimestampTZ ? raw : inspector.getPrimitiveJavaObject(raw));
    return Instant.ofEpochSecond(time.getEpochSecond(), time.getNanos());
  }

  static ValueWriter<Instant> writer(ZoneId zone) {
    return ValueWriter.of(
        PrimitiveObjectInspectorFactory.getPrimitiveWritableObjectInspector(
            TypeInfoFactory.getTimestampTZTypeInfo(zone)),
        instant -> {
          ZonedDateTime time = instant.atZone(zone);
          DateCodec.requireWritableYear(time.getYear(), SqlKind.TIMESTAMP);
          return new TimestampLocalTZWritable(new TimestampTZ(time));
        });
  }
}
