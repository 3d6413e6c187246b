package io.hivefn.testkit.compare;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.hivefn.catalog.CatalogEntry;
import io.hivefn.testkit.session.Tables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Compares on values that it makes from the new function's signatures and examples. */
final class GeneratedInput {
  private static final String ADVICE =
      " Add an @Example with such a call, or give a query whose columns are the arguments.";

  /** A function might count up to a larger number. */
  private static final double HUGE = 1e6;

  private final CatalogEntry function;
  private final List<ExampleArguments> examples;
  private final Sides sides;
  private final Report report;
  private final Function<Call, Run> runOf;
  private final List<Run> runs = new ArrayList<>();

  GeneratedInput(
      CatalogEntry function,
      List<ExampleArguments> examples,
      Sides sides,
      Report report,
      Function<Call, Run> runOf) {
    this.function = function;
    this.examples = examples;
    this.sides = sides;
    this.report = report;
    this.runOf = runOf;
  }

  /** The declared types first, and then those of each example that these have not covered. */
  List<Run> compare() {
    Set<ExampleArguments> left = new LinkedHashSet<>(examples);
    Set<Integer> counts = examples.stream().map(example -> example.types.size()).collect(toSet());
    Set<Object> tried = new HashSet<>();
    for (Shapes.Shape shape : Shapes.of(function.traits().signatures(), counts, report)) {
      tried.add(shape.types);
      if (compare(shape)) {
        left.removeIf(example -> example.fits(shape.types));
      }
    }
    for (ExampleArguments example : left) {
      if (tried.add(example.types)) {
        compare(shapeOf(example));
      }
    }
    if (tried.isEmpty()) {
      report.note("Nothing is known of the arguments of " + sides.name + "." + ADVICE);
    }
    return runs;
  }

  private Shapes.Shape shapeOf(ExampleArguments example) {
    Shapes.Shape shape = new Shapes.Shape();
    for (int i = 0; i < example.types.size(); i++) {
      int place = i;
      boolean isConstant =
          function.traits().signatures().isEmpty()
              ? !function.traits().isHandWritten() && function.traits().mayNeedConstant(i)
              : function.traits().signatures().stream()
                  .anyMatch(all -> place < all.size() && all.get(place).isConstant());
      shape.add(example.types.get(i), isConstant, Collections.emptyList());
    }
    return shape;
  }

  /** True if the old class takes such arguments. */
  private boolean compare(Shapes.Shape shape) {
    Call onColumns = new Call(shape.types, Collections.emptyMap());
    Tables.create(sides.session, Run.CASES, definitionsOf(onColumns));
    Map<Map<Integer, String>, List<ExampleArguments>> calls = new LinkedHashMap<>();
    if (shape.constants.isEmpty() && !refusalOf(onColumns).isPresent()) {
      calls.put(onColumns.constants, examples);
    } else {
      for (ExampleArguments example : examples) {
        fewestConstants(shape, example)
            .ifPresent(
                constants -> calls.computeIfAbsent(constants, c -> new ArrayList<>()).add(example));
      }
    }
    if (calls.isEmpty()) {
      report.note(sides.name + onColumns + " is not tried. " + obstacleTo(shape, onColumns));
    }
    calls.forEach(
        (constants, given) -> {
          Call call = new Call(shape.types, constants);
          List<ExampleArguments> fitting =
              given.stream().filter(example -> example.fits(shape.types)).collect(toList());
          compare(runOf.apply(call), new Cases(call, shape.choices, fitting));
        });
    return !calls.isEmpty();
  }

  private String obstacleTo(Shapes.Shape shape, Call onColumns) {
    if (shape.constants.isEmpty()) {
      return "The old class refuses columns of these types: "
          + refusalOf(onColumns).orElse("").replaceFirst("\\.?$", ".")
          + " It may need constants."
          + ADVICE;
    }
    return "Argument "
        + (shape.constants.iterator().next() + 1)
        + " must be a constant, and no example has one that the old class takes."
        + ADVICE;
  }

  private Optional<String> refusalOf(Call call) {
    return runOf.apply(call).refusalOf(Sides.OLD);
  }

  /** Those of an example's constants that either side needs. */
  private Optional<Map<Integer, String>> fewestConstants(
      Shapes.Shape shape, ExampleArguments example) {
    if (example.types.size() != shape.types.size()) {
      return Optional.empty();
    }
    Map<Integer, String> constants = new HashMap<>(example.constants);
    // One of another type would hide that the old class refuses the type.
    constants
        .keySet()
        .removeIf(
            place ->
                shape.constants.contains(place)
                    ? !example.fits(place, shape.types.get(place))
                    : !example.types.get(place).equals(shape.types.get(place)));
    if (!constants.keySet().containsAll(shape.constants)
        || refusalOf(new Call(shape.types, constants)).isPresent()) {
      return Optional.empty();
    }
    for (int place = 0; place < shape.types.size(); place++) {
      String constant = shape.constants.contains(place) ? null : constants.remove(place);
      if (constant != null && refusalOf(new Call(shape.types, constants)).isPresent()) {
        constants.put(place, constant);
      }
    }
    return Optional.of(constants);
  }

  private static String definitionsOf(Call call) {
    return "id bigint, g bigint, huge boolean" + call.definitions();
  }

  private void compare(Run run, Cases cases) {
    List<List<List<@Nullable Object>>> parts = new ArrayList<>();
    while (parts.size() < run.tasks()) {
      parts.add(new ArrayList<>());
    }
    List<List<List<@Nullable Object>>> groups =
        run.hasGroups() ? cases.groups() : Collections.singletonList(cases.rows());
    long id = 0;
    for (int group = 0; group < groups.size(); group++) {
      for (List<@Nullable Object> arguments : groups.get(group)) {
        boolean isHuge = Cases.hasNumberBeyond(run.call.columnsOf(arguments), HUGE);
        List<@Nullable Object> row = new ArrayList<>(Arrays.asList(id, group, isHuge));
        row.addAll(arguments);
        parts.get((int) (id++ % parts.size())).add(row);
      }
    }
    Tables.create(sides.session, Run.CASES, definitionsOf(run.call), parts);
    run.compare();
    runs.add(run);
  }
}
