package io.hivefn.conformance.differential;

import static java.util.stream.Collectors.joining;

import io.hivefn.conformance.support.Printed;
import io.hivefn.conformance.support.RunningEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a script gave: its rows in sorted order, or an error. */
record Answer(List<String> rows, String error) {
  private static final String REFUSAL = "it depends on the order of its rows";
  private static final Pattern SETTING = Pattern.compile("SET (\\S+); ");

  /** Where a stateful call asks for settings, it runs the script again with them. */
  static Answer of(RunningEngine engine, String script, boolean vectorized) {
    Stream<String> settings =
        Stream.concat(
            SETTING.matcher(script).results().map(setting -> setting.group(1)),
            Stream.of("hive.vectorized.execution.enabled=" + vectorized + "/true"));
    try {
      return new Answer(
          engine
              .runWith(SETTING.matcher(script).replaceAll(""), settings.toArray(String[]::new))
              .stream()
              // Batches and rows pad a decimal differently.
              .map(Printed::unpadded)
              .sorted()
              .toList(),
          "");
    } catch (RunningEngine.Failure e) {
      String advice = e.advisedSettings().stream().map("SET %s; "::formatted).collect(joining());
      return e.reason.contains(REFUSAL) && !script.contains(advice)
          ? of(engine, advice + script, vectorized)
          : new Answer(List.of(), gist(e.reason));
    }
  }

  /** The innermost cause in a task's log, or else the first line. */
  private static String gist(String reason) {
    List<String> lines = reason.lines().toList();
    String line =
        lines.stream()
            .filter(
                each ->
                    each.startsWith("Caused by: ")
                        && !each.matches(".*(return code|Hive Runtime Error).*"))
            .reduce((first, second) -> second)
            .orElse(lines.isEmpty() ? "?" : lines.get(0));
    return line.substring(0, Math.min(line.length(), 300));
  }

  boolean failed() {
    return !error.isEmpty();
  }

  /** Whether a stateful call asked for the query to be written in another way. */
  boolean isRefusal() {
    return error.contains(REFUSAL) && !error.contains("First run");
  }

  /** False if the oracle has no answer, and for a refusal. */
  boolean contradicts(Answer oracle) {
    return !oracle.failed() && !isRefusal() && !equals(oracle);
  }

  String differenceFrom(Answer oracle) {
    if (failed()) {
      return "failed: " + error;
    }
    return "gave %d rows with %s, and not %d with %s"
        .formatted(rows.size(), surplusOver(oracle), oracle.rows.size(), oracle.surplusOver(this));
  }

  private List<String> surplusOver(Answer other) {
    List<String> surplus = new ArrayList<>(rows);
    other.rows.forEach(surplus::remove);
    return surplus.stream().limit(3).toList();
  }
}
