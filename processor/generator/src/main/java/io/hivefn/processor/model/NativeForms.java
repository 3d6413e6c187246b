package io.hivefn.processor.model;

import static java.util.stream.Collectors.toList;

import com.google.common.collect.Lists;
import io.hivefn.processor.model.type.MappedType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Which calls of a scalar function get a native vector expression, and why the rest do not. */
public final class NativeForms {
  /** Hive's descriptors hold no more. */
  private static final int MAX_ARGUMENTS = 3;

  private NativeForms() {}

  /** Why a method has no native form; empty if it has one. */
  public static Optional<String> obstacle(Overload overload) {
    if (overload.body().kind() != Kind.SCALAR) {
      return Optional.of("Hive vectorizes only its own aggregates and no table function");
    }
    if (overload.isVarargs() || overload.fewestArguments() > MAX_ARGUMENTS) {
      return Optional.of("Hive has native calls for at most three arguments");
    }
    if (overload.attributes().lenient()
        || !overload.hidden(TypeOfParameter.class).isEmpty()
        || !overload.constants().isEmpty()) {
      return Optional.of("it depends on its arguments' exact types or constants");
    }
    for (SqlParameter parameter : overload.sqlParameters()) {
      if (parameter.lazy()) {
        return Optional.of(
            "a batch would evaluate argument " + parameter.sqlName() + " on every row");
      }
      if (!parameter.options().isEmpty()) {
        return Optional.of(
            "the loader of argument " + parameter.sqlName() + " takes further arguments");
      }
      if (!parameter.type().family().isPresent()) {
        return Optional.of(
            "argument " + parameter.sqlName() + " is of type " + parameter.type().sql());
      }
    }
    MappedType result = overload.body().result();
    return result.isNativeResult()
        ? Optional.empty()
        : Optional.of("the result is of type " + result.sql());
  }

  /** Whether some calls of a native method have too many arguments to be native. */
  public static boolean hasLongerCalls(Overload overload) {
    return overload.sqlParameters().size() > MAX_ARGUMENTS;
  }

  /** The operands of each native class of a method. */
  public static List<List<Operand>> shapes(Declaration function, Overload overload) {
    List<List<Operand>> shapes = new ArrayList<>();
    if (obstacle(overload).isPresent()) {
      return shapes;
    }
    List<List<Operand>> choices =
        overload.sqlParameters().stream()
            .limit(MAX_ARGUMENTS)
            .map(parameter -> Operand.feeding(parameter.type().family().get()))
            .collect(toList());
    for (int count = overload.fewestArguments(); count <= choices.size(); count++) {
      shapes.addAll(Lists.cartesianProduct(choices.subList(0, count)));
    }
    if (function.isRepeatable()) {
      // Hive folds these calls, or its adaptor makes them once for a whole batch.
      shapes.removeIf(shape -> shape.stream().allMatch(Operand::isConstant));
    }
    return shapes;
  }
}
