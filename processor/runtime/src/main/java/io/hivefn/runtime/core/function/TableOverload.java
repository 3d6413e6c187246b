package io.hivefn.runtime.core.function;

import io.hivefn.runtime.core.call.BoundCall;
import io.hivefn.runtime.core.call.Inputs;
import io.hivefn.runtime.core.call.Overload;
import io.hivefn.runtime.core.call.Signature;
import io.hivefn.runtime.core.codec.UserFunction;
import io.hivefn.runtime.core.sql.SqlKind;
import io.hivefn.runtime.core.sql.SqlType;
import io.hivefn.runtime.core.sql.ValueException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One method of a table function. */
public final class TableOverload extends Overload {
  /** Calls the method on one row; gives its stream or iterator, or null for no rows. */
  @FunctionalInterface
  public interface RowCall {
    @Nullable Object call(int row) throws Throwable;
  }

  /** Whether the columns are the fields of the result. If not, it is the one column. */
  public final boolean spreadsFields;

  final Function<Inputs, RowCall> body;

  /** Gives the stream or iterator of the rows that follow the last input row's, or null. */
  UserFunction<BoundCall, Object> finish = call -> null;

  private TableOverload(
      Signature signature, boolean spreadsFields, Function<Inputs, RowCall> body) {
    super(signature);
    this.spreadsFields = spreadsFields;
    this.body = body;
  }

  /** For rows of one column, named {@code col}. */
  public static TableOverload withOneColumn(Signature signature, Function<Inputs, RowCall> body) {
    return new TableOverload(signature, false, body);
  }

  /** For rows whose columns are a struct's fields. */
  public static TableOverload withColumns(Signature signature, Function<Inputs, RowCall> body) {
    return new TableOverload(signature, true, body);
  }

  @Override
  protected void checkResult(SqlType type) {
    if (spreadsFields && type.kind() != SqlKind.STRUCT) {
      throw new ValueException("the result type must be a struct of the columns, but is " + type);
    }
  }

  /** The same, with the last rows of the hidden state at an index. */
  @SuppressWarnings("unchecked") // Generated code names the state's type.
  public <S> TableOverload finishedBy(int index, UserFunction<S, ?> method) {
    finish =
        call -> {
          S state = (S) call.startedState(index);
          return state == null ? null : method.apply(state);
        };
    return this;
  }
}
