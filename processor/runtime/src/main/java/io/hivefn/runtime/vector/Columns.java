package io.hivefn.runtime.vector;

import io.hivefn.runtime.call.BatchInputs;
import io.hivefn.runtime.call.BoundCall;
import io.hivefn.runtime.call.Conversion;
import io.hivefn.runtime.codec.ConvertedCodec;
import io.hivefn.runtime.column.Cells;
import io.hivefn.runtime.column.ColumnReader;
import io.hivefn.runtime.sql.SqlKind;
import io.hivefn.runtime.sql.SqlType;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Gives a generated loop its inputs and its output. */
public final class Columns {
  private final BoundCall call;
  final BatchInputs inputs;
  final Cells cells = new Cells();

  Columns(BoundCall call, BatchInputs.Source source) {
    this.call = call;
    inputs = new BatchInputs(call, source);
  }

  SqlKind resultKind() {
    return SqlType.of(call.result().inspector()).kind();
  }

  /** A reader of the argument at an index, which the call may have omitted. */
  public <T> ColumnReader<T> argument(int index) {
    return inputs.argument(index);
  }

  /** The same for one of the user's own types, without its {@link #conversion}. */
  public <T> ColumnReader<T> unconverted(int index) {
    return inputs.unconverted(index);
  }

  public Conversion conversion(int index) {
    return call.conversion(index);
  }

  /** Gives each row's array of all arguments from an index on. */
  public <A> IntFunction<A> varargs(int index) {
    return inputs.varargs(index);
  }

  /** The values of the signature's hidden parameter at an index. */
  public <T> Supplier<T> hidden(int index) {
    return call.hidden(index);
  }

  public <T> Output<T> output() {
    return new Output<>(call, call.signature().result(), cells);
  }

  /**
   * The same for one of the user's own types, which the loop turns into the type that it stands
   * for.
   */
  public <T> Output<T> unconvertedOutput() {
    return new Output<>(call, ConvertedCodec.unconverted(call.signature().result()), cells);
  }
}
