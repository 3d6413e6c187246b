package io.hivefn.runtime.codec;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.partial.Packer;
import io.hivefn.runtime.sql.SqlType;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** An immutable Java type that wraps the values of another. */
class WrapperCodec<T, U> extends ForwardingCodec<T, U> {
  private final Function<U, T> wrap;
  private final Function<T, @Nullable U> unwrap;

  WrapperCodec(Codec<U> underlying, Function<U, T> wrap, Function<T, @Nullable U> unwrap) {
    super(underlying);
    this.wrap = wrap;
    this.unwrap = unwrap;
  }

  @Override
  public ValueReader<T> reader(ObjectInspector inspector, Scope scope) {
    ValueReader<U> reader = underlying.reader(inspector, scope);
    return raw -> {
      U value = reader.read(raw);
      return value == null ? null : wrap.apply(value);
    };
  }

  @Override
  public ValueWriter<T> writer(Scope scope) {
    return underlying.writer(scope).after(unwrap);
  }

  @Override
  public Packer<T> packer(Scope scope, String place) {
    return underlying.packer(scope, place).as(value -> requireNonNull(unwrap.apply(value)), wrap);
  }

  @Override
  public ColumnWriter<T> columnWriter(Scope scope) {
    ColumnWriter<U> writer = underlying.columnWriter(scope);
    return (cells, row, value) -> writer.writeNullable(cells, row, unwrap.apply(value));
  }

  @Override
  public ColumnReader<T> columnReader(SqlType given, Scope scope) {
    return underlying.columnReader(given, scope).map(wrap);
  }

  @Override
  public boolean isImmutable() {
    return true;
  }
}
