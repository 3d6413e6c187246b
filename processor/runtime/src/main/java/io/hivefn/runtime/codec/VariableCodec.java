package io.hivefn.runtime.codec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.sql.Distance;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.math.RoundingMode;
import java.util.function.UnaryOperator;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.Text;

/** A method's type variable, which takes its SQL type from the call. */
public final class VariableCodec extends Codec<SqlValue> {
  private final String name;

  VariableCodec(String name) {
    this.name = name;
  }

  @Override
  public int distanceFrom(SqlType given, Scope scope) {
    if (given.contains(SqlKind.OTHER) || !scope.widen(name, given)) {
      return Distance.REFUSED;
    }
    return given.kind() == SqlKind.VOID ? 0 : Distance.TYPE_VARIABLE;
  }

  @Override
  public ValueReader<SqlValue> reader(ObjectInspector inspector, Scope scope) {
    return valuesOf(scope.typeOf(name)).reader(inspector, scope);
  }

  @Override
  public ValueWriter<SqlValue> writer(Scope scope) {
    return valuesOf(scope.typeOf(name)).writer(scope);
  }

  @Override
  public ColumnReader<SqlValue> columnReader(SqlType given, Scope scope) {
    return valuesOf(scope.typeOf(name)).columnReader(given, scope);
  }

  @Override
  public ColumnWriter<SqlValue> columnWriter(Scope scope) {
    return valuesOf(scope.typeOf(name)).columnWriter(scope);
  }

  @Override
  public boolean isImmutable() {
    return true;
  }

  /** Any SQL type, with its values as {@link SqlValue}s. */
  public static Codec<SqlValue> valuesOf(SqlType type) {
    return wrapped(plainType(type));
  }

  @SuppressWarnings("unchecked") // A value is only written as the type that it was read as.
  private static <U> Codec<SqlValue> wrapped(Codec<U> plain) {
    return new WrapperCodec<SqlValue, U>(plain, SqlValue::new, value -> (U) value.plain()) {
      @Override
      public ColumnReader<SqlValue> columnReader(SqlType given, Scope scope) {
        return new SqlValueColumn(plain.columnReader(given, scope));
      }
    };
  }

  /**
   * Reads keys that are equal for equal SQL values. Arrays and plain classes have no useful equals.
   */
  public static ValueReader<?> keys(ObjectInspector inspector, Scope scope) {
    SqlType type = SqlType.of(inspector);
    ValueReader<?> keys =
        type.kind() == SqlKind.STRING
            ? new Repeated<>(byteForChar(inspector, scope))
            : valuesOf(type).reader(inspector, scope);
    return ConstantReader.around(keys, inspector, UnaryOperator.identity());
  }

  /** A String hashes and compares faster than a Text, and in this form loses no byte. */
  private static ValueReader<String> byteForChar(ObjectInspector inspector, Scope scope) {
    ValueReader<Text> converted = Codecs.TEXT.borrowingReader(inspector, scope);
    return raw -> {
      Text text = raw instanceof Text ? (Text) raw : converted.read(raw);
      return text == null ? null : new String(text.getBytes(), 0, text.getLength(), ISO_8859_1);
    };
  }

  private static Codec<?> plainType(SqlType type) {
    switch (type.kind()) {
      case VOID:
      case STRING:
        return new TextCodec(false);
      case TIMESTAMP:
        return MomentCodec.INSTANCE;
      case DECIMAL:
        return new DecimalCodec(type.precision, type.scale, RoundingMode.UNNECESSARY);
      case ARRAY:
        return Codecs.list(valuesOf(type.parts.get(0)));
      case MAP:
        return Codecs.map(valuesOf(type.parts.get(0)), valuesOf(type.parts.get(1)));
      case STRUCT:
        return StructCodec.ofList(type, VariableCodec::valuesOf);
      default:
        return Leaves.codecOf(type.kind());
    }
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
