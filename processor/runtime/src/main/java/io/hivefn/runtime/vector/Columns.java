package io.hivefn.runtime.vector;

import static java.util.Objects.requireNonNull;

import io.hivefn.runtime.call.Parameter;
import io.hivefn.runtime.scalar.ScalarOverload;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives a generated loop its inputs and its output. */
public final class Columns {
  private final Shape shape;
  private final @Nullable Object[] arguments;
  private final List<Input> inputs = new ArrayList<>();
  private final Output output;

  Columns(ScalarOverload overload, Shape shape, @Nullable Object[] arguments) {
    this.shape = shape;
    this.arguments = arguments;
    this.output = new Output(overload);
  }

  /** For a boolean or an integer of any width. */
  public LongInput longs(Parameter<?> parameter) {
    return add(new LongInput(), parameter);
  }

  /** For a float or a double. */
  public DoubleInput doubles(Parameter<? extends Number> parameter) {
    return add(new DoubleInput(parameter), parameter);
  }

  /** For a String, a Text or a byte array. */
  public BytesInput bytes(Parameter<?> parameter) {
    return add(new BytesInput(), parameter);
  }

  /** For a Pattern, an enum or a prepared argument. */
  public <T> ObjectInput<T> objects(Parameter<T> parameter) {
    return add(new ObjectInput<>(parameter), parameter);
  }

  public Output output() {
    return output;
  }

  Input[] inputs() {
    return inputs.toArray(new Input[0]);
  }

  private <I extends Input> I add(I input, Parameter<?> parameter) {
    int position = parameter.position();
    input.strict = !parameter.isNullable();
    if (position >= arguments.length) {
      input.connectConstant(parameter.defaultValue());
    } else if (shape.operands.get(position).isColumn) {
      input.connectColumn((Integer) requireNonNull(arguments[position]));
    } else {
      input.connectConstant(arguments[position]);
    }
    inputs.add(input);
    return input;
  }
}
