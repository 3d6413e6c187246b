package io.hivefn.runtime.codec;

import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** A method's type variable, which takes its SQL type from the call. */
public final class VariableCodec extends Codec<SqlValue> {
  /** Behind an exact match, ahead of any conversion. */
  private static final int DISTANCE = 1;

  private final String name;

  VariableCodec(String name) {
    this.name = name;
  }

  @Override
  public int distanceFrom(SqlType given, Scope scope) {
    if (given.contains(SqlKind.OTHER) || !scope.widen(name, given)) {
      return SqlKind.REFUSED;
    }
    return given.kind() == SqlKind.VOID ? 0 : DISTANCE;
  }

  @Override
  public ValueReader<SqlValue> reader(ObjectInspector inspector, Scope scope) {
    return valuesOf(scope.typeOf(name)).reader(inspector, scope);
  }

  @Override
  public ValueWriter<SqlValue> writer(Scope scope) {
    return valuesOf(scope.typeOf(name)).writer(scope);
  }

  /** Any SQL type, with its values as {@link SqlValue}s. */
  public static Codec<SqlValue> valuesOf(SqlType type) {
    return wrapped(plainType(type));
  }

  @SuppressWarnings("unchecked") // A value is only written as the type that it was read as.
  private static <U> Codec<SqlValue> wrapped(Codec<U> plain) {
    return new WrapperCodec<>(plain, SqlValue::new, value -> (U) value.plain());
  }

  private static Codec<?> plainType(SqlType type) {
    switch (type.kind()) {
      case BOOLEAN:
        return Codecs.BOOLEAN;
      case TINYINT:
        return Codecs.BYTE;
      case SMALLINT:
        return Codecs.SHORT;
      case INT:
        return Codecs.INT;
      case BIGINT:
        return Codecs.LONG;
      case FLOAT:
        return Codecs.FLOAT;
      case DOUBLE:
        return Codecs.DOUBLE;
      case BINARY:
        return Codecs.BINARY;
      case DATE:
        return Codecs.DATE;
      case TIMESTAMP:
        return TemporalCodec.MOMENT;
      case DECIMAL:
        return new DecimalCodec(type.precision, type.scale, RoundingMode.UNNECESSARY);
      case ARRAY:
        return Codecs.list(valuesOf(type.parts.get(0)));
      case MAP:
        return Codecs.map(valuesOf(type.parts.get(0)), valuesOf(type.parts.get(1)));
      case STRUCT:
        return structOf(type);
      default:
        return new TextCodec(false); // Also for the untyped NULL, which no table column can be.
    }
  }

  @SuppressWarnings("unchecked") // Every field's reader gives a SqlValue.
  private static Codec<List<SqlValue>> structOf(SqlType type) {
    List<Field<List<SqlValue>, ?>> fields = new ArrayList<>();
    for (int i = 0; i < type.parts.size(); i++) {
      int index = i;
      fields.add(
          Field.of(
              type.fieldNames.get(i), valuesOf(type.parts.get(i)), struct -> struct.get(index)));
    }
    return new StructCodec<>(List.class, values -> (List<SqlValue>) (List<?>) values.all(), fields);
  }

  @Override
  public Packer<SqlValue> packer(Scope scope, String place) {
    return valuesOf(scope.typeOf(name)).packer(scope, place);
  }

  @Override
  public SqlKind kind() {
    return SqlKind.VOID;
  }

  @Override
  public String toString() {
    return name;
  }
}
