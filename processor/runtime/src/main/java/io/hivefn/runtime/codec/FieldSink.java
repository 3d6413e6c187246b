package io.hivefn.runtime.codec;

import io.hivefn.runtime.common.ValueException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the fields of a struct that is being written, each once and in their order. */
public abstract class FieldSink {
  /** Puts all fields of a struct. Generated code does it, so that the JIT knows each getter. */
  @FunctionalInterface
  public interface Source<S> {
    void putFields(S struct, FieldSink sink) throws Throwable;
  }

  private final List<? extends Field<?, ?>> fields;

  /** That of the field which comes next. */
  int index;

  FieldSink(List<? extends Field<?, ?>> fields) {
    this.fields = fields;
  }

  final <S> void take(S struct, Source<S> source) {
    index = 0;
    try {
      source.putFields(struct, this);
    } catch (Throwable e) {
      throw ValueException.thrownBy("its getter", e).within(fields.get(index).place());
    }
  }

  abstract void write(@Nullable Object value);

  public final void put(@Nullable Object value) {
    try {
      write(value);
    } catch (RuntimeException e) {
      throw ValueException.thrownBy("writing it", e);
    }
    index++;
  }

  /** The same for a Java primitive, without a box. */
  public abstract void putLong(long value);

  public abstract void putDouble(double value);

  public final void putBoolean(boolean value) {
    putLong(value ? 1 : 0);
  }
}
