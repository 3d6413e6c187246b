package io.hivefn.runtime.hive.row;

import io.hivefn.runtime.Crossing;
import java.util.List;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.lazy.LazySimpleSerDe;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils.ObjectInspectorCopyOption;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;

/** The forms in which Hive holds one and the same value. */
enum Form {
  WRITABLE,
  JAVA,
  LAZY,
  LAZY_BINARY;

  /** A value with a standard inspector, in this form. */
  Crossing.Row of(Crossing.Row value) throws SerDeException {
    return switch (this) {
      case WRITABLE -> value;
      case JAVA ->
          new Crossing.Row(
              ObjectInspectorUtils.copyToStandardObject(
                  value.data(), value.inspector(), ObjectInspectorCopyOption.JAVA),
              ObjectInspectorUtils.getStandardObjectInspector(
                  value.inspector(), ObjectInspectorCopyOption.JAVA));
      case LAZY -> stored(value, new LazySimpleSerDe());
      case LAZY_BINARY -> stored(value, new LazyBinarySerDe());
    };
  }

  private static Crossing.Row stored(Crossing.Row value, AbstractSerDe serDe)
      throws SerDeException {
    Properties table = new Properties();
    table.setProperty("columns", "c");
    table.setProperty("columns.types", value.inspector().getTypeName());
    serDe.initialize(new Configuration(false), table, null);
    ObjectInspector row =
        ObjectInspectorFactory.getStandardStructObjectInspector(
            List.of("c"), List.of(value.inspector()));
    Object read = serDe.deserialize(serDe.serialize(new Object[] {value.data()}, row));
    StructObjectInspector struct = (StructObjectInspector) serDe.getObjectInspector();
    StructField column = struct.getStructFieldRef("c");
    return new Crossing.Row(
        struct.getStructFieldData(read, column), column.getFieldObjectInspector());
  }
}
