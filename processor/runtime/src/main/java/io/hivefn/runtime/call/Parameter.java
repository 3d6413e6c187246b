package io.hivefn.runtime.call;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.site.CallSite;
import io.hivefn.runtime.type.PrimitiveReader;
import io.hivefn.runtime.type.Repeated;
import io.hivefn.runtime.type.Scope;
import io.hivefn.runtime.type.SqlKind;
import io.hivefn.runtime.type.ValueException;
import io.hivefn.runtime.type.ValueReader;
import io.hivefn.runtime.type.ValueType;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ConstantObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * Reads one argument in two steps: {@code fetch} finds out whether it is NULL, and {@code read}
 * converts it. So a row with a NULL costs no conversion and meets no conversion's error.
 */
public final class Parameter<T> extends Slot {
  private final ValueType<T> type;
  private final @Nullable Object defaultValue;
  private final Text borrowed = new Text();

  private boolean omitted;
  private @Nullable Repeated<String> repeated;
  private boolean mayBecomeNull;
  private ValueReader<T> reader = raw -> null;
  private PrimitiveReader primitive =
      new PrimitiveReader(SqlKind.VOID.inspector(), new Scope(new CallSite()));

  Parameter(
      String name, int position, Arity arity, ValueType<T> type, @Nullable Object defaultValue) {
    super(name, position, arity);
    this.type = type;
    this.defaultValue = defaultValue;
  }

  /** Lets the method receive NULL. */
  public Parameter<T> nullable() {
    nullable = true;
    return this;
  }

  public boolean isNullable() {
    return nullable;
  }

  /** The argument's index in a call, from 0. */
  public int position() {
    return position;
  }

  /** What {@code fetch} gives when the argument is omitted. */
  public @Nullable Object defaultValue() {
    return defaultValue;
  }

  @Override
  public ValueType<T> type() {
    return type;
  }

  @Override
  void attach(ObjectInspector[] arguments, Scope scope) {
    omitted = position >= arguments.length;
    ObjectInspector inspector =
        omitted
            ? (defaultValue == null ? SqlKind.VOID : type.kind()).inspector()
            : arguments[position];
    reader = type.reader(inspector, scope);
    boolean isPrimitive = inspector instanceof PrimitiveObjectInspector;
    if (isPrimitive) {
      primitive = new PrimitiveReader(inspector, scope);
    }
    repeated =
        (isPrimitive && inspector instanceof ConstantObjectInspector)
            ? new Repeated<>(primitive::asString)
            : null;
    mayBecomeNull = isPrimitive && primitive.mayBecomeNull(type.kind());
  }

  /** The argument in a form that {@code read} takes, or null if it is NULL. */
  public @Nullable Object fetch(DeferredObject[] row) {
    return omitted ? defaultValue : present(evaluate(row[position]));
  }

  /** The same for an aggregate or a table function. */
  public @Nullable Object fetch(@Nullable Object[] row) {
    return omitted ? defaultValue : present(row[position]);
  }

  private @Nullable Object present(@Nullable Object raw) {
    return mayBecomeNull && raw != null ? primitive.parsed(raw, type.kind()) : raw;
  }

  public T read(Object fetched) {
    T value = readNullable(fetched);
    if (value == null) {
      throw new ValueException(
          place(position) + " became null, and the parameter is not @Nullable");
    }
    return value;
  }

  public @Nullable T readNullable(@Nullable Object fetched) {
    try {
      return reader.readNullable(fetched);
    } catch (ValueException e) {
      throw e.within(place(position));
    }
  }

  public boolean readBoolean(Object fetched) {
    return primitive.asBoolean(fetched);
  }

  public long readLong(Object fetched) {
    return primitive.asLong(fetched);
  }

  public float readFloat(Object fetched) {
    return primitive.asFloat(fetched);
  }

  public double readDouble(Object fetched) {
    return primitive.asDouble(fetched);
  }

  public String readString(Object fetched) {
    return requireNonNull(repeated == null ? primitive.asString(fetched) : repeated.read(fetched));
  }

  /** A copy that the method may change, and that the next row overwrites. */
  public Text readText(Object fetched) {
    return primitive.asText(fetched, borrowed);
  }
}
