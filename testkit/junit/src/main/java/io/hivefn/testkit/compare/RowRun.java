package io.hivefn.testkit.compare;

import io.hivefn.testkit.StatementException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the runs of scalar and table functions share: each row is a case. */
abstract class RowRun extends Run {
  private static final String PASSED = "old_verdict IS NULL AND new_verdict IS NULL";

  /** The FROM clause of the rows on which neither side fails. */
  static final String FROM_SOUND = " FROM " + SOUND;

  RowRun(Sides sides, Call call, Report report, boolean isGenerated) {
    super(sides, call, report, isGenerated);
  }

  /** Compares the results for the rows on which neither side fails. */
  abstract void compareSound(List<String> oldTypes, List<String> newTypes);

  /** What one call has given, from the rows of a query of it. */
  abstract @Nullable Object resultIn(List<List<@Nullable Object>> rows);

  /** The statements that show both sides, from a call of each. */
  abstract String statementsOf(String oldCall, String newCall);

  @Override
  final void compareCases(List<String> oldTypes, List<String> newTypes) {
    check(
        "SELECT id, "
            + guarded(sides.oldClass)
            + " AS old_verdict, "
            + guarded(sides.newClass)
            + " AS new_verdict"
            + call.columns()
            + " FROM "
            + CASES);
    session.forEachRow(
        settings(),
        "SELECT * FROM " + CHECKED,
        row -> {
          report.rows++;
          Object oldVerdict = row.get(1);
          Object newVerdict = row.get(2);
          if ((oldVerdict != null || newVerdict != null) && differ(oldVerdict, newVerdict)) {
            List<@Nullable Object> arguments = argumentsIn(row, 3);
            offer(
                arguments,
                () -> outcomeOf(oldVerdict, "SELECT " + written(Sides.OLD, arguments)),
                () -> outcomeOf(newVerdict, "SELECT " + written(Sides.NEW, arguments)));
          }
        });
    // A table, since an optimizer may make a call before it applies a filter.
    store(
        SOUND, "SELECT id" + call.columns() + " FROM " + CHECKED + " WHERE " + PASSED, settings());
    compareSound(oldTypes, newTypes);
  }

  /** The verdict of a side's guard, or if that was content, what a query gives. */
  private String outcomeOf(@Nullable Object verdict, String query) {
    if (verdict != null) {
      return verdict.toString();
    }
    try {
      return shown(resultIn(session.query(query)));
    } catch (StatementException e) {
      return "no error in a task, but with constants: " + e.getMessage();
    }
  }

  private String guarded(String className) {
    return call.of("hivefn_guard", Literals.quoted(className) + ", " + isGenerated + ", huge");
  }

  @Override
  final String alone(String function) {
    return timed(function, SOUND);
  }

  final List<@Nullable Object> argumentsIn(List<@Nullable Object> row, int start) {
    return new ArrayList<>(row.subList(start, start + call.types.size()));
  }

  private String written(String function, List<@Nullable Object> arguments) {
    return function
        + "("
        + call.arguments(i -> literals.of(call.types.get(i), arguments.get(i)))
        + ")";
  }

  final void offer(
      List<@Nullable Object> arguments, Supplier<String> oldOutcome, Supplier<String> newOutcome) {
    offerCase(
        Collections.singletonList(arguments),
        () ->
            entry(
                statementsOf(written(Sides.OLD, arguments), written(Sides.NEW, arguments)),
                oldOutcome.get(),
                newOutcome.get()));
  }
}
