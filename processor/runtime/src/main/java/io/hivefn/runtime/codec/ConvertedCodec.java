package io.hivefn.runtime.codec;

import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.common.UserFunction;
import io.hivefn.runtime.common.ValueException;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.partial.PartialReader;
import io.hivefn.runtime.partial.PartialWriter;
import io.hivefn.runtime.sql.SqlType;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** A Java type whose values are made from those of another, and may be changed by the method. */
public final class ConvertedCodec<T, U> extends ForwardingCodec<T, U> {
  /** What an error calls the conversion. */
  public static final String FROM_SQL = "the @FromSql method";

  private final UserFunction<U, T> fromSql;
  private final UserFunction<T, U> toSql;

  /** A direction that is never used is null. */
  ConvertedCodec(
      Codec<U> underlying,
      @Nullable UserFunction<U, T> fromSql,
      @Nullable UserFunction<T, U> toSql) {
    super(underlying);
    this.fromSql = fromSql != null ? fromSql : unused();
    this.toSql = toSql != null ? toSql : unused();
  }

  private static <A, R> UserFunction<A, R> unused() {
    return value -> {
      throw new UnsupportedOperationException("This direction was not declared");
    };
  }

  /** The codec of the mapped type, for generated code that converts the values itself. */
  public static Codec<?> unconverted(Codec<?> converted) {
    return ((ConvertedCodec<?, ?>) converted).underlying;
  }

  private static <U, T> @Nullable T fromSql(@Nullable U value, UserFunction<U, T> method) {
    return convert(value, method, FROM_SQL);
  }

  public static <T, U> @Nullable U toSql(@Nullable T value, UserFunction<T, U> method) {
    return convert(value, method, "the @ToSql method");
  }

  private static <A, R> @Nullable R convert(
      @Nullable A value, UserFunction<A, R> method, String name) {
    try {
      return value == null ? null : method.apply(value);
    } catch (Throwable e) {
      throw ValueException.thrownBy(name, e);
    }
  }

  @Override
  public ValueReader<T> reader(ObjectInspector inspector, Scope scope) {
    ValueReader<U> reader = underlying.reader(inspector, scope);
    return raw -> fromSql(reader.read(raw), fromSql);
  }

  @Override
  public ColumnReader<T> columnReader(SqlType given, Scope scope) {
    return underlying.columnReader(given, scope).map(value -> fromSql(value, fromSql));
  }

  @Override
  public ValueWriter<T> writer(Scope scope) {
    return underlying.writer(scope).after(value -> toSql(value, toSql));
  }

  @Override
  public ColumnWriter<T> columnWriter(Scope scope) {
    ColumnWriter<U> writer = underlying.columnWriter(scope);
    return (cells, row, value) -> writer.writeNullable(cells, row, toSql(value, toSql));
  }

  @Override
  public Packer<T> packer(Scope scope, String place) {
    Packer<U> packer = underlying.packer(scope, place);
    return new Packer<T>() {
      @Override
      protected void pack(T value, PartialWriter out) {
        out.write(packer, requirePresent(toSql(value, toSql)));
      }

      @Override
      protected T unpack(PartialReader in, @Nullable T made, boolean isFinal) {
        return requirePresent(fromSql(in.read(packer), fromSql));
      }

      @Override
      protected boolean hasIdentity(T value) {
        return true;
      }
    };
  }

  private static <V> V requirePresent(@Nullable V converted) {
    if (converted == null) {
      throw new ValueException("its conversion gave null, so it would not reach another task");
    }
    return converted;
  }
}
