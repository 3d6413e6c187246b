package io.hivefn.processor.emit.output;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivefn.catalog.Argument;
import io.hivefn.catalog.Traits;
import io.hivefn.processor.model.BuiltIns;
import io.hivefn.processor.model.Declaration;
import io.hivefn.processor.model.HandWritten;
import io.hivefn.processor.model.Overload;
import io.hivefn.processor.model.RuntimeClasses;
import io.hivefn.processor.model.SqlFunction;
import java.util.Collections;
import java.util.List;

/** What the catalog says of a function beside its names and its help. */
final class FunctionTraits {
  private FunctionTraits() {}

  static Traits of(HandWritten function) {
    return of(function, "", Collections.emptyList());
  }

  static Traits of(Declaration function) {
    String constants =
        function.overloads().stream()
            .flatMap(overload -> overload.constants().stream())
            .map(parameter -> parameter.index() + (parameter.varargs() ? "..." : ""))
            .distinct()
            .collect(joining(","));
    return of(
        function,
        constants,
        function.overloads().stream().map(FunctionTraits::signatureOf).collect(toList()));
  }

  private static Traits of(
      SqlFunction function, String constants, List<List<Argument>> signatures) {
    return new Traits(
        function.overrides(),
        function instanceof HandWritten,
        constants,
        RuntimeClasses.named("spark.registry", "Registration").reflectionName(),
        function.names().stream().map(BuiltIns::nameOnSpark).collect(joining(",")),
        signatures);
  }

  private static List<Argument> signatureOf(Overload overload) {
    return overload.sqlParameters().stream()
        .map(
            parameter ->
                new Argument(
                    parameter.type().sql(),
                    parameter.varargs()
                        ? Argument.Arity.VARARGS
                        : parameter.isRequired() ? Argument.Arity.ONE : Argument.Arity.OPTIONAL,
                    parameter.isFile() || overload.constants().contains(parameter),
                    parameter.type().constants()))
        .collect(toList());
  }
}
