package io.hivefn.runtime.codec;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.partial.Packer;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** A Java type that wraps the values of another. */
final class WrapperCodec<T, U> extends ForwardingCodec<T, U> {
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
  public ColumnWriter<T> columnWriter() {
    ColumnWriter<U> writer = underlying.columnWriter();
    return (cells, row, value) -> writer.writeNullable(cells, row, unwrap.apply(value));
  }
}
