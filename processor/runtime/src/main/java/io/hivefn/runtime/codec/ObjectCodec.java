package io.hivefn.runtime.codec;

import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.sql.Distance;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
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
  @SuppressWarnings("unchecked") // Whatever it gives is an Object.
  public ValueReader<Object> reader(ObjectInspector inspector, Scope scope) {
    SqlType type = SqlType.of(inspector);
    return type.kind() == SqlKind.STRUCT
        ? fieldsByName((StructObjectInspector) inspector, scope)
        : (ValueReader<Object>) codecOf(type).reader(inspector, scope);
  }

  private Codec<?> codecOf(SqlType type) {
    switch (type.kind()) {
      case ARRAY:
        return Codecs.list(this);
      case MAP:
        return Codecs.map(this, this);
      default:
        return Leaves.codecOf(type.kind());
    }
  }

  private ValueReader<Object> fieldsByName(StructObjectInspector struct, Scope scope) {
    List<? extends StructField> fields = struct.getAllStructFieldRefs();
    List<ValueReader<Object>> readers =
        fields.stream()
            .map(field -> reader(field.getFieldObjectInspector(), scope))
            .collect(toList());
    return raw -> {
      Map<String, @Nullable Object> values = new LinkedHashMap<>();
      for (int i = 0; i < fields.size(); i++) {
        values.put(
            fields.get(i).getFieldName(),
            readers.get(i).readNullable(struct.getStructFieldData(raw, fields.get(i))));
      }
      return values;
    };
  }

  @Override
  public ValueWriter<Object> writer(Scope scope) {
    return ComputedResults.codecOf(scope.computedType()).writer(scope);
  }

  @Override
  public Packer<Object> packer(Scope scope, String place) {
    return new ObjectPacker(scope, place);
  }

  @Override
  public boolean holdsContainer() {
    return true;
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
