package io.hivefn.processor.model;

import static java.util.stream.Collectors.toList;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import io.hivefn.processor.model.type.Leaf;
import io.hivefn.processor.model.type.MappedType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which calls of a scalar function get a native vector expression, and why the rest do not. */
public final class NativeForms {
  /** Hive's descriptors hold no more. */
  private static final int MAX_ARGUMENTS = 3;

  /** This is enough for all calls of a predicate with three parameters. */
  private static final int MAX_CLASSES = 16;

  private static final ImmutableSet<Leaf> ROW_ONLY =
      ImmutableSet.of(Leaf.DURATION, Leaf.PERIOD, Leaf.INSTANT);

  private NativeForms() {}

  /** Why a method has no native form; empty if it has one. */
  public static Optional<String> obstacle(Overload overload) {
    if (overload.kind() == Kind.WINDOW) {
      return Optional.of("Hive vectorizes only its own window functions");
    }
    if (overload.kind() != Kind.SCALAR) {
      return Optional.of("Hive vectorizes only its own aggregates and no table function");
    }
    if (overload.fewestArguments() > MAX_ARGUMENTS) {
      return Optional.of("Hive has native calls for at most three arguments");
    }
    for (SqlParameter parameter : overload.sqlParameters()) {

      if (parameter.isRequired()
          && (isRowOnly(parameter.type()) || operandsOf(overload, parameter.index()).isEmpty())) {
        return Optional.of(
            "argument " + parameter.sqlName() + " is of type " + parameter.type().sql());
      }
    }
    MappedType result = overload.body().result();
    return isRowOnly(result)
        ? Optional.of("the result is of type " + result.sql())
        : Optional.empty();
  }

  private static boolean isRowOnly(MappedType type) {
    return type.walk().anyMatch(part -> ROW_ONLY.stream().anyMatch(part::is));
  }

  /** Whether some calls of a native method have too many arguments to be native. */
  public static boolean hasLongerCalls(Overload overload) {
    return overload.sqlParameters().size() > MAX_ARGUMENTS || overload.isVarargs();
  }

  /** Whether the function can be a WHERE's condition, for which Hive needs classes of their own. */
  public static boolean isPredicate(Declaration function) {
    return function.overloads().stream()
        .anyMatch(overload -> overload.body().result().sql().equals("boolean"));
  }

  /**
   * The operands of the function's native classes. If there are too many, those with columns in
   * front win.
   */
  public static List<List<Operand>> shapes(Declaration function) {
    return function.overloads().stream()
        .flatMap(NativeForms::shapes)
        .distinct()
        // Hive folds the other calls, or its adaptor makes them once for a whole batch.
        .filter(shape -> shape.contains(Operand.COLUMN) || !function.isRepeatable())
        .sorted(Comparator.comparing(NativeForms::constantsBeforeColumns).thenComparing(List::size))
        .limit(isPredicate(function) ? MAX_CLASSES / 2 : MAX_CLASSES)
        .collect(toList());
  }

  private static Stream<List<Operand>> shapes(Overload overload) {
    if (obstacle(overload).isPresent()) {
      return Stream.empty();
    }
    int most =
        overload.isVarargs()
            ? MAX_ARGUMENTS
            : Math.min(MAX_ARGUMENTS, overload.sqlParameters().size());
    return IntStream.rangeClosed(overload.fewestArguments(), most)
        .boxed()
        .flatMap(
            count ->
                Lists.cartesianProduct(
                    IntStream.range(0, count)
                        .mapToObj(i -> operandsOf(overload, i))
                        .collect(toList()))
                    .stream());
  }

  private static List<Operand> operandsOf(Overload overload, int argument) {
    List<SqlParameter> parameters = overload.sqlParameters();
    SqlParameter parameter = parameters.get(Math.min(argument, parameters.size() - 1));
    List<Operand> operands = new ArrayList<>();
    if (!overload.constants().contains(parameter)) {
      operands.add(Operand.COLUMN);
    }
    // To the vectorizer, even a constant array, map or struct is a column.
    if (parameter.type().unconverted().parts().isEmpty()) {
      operands.add(Operand.CONSTANT);
    }
    return operands;
  }

  private static int constantsBeforeColumns(List<Operand> shape) {
    return Collections.frequency(
        shape.subList(0, shape.lastIndexOf(Operand.COLUMN) + 1), Operand.CONSTANT);
  }
}
