package io.hivefn.runtime.call;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** Makes the readers of a call's arguments, for one form in which they come. */
final class Inputs {
  private final BoundCall call;
  private final ObjectInspector[] inspectors;
  private final boolean kept;

  /** The flag tells whether the values may be kept after their row. */
  Inputs(BoundCall call, ObjectInspector[] inspectors, boolean kept) {
    this.call = call;
    this.inspectors = inspectors;
    this.kept = kept;
  }

  /** The call may have omitted the argument. */
  <T> Argument<T> argument(int index) {
    return argument(call.signature().parameterFor(index), index);
  }

  <T> Argument<T> argument(Parameter parameter, int index) {
    return argument(parameter, index, index < inspectors.length ? inspectors[index] : null);
  }

  <T> Argument<T> argument(Parameter parameter, int index, @Nullable ObjectInspector given) {
    LoaderArguments further =
        parameter.hasFurtherArguments()
            ? new LoaderArguments(parameter, new Inputs(call, inspectors, true), call)
            : null;
    return new Argument<>(parameter, index, given, further, kept, call.scope());
  }

  /** All arguments from an index on. */
  <A> Varargs<A> varargs(int index) {
    Parameter parameter = call.signature().parameterFor(index);
    List<Argument<?>> rest = new ArrayList<>();
    for (int i = index; i < inspectors.length; i++) {
      rest.add(argument(i));
    }
    return new Varargs<>(rest, parameter.isNullable(), requireNonNull(parameter.component));
  }

  /** Whichever of the two the parameter at an index takes. */
  Input<?> of(int index) {
    return call.signature().parameterFor(index).arity == Parameter.Arity.VARARGS
        ? varargs(index)
        : argument(index);
  }
}
