package io.hivefn.testkit.compare;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/**
 * One form of a call. A table of its cases has the columns c0, c1 and so on, one for each argument,
 * also where the call has a constant instead.
 */
final class Call {
  final List<TypeInfo> types;

  /** As SQL, by their places. */
  final Map<Integer, String> constants;

  Call(List<TypeInfo> types, Map<Integer, String> constants) {
    this.types = types;
    this.constants = Collections.unmodifiableMap(new TreeMap<>(constants));
  }

  private IntStream places() {
    return IntStream.range(0, types.size());
  }

  /** The places of the arguments that are no constants. */
  IntStream columnPlaces() {
    return places().filter(i -> !constants.containsKey(i));
  }

  /** The arguments, with this for each that is no constant. */
  String arguments(IntFunction<String> column) {
    return places()
        .mapToObj(i -> constants.containsKey(i) ? constants.get(i) : column.apply(i))
        .collect(joining(", "));
  }

  String of(String function) {
    return function + "(" + arguments(i -> "c" + i) + ")";
  }

  /** A call that has further arguments in front. */
  String of(String function, String first) {
    return function + "(" + first + (types.isEmpty() ? "" : ", ") + arguments(i -> "c" + i) + ")";
  }

  /** With a comma before each. */
  String columns() {
    return places().mapToObj(i -> ", c" + i).collect(joining());
  }

  /** The same with their types. */
  String definitions() {
    return places().mapToObj(i -> ", c" + i + " " + types.get(i)).collect(joining());
  }

  /** The values of a row that the call uses. */
  List<@Nullable Object> columnsOf(List<?> row) {
    List<@Nullable Object> used = new ArrayList<>();
    columnPlaces().forEach(i -> used.add(row.get(i)));
    return used;
  }

  @Override
  public String toString() {
    return "(" + arguments(i -> types.get(i).toString()) + ")";
  }
}
