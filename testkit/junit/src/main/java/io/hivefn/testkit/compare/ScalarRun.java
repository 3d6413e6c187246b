package io.hivefn.testkit.compare;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Both functions stand in one query, so stateful ones see the rows in the same order. */
final class ScalarRun extends RowRun {
  ScalarRun(Sides sides, Call call, Report report, boolean isGenerated) {
    super(sides, call, report, isGenerated);
  }

  @Override
  void compareSound(List<String> oldTypes, List<String> newTypes) {
    forEachResult(
        "SELECT " + results(call.of(Sides.OLD), call.of(Sides.NEW)) + call.columns() + FROM_SOUND,
        row -> {
          List<@Nullable Object> arguments = argumentsIn(row, 2);
          if (valuesDiffer(row.get(0), row.get(1))) {
            offer(arguments, () -> shown(row.get(0)), () -> shown(row.get(1)));
          }
          if (row.get(0) != null && row.get(1) != null) {
            keepForTiming(arguments);
          }
        });
  }

  @Override
  @Nullable Object resultIn(List<List<@Nullable Object>> rows) {
    return rows.get(0).get(0);
  }

  @Override
  String statementsOf(String oldCall, String newCall) {
    return "SELECT " + oldCall + ", " + newCall;
  }

  @Override
  String timed(String function, String table) {
    return "SELECT count(" + call.of(function) + ") FROM " + table;
  }
}
