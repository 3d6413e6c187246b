package io.hivefn.testkit.compare;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.hivefn.testkit.StatementException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.serde2.typeinfo.PrimitiveTypeInfo;
import org.jspecify.annotations.Nullable;

/**
 * Each group is a partition, whose rows are compared in order up to the first that fails or
 * differs. The old class always runs in its guard, since SQL cannot start a UDF anew.
 */
final class WindowRun extends Run {
  private static final String WINDOW = " OVER (PARTITION BY g ORDER BY id)";

  private final boolean isOldScalar;

  // Those of the current partition. Its first rows are kept, to show them.
  private @Nullable Object partition;
  private final List<List<@Nullable Object>> first = new ArrayList<>();
  private boolean hasEnded;
  private boolean hasValue;

  WindowRun(Sides sides, Call call, Report report, boolean isGenerated, boolean isOldScalar) {
    super(sides, call, report, isGenerated);
    this.isOldScalar = isOldScalar;
  }

  @Override
  boolean hasGroups() {
    return true;
  }

  /** In one task, so that the ids follow the order of the user's query. */
  @Override
  void storeCases(String query) {
    store(
        CASES,
        query,
        session.engine.isSpark()
            ? Collections.singletonMap("spark.sql.files.openCostInBytes", "1t")
            : Collections.singletonMap("tez.grouping.split-count", "1"));
  }

  @Override
  Map<String, String> settings() {
    return inRowMode(super.settings());
  }

  private String guarded(String className) {
    return call.of("hivefn_partition_guard", Literals.quoted(className) + ", g");
  }

  @Override
  String plan(String function) {
    String value =
        function.equals(Sides.OLD) ? guarded(sides.oldClass) + ".own" : call.of(function) + WINDOW;
    return "SELECT " + value + " FROM " + CASES;
  }

  @Override
  void compareCases(List<String> oldTypes, List<String> newTypes) {
    Runnable undo = report.mark();
    try {
      compare(
          "named_struct('verdict', CAST(NULL AS string), 'own', r)",
          ", " + call.of(Sides.NEW) + WINDOW + " AS r");
    } catch (StatementException someRowFails) {
      undo.run();
      compare(guarded(sides.newClass), "");
    }
  }

  /** The guards stand above a window, so they get its rows in its order. */
  private void compare(String newSide, String furtherColumn) {
    partition = null;
    forEachResult(
        "SELECT g, place, "
            + results(guarded(sides.oldClass), newSide)
            + call.columns()
            + " FROM (SELECT g, row_number()"
            + WINDOW
            + " AS place"
            + furtherColumn
            + call.columns()
            + " FROM "
            + CASES
            + ") sorted",
        this::see);
  }

  private void see(List<@Nullable Object> row) {
    report.rows++;
    if (!Objects.equals(partition, row.get(0))) {
      report.groups++;
      partition = row.get(0);
      first.clear();
      hasEnded = false;
      hasValue = false;
    }
    if (hasEnded) {
      return;
    }
    List<@Nullable Object> arguments = new ArrayList<>(row.subList(4, row.size()));
    if (first.size() <= Cases.LARGEST_GROUP) {
      first.add(arguments);
    }
    Map<?, ?> before = (Map<?, ?>) requireNonNull(row.get(2));
    Map<?, ?> now = (Map<?, ?>) requireNonNull(row.get(3));
    hasEnded = before.get("verdict") != null || now.get("verdict") != null;
    if (!hasEnded && before.get("own") != null && now.get("own") != null) {
      report.valued += hasValue ? 0 : 1;
      hasValue = true;
      keepForTiming(arguments);
    }
    if (hasEnded
        ? differ(before.get("verdict"), now.get("verdict"))
        : !Rows.isAlike(before.get("own"), now.get("own"))) {
      report.differing += hasEnded ? 0 : 1;
      hasEnded = true;
      offer(outcomeOf(before), outcomeOf(now));
    }
  }

  private static String outcomeOf(Map<?, ?> guarded) {
    Object verdict = guarded.get("verdict");
    return "in the last row, " + (verdict != null ? verdict : shown(guarded.get("own")));
  }

  private void offer(String oldOutcome, String newOutcome) {
    if (first.size() > Cases.LARGEST_GROUP) {
      report.note("Some partitions differ only after " + Cases.LARGEST_GROUP + " rows.");
      return;
    }
    List<List<@Nullable Object>> rows = new ArrayList<>(first);
    offerCase(rows, () -> entry(queryOn(rows), oldOutcome, newOutcome));
  }

  private String queryOn(List<List<@Nullable Object>> rows) {
    String values =
        IntStream.range(0, rows.size())
            .mapToObj(
                place ->
                    call.columnPlaces()
                        .mapToObj(
                            i -> ", " + literals.of(call.types.get(i), rows.get(place).get(i)))
                        .collect(joining("", String.valueOf(place), "")))
            .collect(joining(", "));
    String names = call.columnPlaces().mapToObj(i -> ", c" + i).collect(joining());
    String from =
        " FROM (SELECT stack(" + rows.size() + ", " + values + ") AS (id" + names + ")) t";
    String now = call.of(Sides.NEW) + " OVER (ORDER BY id)";
    return isOldScalar
        ? "SELECT " + call.of(Sides.OLD) + ", r FROM (SELECT t.*, " + now + " AS r" + from + ") w"
        : "SELECT " + call.of(Sides.OLD) + " OVER (ORDER BY id), " + now + from;
  }

  /** Spark's wrapper does not run an old window function. */
  @Override
  void completeSample() {
    if (session.engine.isSpark() && !isOldScalar) {
      sample.clear();
    }
  }

  @Override
  String alone(String function) {
    return "SELECT count(r) FROM ("
        + plan(function).replace(" FROM " + CASES, " AS r FROM " + CASES)
        + ") t";
  }

  /** By the first argument, which is often a time that must not go back. */
  @Override
  String timed(String function, String table) {
    boolean canSort = !call.types.isEmpty() && call.types.get(0) instanceof PrimitiveTypeInfo;
    String window = " OVER (PARTITION BY g ORDER BY " + (canSort ? "c0" : "g") + ")";
    return function.equals(Sides.OLD) && isOldScalar
        ? "SELECT count(r), max(place) FROM (SELECT "
            + call.of(function)
            + " AS r, place FROM (SELECT row_number()"
            + window
            + " AS place"
            + call.columns()
            + " FROM "
            + table
            + ") s) t"
        : "SELECT count(r) FROM (SELECT "
            + call.of(function)
            + window
            + " AS r FROM "
            + table
            + ") t";
  }
}
