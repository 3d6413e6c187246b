package io.hivefn.runtime.call;

import io.hivefn.runtime.codec.ConvertedCodec;
import io.hivefn.runtime.common.UserFunction;
import io.hivefn.runtime.common.ValueException;

/**
 * Makes one of the user's own types of an argument in a batch. The loop passes the method on each
 * row, so that the JIT knows it there and need not allocate what it makes.
 */
public final class Conversion {
  private final Parameter parameter;
  private final int index;

  Conversion(Parameter parameter, int index) {
    this.parameter = parameter;
    this.index = index;
  }

  public <U, T> T apply(U value, UserFunction<U, T> fromSql) {
    T converted;
    try {
      converted = ConvertedCodec.fromSql(value, fromSql);
    } catch (ValueException e) {
      throw e.within(parameter.place(index));
    }
    if (converted == null) {
      throw parameter.becameNull(index);
    }
    return converted;
  }
}
