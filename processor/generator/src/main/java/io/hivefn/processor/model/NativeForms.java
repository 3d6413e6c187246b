package io.hivefn.processor.model;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Which calls of a scalar function get a native vector expression, and why the rest do not. */
public final class NativeForms {
  /** Hive's descriptors hold no more. */
  private static final int MAX_ARGUMENTS = 3;

  private NativeForms() {}

  /** Why a method has no native form; empty if it has one. */
  public static Optional<String> obstacle(SqlFunction function, Overload overload) {
    if (function.kind != Kind.SCALAR) {
      return Optional.of("Hive vectorizes only its own aggregates and no table function");
    }
    if (overload.isVarargs() || overload.fewestArguments() > MAX_ARGUMENTS) {
      return Optional.of("Hive has native calls for at most three arguments");
    }

    for (Argument argument : overload.arguments) {
      if (argument.type.family() == null) {
        return Optional.of("argument " + argument.sqlName() + " is of type " + argument.type.sql());
      }
    }
    MappedType result =
        overload.result instanceof MappedType.Maybe
            ? overload.result.parts().get(0)
            : overload.result;
    MappedType element = result instanceof MappedType.Sequence ? result.parts().get(0) : result;
    return element.family() == null
        ? Optional.of("the result is of type " + result.sql())
        : Optional.empty();
  }

  /** Whether some calls of a native method have too many arguments to be native. */
  public static boolean hasLongerCalls(Overload overload) {
    return overload.arguments.size() > MAX_ARGUMENTS;
  }

  /** The operands of each native class of a method, by their names in the runtime. */
  public static List<List<String>> shapes(SqlFunction function, Overload overload) {
    List<List<String>> shapes = new ArrayList<>();
    if (obstacle(function, overload).isPresent()) {
      return shapes;
    }
    List<List<String>> prefixes = Collections.singletonList(Collections.emptyList());
    for (int count = 0; count <= Math.min(MAX_ARGUMENTS, overload.arguments.size()); count++) {
      if (count > 0) {
        prefixes = extended(prefixes, operandsOf(overload.arguments.get(count - 1)));
      }
      if (count >= overload.fewestArguments()) {
        shapes.addAll(prefixes);
      }
    }
    if (function.deterministic) {
      // Hive folds these calls, or its adaptor makes them once for a whole batch.
      shapes.removeIf(shape -> shape.stream().allMatch(operand -> operand.endsWith("_CONSTANT")));
    }
    return shapes;
  }

  private static List<String> operandsOf(Argument argument) {
    Family family = requireNonNull(argument.type.family());
    List<String> operands =
        new ArrayList<>(Arrays.asList(family + "_COLUMN", family + "_CONSTANT"));
    if (family == Family.DOUBLE) {
      // People write 2 and 0.5, which are an int and a decimal.
      operands.addAll(Arrays.asList("LONG_CONSTANT", "DECIMAL_CONSTANT"));
    }
    return operands;
  }

  private static List<List<String>> extended(List<List<String>> prefixes, List<String> operands) {
    List<List<String>> longer = new ArrayList<>();
    for (List<String> prefix : prefixes) {
      for (String operand : operands) {
        List<String> shape = new ArrayList<>(prefix);
        shape.add(operand);
        longer.add(shape);
      }
    }
    return longer;
  }
}
