package io.hivefn.runtime.table;

import io.hivefn.runtime.call.BoundCall;
import io.hivefn.runtime.call.Overload;
import io.hivefn.runtime.call.Signature;
import io.hivefn.runtime.common.UserFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One method of a table function. */
public final class TableOverload extends Overload {
  /** Calls the method on one row; gives its stream or iterator, or null for no rows. */
  @FunctionalInterface
  public interface RowCall {
    @Nullable Object call(@Nullable Object[] row) throws Throwable;
  }

  final boolean spreadsFields;
  final Function<BoundCall, RowCall> body;

  /** Gives the stream or iterator of the rows that follow the last input row's, or null. */
  final UserFunction<BoundCall, Object> finish;

  private TableOverload(
      Signature signature,
      boolean spreadsFields,
      Function<BoundCall, RowCall> body,
      UserFunction<BoundCall, Object> finish) {
    super(signature);
    this.spreadsFields = spreadsFields;
    this.body = body;
    this.finish = finish;
  }

  /** For rows of one column, named {@code col}. */
  public static TableOverload withOneColumn(
      Signature signature, Function<BoundCall, RowCall> body) {
    return new TableOverload(signature, false, body, call -> null);
  }

  /** For rows whose columns are a struct's fields. */
  public static TableOverload withColumns(Signature signature, Function<BoundCall, RowCall> body) {
    return new TableOverload(signature, true, body, call -> null);
  }

  /** The same, with the last rows of the hidden state at an index. */
  @SuppressWarnings("unchecked") // Generated code names the state's type.
  public <S> TableOverload finishedBy(int index, UserFunction<S, ?> method) {
    return new TableOverload(
        signature(),
        spreadsFields,
        body,
        call -> {
          S state = (S) call.startedState(index);
          return state == null ? null : method.apply(state);
        });
  }
}
