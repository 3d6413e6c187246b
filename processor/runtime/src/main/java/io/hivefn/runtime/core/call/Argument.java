package io.hivefn.runtime.core.call;

import io.hivefn.runtime.core.codec.CallContext;
import io.hivefn.runtime.core.codec.Codec;
import io.hivefn.runtime.core.codec.RepeatReader;
import io.hivefn.runtime.core.codec.ValueReader;
import io.hivefn.runtime.core.mapping.VariableCodec;
import io.hivefn.runtime.core.sql.Source;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.ValueException;
import java.util.Arrays;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads one argument as a Java value. Its errors name the argument. */
public final class Argument<T> implements Input<T> {
  private final Parameter parameter;
  private final int index;
  private final Source source;
  private final SqlType type;
  private final ValueReader<T> reader;
  private final ValueReader<T> ofRepeats;
  private final CallContext context;
  private @Nullable ValueReader<?> keys;

  @SuppressWarnings("unchecked") // The reader is the codec's.
  Argument(
      Parameter parameter,
      int index,
      Source source,
      SqlType type,
      ValueReader<T> reader,
      CallContext context) {
    this.parameter = parameter;
    this.index = index;
    this.source = source;
    this.type = type;
    this.reader = reader;
    this.context = context;
    UnaryOperator<T> copier = ((Codec<T>) parameter.codec).copier();
    ofRepeats = copier == null ? reader : new RepeatReader<>(reader, copier);
  }

  /** In a row in which it is not NULL. */
  public T get(int row) {
    T value = read(row);
    if (value == null) {
      throw parameter.becameNull(index);
    }
    return value;
  }

  @Override
  public @Nullable T getNullable(int row) {
    return source.isNull(row) ? null : read(row);
  }

  /** Reads it each time that the method asks during this row. */
  public Supplier<@Nullable T> lazily(int row) {
    return () -> getNullable(row);
  }

  @Override
  public boolean isNull(int row) {
    return source.isNull(row);
  }

  private @Nullable T read(int row) {
    try {
      return source.repeatId() == 0 ? reader.read(source, row) : ofRepeats.read(source, row);
    } catch (ValueException e) {
      throw e.within(parameter.place(index));
    }
  }

  /**
   * The engine's own source if a cast will do, so that a generated loop can inline it. A constant
   * decimal is converted only once.
   */
  Source asSource() {
    if (parameter.codec.needsOnlyCast(type)
        && (type.kind() != SqlKind.DECIMAL || source.repeatId() == 0)) {
      return source;
    }
    return new Source() {
      @Override
      public boolean isNull(int at) {
        return source.isNull(at);
      }

      @Override
      public Object getValue(int at) {
        return get(at);
      }
    };
  }

  @Override
  public @Nullable Object keyOf(int row) {
    if (keys == null) {
      keys = VariableCodec.keys(type, context);
    }
    return source.isNull(row) ? null : Arrays.asList(type.toString(), keys.read(source, row));
  }
}
