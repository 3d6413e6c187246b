package io.hivefn.runtime.vector;

import io.hivefn.runtime.call.BoundCall;
import io.hivefn.runtime.codec.Codec;
import io.hivefn.runtime.column.Cells;
import io.hivefn.runtime.column.ColumnWriter;
import io.hivefn.runtime.common.ValueException;
import org.jspecify.annotations.Nullable;

/** Where a loop puts its results. */
public final class Output<T> {
  private final BoundCall call;
  private final Cells cells;
  private final ColumnWriter<T> writer;

  @SuppressWarnings("unchecked") // Generated code names the type of the signature's result.
  Output(BoundCall call, Codec<?> codec, Cells cells) {
    this.call = call;
    this.cells = cells;
    writer = (ColumnWriter<T>) codec.columnWriter(call.scope());
  }

  public void set(int row, @Nullable T value) {
    try {
      writer.writeNullable(cells, row, value);
    } catch (ValueException e) {
      throw e.within("the result");
    }
  }

  /** The same for a Java primitive, without a box. */
  public void setBoolean(int row, boolean value) {
    cells.setBoolean(row, value);
  }

  public void setLong(int row, long value) {
    cells.setLong(row, value);
  }

  public void setDouble(int row, double value) {
    cells.setDouble(row, value);
  }

  /** Gives the row NULL if the function asks for that on this exception, and throws it if not. */
  public void fail(int row, Throwable thrown) throws Throwable {
    if (!call.swallows(thrown)) {
      throw thrown;
    }
    cells.setNull(row);
  }
}
