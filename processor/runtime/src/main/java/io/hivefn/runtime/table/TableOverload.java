package io.hivefn.runtime.table;

import io.hivefn.runtime.call.BoundCall;
import io.hivefn.runtime.call.Overload;
import io.hivefn.runtime.call.Signature;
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

  private TableOverload(
      Signature signature, boolean spreadsFields, Function<BoundCall, RowCall> body) {
    super(signature);
    this.spreadsFields = spreadsFields;
    this.body = body;
  }

  /** For rows of one column, named {@code col}. */
  public static TableOverload withOneColumn(
      Signature signature, Function<BoundCall, RowCall> body) {
    return new TableOverload(signature, false, body);
  }

  /** For rows whose columns are a struct's fields. */
  public static TableOverload withColumns(Signature signature, Function<BoundCall, RowCall> body) {
    return new TableOverload(signature, true, body);
  }
}
