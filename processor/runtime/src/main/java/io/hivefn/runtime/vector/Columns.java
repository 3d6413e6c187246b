package io.hivefn.runtime.vector;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.call.BoundCall;
import io.hivefn.runtime.call.Parameter;
import io.hivefn.runtime.column.Cells;
import io.hivefn.runtime.column.ColumnReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives a generated loop its inputs and its output. */
public final class Columns {
  private final BoundCall call;
  private final Shape shape;
  private final @Nullable Object[] arguments;

  final List<ColumnReader<?>> inputs = new ArrayList<>();

  /** Those in which a NULL makes the result NULL. */
  final List<ColumnReader<?>> strictInputs = new ArrayList<>();

  final Cells cells = new Cells();

  Columns(BoundCall call, Shape shape, @Nullable Object[] arguments) {
    this.call = call;
    this.shape = shape;
    this.arguments = arguments;
  }

  /** A reader of the argument at an index, which the call may have omitted. */
  public <T> ColumnReader<T> argument(int index) {
    Parameter parameter = call.signature().parameterFor(index);
    ColumnReader<T> input = call.<T>argument(index).columnReader();
    if (index >= arguments.length) {
      input.connectConstant(parameter.defaultValue());
    } else if (shape.operands.get(index).isColumn) {
      input.connectColumn((Integer) requireNonNull(arguments[index]));
    } else {
      input.connectConstant(arguments[index]);
    }
    inputs.add(input);
    if (!parameter.isNullable()) {
      strictInputs.add(input);
    }
    return input;
  }

  public <T> Output<T> output() {
    return new Output<>(call, cells);
  }

  /** The values of the signature's hidden parameter at an index. */
  public <T> Supplier<T> hidden(int index) {
    return call.hidden(index);
  }
}
