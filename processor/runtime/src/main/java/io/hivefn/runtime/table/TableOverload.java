package io.hivefn.runtime.table;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.call.Signature;
import io.hivefn.runtime.type.ValueType;
import org.jspecify.annotations.Nullable;

/** One method of a table function. */
public final class TableOverload extends Signature {
  /** Calls the method on one row; gives its stream or iterator, or null for no rows. */
  @FunctionalInterface
  public interface RowCall {
    @Nullable Object call(@Nullable Object[] row) throws Throwable;
  }

  private @Nullable ValueType<?> rowType;
  private boolean spreadsFields;
  private @Nullable RowCall call;

  TableOverload() {}

  /** For rows of one column, named {@code col}. */
  public void onRow(ValueType<?> columnType, RowCall rowCall) {
    rowType = columnType;
    call = rowCall;
  }

  /** For rows whose columns are a struct's fields. */
  public void onRowWithColumns(ValueType<?> structType, RowCall rowCall) {
    onRow(structType, rowCall);
    spreadsFields = true;
  }

  ValueType<?> rowType() {
    return requireNonNull(rowType);
  }

  boolean spreadsFields() {
    return spreadsFields;
  }

  RowCall call() {
    return requireNonNull(call);
  }

  boolean mayWithdrawRows() {
    return hasNullOn();
  }
}
