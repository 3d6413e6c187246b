package io.hivefn.runtime.core.call;

import io.hivefn.runtime.core.codec.ConvertedCodec;
import io.hivefn.runtime.core.codec.UserFunction;
import io.hivefn.runtime.core.sql.ValueException;
import org.jspecify.annotations.Nullable;

/**
 * Converts one of the user's own types for generated code. That passes the method on each row, so
 * that the JIT knows it there and need not allocate what it makes. Without this, a query that adds
 * two such values takes a third longer.
 */
public final class Conversion {
  private final Parameter parameter;
  private final int index;

  Conversion(Parameter parameter, int index) {
    this.parameter = parameter;
    this.index = index;
  }

  /** Reads the argument and converts it. */
  @FunctionalInterface
  public interface Reading<T> {
    @Nullable T read() throws Throwable;
  }

  public <T> T fromSql(Reading<T> reading) {
    T converted;
    try {
      converted = reading.read();
    } catch (ValueException e) {
      throw e; // The reader's, which names the argument already.
    } catch (Throwable e) {
      throw ValueException.thrownBy(ConvertedCodec.FROM_SQL, e).within(parameter.place(index));
    }
    if (converted == null) {
      throw parameter.becameNull(index);
    }
    return converted;
  }

  public static <T, U> @Nullable U toSql(@Nullable T result, UserFunction<T, U> toSql) {
    try {
      return result == null ? null : toSql.apply(result);
    } catch (Throwable e) {
      throw ValueException.thrownBy(ConvertedCodec.TO_SQL, e).within("the result");
    }
  }
}
