package io.hivefn.runtime.codec;

import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.sql.SqlType;
import org.apache.hadoop.hive.common.type.HiveChar;
import org.apache.hadoop.hive.common.type.HiveVarchar;
import org.apache.hadoop.hive.serde2.io.HiveCharWritable;
import org.apache.hadoop.hive.serde2.io.HiveVarcharWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;

/** A char or a varchar that is written. Hive's own classes would cut a long value in silence. */
final class BoundedStringCodec extends ForwardingCodec<String, String> {
  private final SqlType type;

  BoundedStringCodec(SqlType type) {
    super(Codecs.STRING);
    this.type = type;
  }

  @Override
  public ValueWriter<String> writer(Scope scope) {
    int length = type.precision;
    boolean padded = type.toString().startsWith("char");
    return ValueWriter.of(
        PrimitiveObjectInspectorFactory.getPrimitiveWritableObjectInspector(
            TypeInfoFactory.getPrimitiveTypeInfo(type.toString())),
        text -> {
          if (text.codePointCount(0, text.length()) > length) {
            throw new ValueException("the text is too long for " + type);
          }
          return padded
              ? new HiveCharWritable(new HiveChar(text, length))
              : new HiveVarcharWritable(new HiveVarchar(text, length));
        });
  }

  @Override
  public ValueReader<String> reader(ObjectInspector inspector, Scope scope) {
    return underlying.reader(inspector, scope);
  }

  @Override
  public Packer<String> packer(Scope scope, String place) {
    return underlying.packer(scope, place);
  }
}
