package io.hivefn.runtime.type;

import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;

/** A method's type variable, which takes its SQL type from the call. */
final class VariableType extends ValueType<SqlValue> {
  /** Behind an exact match, ahead of any conversion. */
  private static final int DISTANCE = 1;

  private final String name;

  VariableType(String name) {
    this.name = name;
  }

  @Override
  public int distanceFrom(SqlType given, Scope scope) {
    if (given.contains(SqlKind.OTHER) || !scope.widen(name, given)) {
      return REFUSED;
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
  static ValueType<SqlValue> valuesOf(SqlType type) {
    return wrapped(plainType(type));
  }

  @SuppressWarnings("unchecked") // A value is only written as the type that it was read as.
  private static <U> ValueType<SqlValue> wrapped(ValueType<U> plain) {
    return new WrapperType<>(plain, SqlValue::new, value -> (U) value.plain());
  }

  private static ValueType<?> plainType(SqlType type) {
    switch (type.kind()) {
      case BOOLEAN:
        return Types.BOOLEAN;
      case TINYINT:
        return Types.BYTE;
      case SMALLINT:
        return Types.SHORT;
      case INT:
        return Types.INT;
      case BIGINT:
        return Types.LONG;
      case FLOAT:
        return Types.FLOAT;
      case DOUBLE:
        return Types.DOUBLE;
      case BINARY:
        return Types.BINARY;
      case DATE:
        return Types.DATE;
      case TIMESTAMP:
        return Temporals.momentType();
      case DECIMAL:
        return Decimals.type(type.precision, type.scale, RoundingMode.UNNECESSARY);
      case ARRAY:
        return Types.list(valuesOf(type.parts.get(0)));
      case MAP:
        return Types.map(valuesOf(type.parts.get(0)), valuesOf(type.parts.get(1)));
      case STRUCT:
        return structOf(type);
      default:
        return Types.STRING_BYTES; // Also for the untyped NULL, which no table column can be.
    }
  }

  @SuppressWarnings("unchecked") // Every field's reader gives a SqlValue.
  private static ValueType<List<SqlValue>> structOf(SqlType type) {
    List<Field<List<SqlValue>, ?>> fields = new ArrayList<>();
    for (int i = 0; i < type.parts.size(); i++) {
      int index = i;
      fields.add(
          Field.of(
              type.fieldNames.get(i), valuesOf(type.parts.get(i)), struct -> struct.get(index)));
    }
    return new StructType<>(List.class, values -> (List<SqlValue>) (List<?>) values.all(), fields);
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
