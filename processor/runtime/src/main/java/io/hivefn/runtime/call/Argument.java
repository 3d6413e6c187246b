package io.hivefn.runtime.call;

import io.hivefn.runtime.codec.Codec;
import io.hivefn.runtime.codec.PrimitiveReader;
import io.hivefn.runtime.codec.Scope;
import io.hivefn.runtime.codec.ValueReader;
import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.sql.SqlKind;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.jspecify.annotations.Nullable;

/**
 * Reads one argument in two steps: {@code fetch} finds out whether it is NULL, and {@code read}
 * converts it. So a row with a NULL costs no conversion and meets no conversion's error.
 */
public final class Argument<T> {
  private final Parameter parameter;
  private final int index;
  private final boolean omitted;
  private final ValueReader<T> reader;
  private final PrimitiveReader primitive;
  private final boolean mayBecomeNull;

  @SuppressWarnings("unchecked") // Generated code names the type of the parameter's codec.
  Argument(
      Parameter parameter, int index, @Nullable ObjectInspector given, boolean kept, Scope scope) {
    this.parameter = parameter;
    this.index = index;
    omitted = given == null;
    Codec<T> codec = (Codec<T>) parameter.codec;
    ObjectInspector inspector =
        given != null
            ? given
            : (parameter.defaultValue() == null ? SqlKind.VOID : codec.kind()).inspector();
    reader = kept ? codec.reader(inspector, scope) : codec.borrowingReader(inspector, scope);
    primitive =
        new PrimitiveReader(
            inspector instanceof PrimitiveObjectInspector ? inspector : SqlKind.VOID.inspector(),
            scope);
    mayBecomeNull = primitive.mayBecomeNull(codec.kind());
  }

  /** The argument in a form that {@code read} takes, or null if it is NULL. */
  public @Nullable Object fetch(DeferredObject[] row) {
    if (omitted) {
      return parameter.defaultValue();
    }
    Object raw;
    try {
      raw = row[index].get();
    } catch (HiveException | RuntimeException e) {
      throw new EngineFailure(e); // What an argument throws is not this function's failure.
    }
    return present(raw);
  }

  /** The same for an aggregate or a table function. */
  public @Nullable Object fetch(@Nullable Object[] row) {
    return omitted ? parameter.defaultValue() : present(row[index]);
  }

  private @Nullable Object present(@Nullable Object raw) {
    return mayBecomeNull && raw != null ? primitive.parsed(raw, parameter.codec.kind()) : raw;
  }

  public T read(Object fetched) {
    T value = readNullable(fetched);
    if (value == null) {
      throw new ValueException(
          parameter.place(index) + " became null, and the parameter is not @Nullable");
    }
    return value;
  }

  public @Nullable T readNullable(@Nullable Object fetched) {
    try {
      return fetched == null ? null : reader.read(fetched);
    } catch (ValueException e) {
      throw e.within(parameter.place(index));
    }
  }

  /** The same as {@link #read} for a Java primitive that no loader makes, without a box. */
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

  /** A reader of the same argument in a batch, still to be connected. */
  @SuppressWarnings({"unchecked", "NullAway"}) // A nullable parameter's loader may give null.
  public ColumnReader<T> columnReader() {
    return ((Codec<T>) parameter.codec)
        .columnReader(parameter.isNullable() ? this::readNullable : this::read);
  }
}
