package io.hivefn.runtime.codec;

import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.sql.Distance;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** Any SQL value as plain Java values. As a result, it has the type that the call computed. */
final class ObjectCodec extends Codec<Object> {
  @Override
  public int distanceFrom(SqlType given, Scope scope) {
    return given.contains(SqlKind.OTHER)
        ? Distance.REFUSED
        : given.kind() == SqlKind.VOID ? 0 : Distance.OBJECT;
  }

  @Override
  public ValueReader<Object> reader(ObjectInspector inspector, Scope scope) {
    return codecOf(SqlType.of(inspector)).reader(inspector, scope);
  }

  @Override
  public ColumnReader<Object> columnReader(SqlType given, Scope scope) {
    return codecOf(given).columnReader(given, scope);
  }

  @SuppressWarnings("unchecked") // Whatever it reads is an Object.
  private Codec<Object> codecOf(SqlType type) {
    switch (type.kind()) {
      case ARRAY:
        return (Codec<Object>) (Codec<?>) Codecs.list(this);
      case MAP:
        return (Codec<Object>) (Codec<?>) Codecs.map(this, this);
      case STRUCT:
        return new ConvertedCodec<>(
            StructCodec.ofList(type, any -> this), fields -> byName(type.fieldNames, fields), null);
      default:
        return (Codec<Object>) Leaves.codecOf(type.kind());
    }
  }

  private static Map<String, @Nullable Object> byName(List<String> names, List<Object> fields) {
    Map<String, @Nullable Object> struct = new LinkedHashMap<>();
    for (int i = 0; i < names.size(); i++) {
      struct.put(names.get(i), fields.get(i));
    }
    return struct;
  }

  @Override
  public ValueWriter<Object> writer(Scope scope) {
    return ComputedResults.codecOf(scope.computedType(), scope).writer(scope);
  }

  @Override
  public ColumnWriter<Object> columnWriter(Scope scope) {
    return ComputedResults.codecOf(scope.computedType(), scope).columnWriter(scope);
  }

  @Override
  public Packer<Object> packer(Scope scope, String place) {
    return new ObjectPacker(scope, place);
  }

  @Override
  public SqlKind kind() {
    return SqlKind.VOID;
  }

  @Override
  public String toString() {
    return "any";
  }
}
