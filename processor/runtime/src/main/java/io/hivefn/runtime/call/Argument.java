package io.hivefn.runtime.call;

import io.hivefn.runtime.codec.Codec;
import io.hivefn.runtime.codec.Codecs;
import io.hivefn.runtime.codec.ConstantReader;
import io.hivefn.runtime.codec.PrimitiveReader;
import io.hivefn.runtime.codec.Scope;
import io.hivefn.runtime.codec.ValueReader;
import io.hivefn.runtime.codec.VariableCodec;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.prepared.PreparedCodec;
import io.hivefn.runtime.sql.SqlKind;
import java.util.Arrays;
import java.util.function.Supplier;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.io.LongWritable;
import org.jspecify.annotations.Nullable;

/**
 * Reads one argument in two steps: {@code fetch} finds out whether it is NULL, and {@code read}
 * converts it. So a row with a NULL costs no conversion and meets no conversion's error.
 */
public final class Argument<T> implements Input<T> {
  private final Parameter parameter;
  private final int index;
  private final boolean omitted;
  private final ObjectInspector inspector;
  private final Scope scope;
  private final ValueReader<T> reader;
  private final PrimitiveReader primitive;
  private final boolean mayBecomeNull;
  private final boolean needsFitting;
  private final SqlKind kind;
  private final boolean isLong;

  /** Whether fetching is no more than taking it from the row. */
  private final boolean isPlain;

  private final @Nullable LoaderArguments further;
  private @Nullable ValueReader<?> keys;

  /** The inspector is null for an omitted argument. */
  @SuppressWarnings("unchecked") // Generated code names the type of the parameter's codec.
  Argument(
      Parameter parameter,
      int index,
      @Nullable ObjectInspector given,
      @Nullable LoaderArguments further,
      boolean kept,
      Scope scope) {
    this.parameter = parameter;
    this.index = index;
    this.further = further;

    this.scope = scope;
    omitted = given == null;
    Codec<T> codec = (Codec<T>) parameter.codec;
    inspector = given != null ? given : parameter.inspectorOfDefault();
    if (further != null) {
      reader = ((PreparedCodec<T, ?>) codec).reader(inspector, scope, further);
    } else {
      ValueReader<T> plain =
          kept ? codec.reader(inspector, scope) : codec.borrowingReader(inspector, scope);
      reader =
          omitted
              ? ConstantReader.of(plain, parameter.defaultValue(), codec.copier())
              : ConstantReader.around(plain, inspector, codec.copier());
    }
    primitive =
        new PrimitiveReader(
            inspector instanceof PrimitiveObjectInspector ? inspector : SqlKind.VOID.inspector(),
            scope);
    mayBecomeNull = primitive.mayBecomeNull(codec.kind());
    needsFitting = primitive.needsFitting(codec.kind());
    kind = codec.kind();
    isLong = codec.equals(Codecs.LONG);
    isPlain = !omitted && !mayBecomeNull && further == null;
  }

  @Override
  public @Nullable Object fetch(DeferredObject[] row) {
    if (!isPlain) {
      if (further != null) {
        further.fetch(input -> input.fetch(row));
      }
      if (omitted) {
        return parameter.defaultValue();
      }
    }
    Object raw;
    try {
      raw = row[index].get();
    } catch (Exception e) { // Spark throws checked ones that it does not declare.
      throw new EngineFailure(e); // What an argument throws is not this function's failure.
    }
    return isPlain ? raw : present(raw);
  }

  @Override
  public @Nullable Object fetch(@Nullable Object[] row) {
    if (isPlain) {
      return row[index];
    }
    if (further != null) {
      further.fetch(input -> input.fetch(row));
    }
    return omitted ? parameter.defaultValue() : present(row[index]);
  }

  private @Nullable Object present(@Nullable Object raw) {
    try {
      return mayBecomeNull && raw != null ? primitive.parsed(raw, kind) : raw;
    } catch (ValueException e) {
      throw e.within(parameter.place(index));
    }
  }

  /** Both steps, each time that the method asks during this row. */
  public Supplier<@Nullable T> lazily(DeferredObject[] row) {
    return () -> readNullable(fetch(row));
  }

  public T read(Object fetched) {
    T value = readNullable(fetched);
    if (value == null) {
      throw parameter.becameNull(index);
    }
    return value;
  }

  @Override
  public @Nullable T readNullable(@Nullable Object fetched) {
    if (isLong && fetched instanceof LongWritable) {
      return box(((LongWritable) fetched).get());
    }
    try {
      return fetched == null ? null : reader.read(fetched);
    } catch (ValueException e) {
      throw e.within(parameter.place(index));
    }
  }

  @SuppressWarnings("unchecked") // Only called where T is Long.
  private T box(long value) {
    return (T) Long.valueOf(value);
  }

  /** The same as {@link #read} for a Java primitive that no loader makes, without a box. */
  public boolean readBoolean(Object fetched) {
    return primitive.asBoolean(fetched);
  }

  public long readLong(Object fetched) {
    if (!needsFitting) {
      return fetched instanceof LongWritable
          ? ((LongWritable) fetched).get()
          : primitive.asLong(fetched);
    }
    return fetched instanceof Long && kind == SqlKind.BIGINT
        ? (Long) fetched
        : ((Number) read(fetched)).longValue();
  }

  public float readFloat(Object fetched) {
    return needsFitting ? (Float) read(fetched) : primitive.asFloat(fetched);
  }

  public double readDouble(Object fetched) {
    return primitive.asDouble(fetched);
  }

  @Override
  public @Nullable Object keyOf(@Nullable Object fetched) {
    if (keys == null) {
      keys = VariableCodec.keys(inspector, scope);
    }
    return fetched == null ? null : Arrays.asList(inspector.getTypeName(), keys.read(fetched));
  }

  /** Whether {@code fetch} parses text, and so may find that it stands for NULL. */
  boolean parsesText() {
    return mayBecomeNull && primitive.kind() == SqlKind.STRING;
  }

  boolean needsFitting() {
    return needsFitting;
  }
}
