package io.hivefn.runtime.core.nested;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.UserFunction;
import io.hivefn.runtime.core.codec.ValueWriter;
import io.hivefn.runtime.core.sql.Sink;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.ValueException;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the fields of a struct that is being written, each once and in their order. */
public final class FieldSink {
  private final List<? extends Field<?, ?>> fields;
  private final ValueWriter<Object>[] writers;
  private @Nullable Sink struct;
  private int position;

  /** That of the field which comes next. */
  private int index;

  @SuppressWarnings({"unchecked", "rawtypes"}) // Each writer gets the values of its own field.
  FieldSink(List<? extends Field<?, ?>> fields, CallContext context) {
    this.fields = fields;
    writers = fields.stream().map(field -> field.type.writer(context)).toArray(ValueWriter[]::new);
  }

  SqlType type() {
    return SqlType.nested(
        SqlKind.STRUCT,
        Arrays.stream(writers).map(ValueWriter::type).collect(toList()),
        fields.stream().map(field -> field.name).collect(toList()));
  }

  /** The filler puts all fields. Generated code does that, so that the JIT knows each getter. */
  <S> void write(Sink sink, int at, S value, UserFunction.Action<S, FieldSink> filler) {
    struct = sink;
    position = sink.open(at, writers.length);
    index = 0;
    try {
      filler.run(value, this);
    } catch (Throwable e) {
      throw ValueException.thrownBy("its getter", e).within(fields.get(index).place());
    }
  }

  public void put(@Nullable Object value) {
    try {
      writers[index].write(requireNonNull(struct).part(index), position, value);
    } catch (RuntimeException e) {
      throw ValueException.thrownBy("writing it", e);
    }
    index++;
  }

  /** The same without a box, with which a query that makes such structs takes a third longer. */
  public void putLong(long value) {
    requireNonNull(struct).part(index++).setLong(position, value);
  }

  public void putDouble(double value) {
    requireNonNull(struct).part(index++).setDouble(position, value);
  }

  public void putBoolean(boolean value) {
    putLong(value ? 1 : 0);
  }
}
