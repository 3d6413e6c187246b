package io.hivefn.testkit.compare;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.hivefn.testkit.StatementException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Each group is a case, and its rows lie in several tasks. Both functions stand in one query, so
 * they see rows and partials in the same order.
 */
final class AggregateRun extends Run {
  private static final int TASKS = 3;

  /** So many of the groups with the fewest rows are read, to find the smallest. */
  private static final int CANDIDATES = 50;

  private static final int TIMED_GROUPS = 500;

  private final TreeSet<Differing> fewest =
      new TreeSet<>(
          Comparator.<Differing>comparingLong(group -> group.size)
              .thenComparingLong(group -> group.id));

  private final List<Long> valued = new ArrayList<>();

  /** A group, and what each side gives for it. */
  private static final class Differing {
    final long id;
    final long size;
    final String oldOutcome;
    final String newOutcome;

    /** The row begins with the group and its size. */
    Differing(List<?> row, String oldOutcome, String newOutcome) {
      id = (Long) requireNonNull(row.get(0));
      size = (Long) requireNonNull(row.get(1));
      this.oldOutcome = oldOutcome;
      this.newOutcome = newOutcome;
    }
  }

  AggregateRun(Sides sides, Call call, Report report, boolean isGenerated) {
    super(sides, call, report, isGenerated);
  }

  @Override
  boolean hasGroups() {
    return true;
  }

  @Override
  int tasks() {
    return TASKS;
  }

  /** In several files, whatever their groups. */
  @Override
  void storeCases(String query) {
    Map<String, String> settings = settings();
    if (session.engine.isSpark()) {
      settings.put("spark.sql.shuffle.partitions", String.valueOf(TASKS));
      settings.put("spark.sql.adaptive.enabled", "false");
    } else {
      settings.put("mapreduce.job.reduces", String.valueOf(TASKS));
    }
    store(CASES, "SELECT * FROM (" + query + ") unspread DISTRIBUTE BY id", settings);
  }

  @Override
  void compareCases(List<String> oldTypes, List<String> newTypes) {
    Runnable undo = report.mark();
    try {
      forEachResult(
          groupsOf(call.of(Sides.OLD), call.of(Sides.NEW)), row -> count(row, null, null));
    } catch (StatementException someGroupFails) {
      undo.run();
      compareGuarded();
    }
    offerFewest();
    compareWithoutRows();
    if (!isGenerated) {
      compareAsOneGroup();
    }
  }

  private void compareGuarded() {
    check(groupsOf(guarded(sides.oldClass), guarded(sides.newClass)));
    session.forEachRow(
        settings(),
        "SELECT g, size, old_result.own, new_result.own, old_result.verdict, new_result.verdict FROM "
            + CHECKED,
        row -> count(row, row.get(4), row.get(5)));
  }

  private String guarded(String className) {
    return call.of("hivefn_group_guard", Literals.quoted(className));
  }

  /** The row begins with the group, its size and both results. */
  private void count(
      List<@Nullable Object> row, @Nullable Object oldVerdict, @Nullable Object newVerdict) {
    report.groups++;
    report.rows += (Long) requireNonNull(row.get(1));
    boolean hasFailed = oldVerdict != null || newVerdict != null;
    if (hasFailed ? differ(oldVerdict, newVerdict) : valuesDiffer(row.get(2), row.get(3))) {
      keep(
          new Differing(
              row,
              oldVerdict != null ? oldVerdict.toString() : shown(row.get(2)),
              newVerdict != null ? newVerdict.toString() : shown(row.get(3))));
    }
    if (!hasFailed && row.get(2) != null && row.get(3) != null && valued.size() < TIMED_GROUPS) {
      valued.add((Long) requireNonNull(row.get(0)));
    }
  }

  @Override
  void completeSample() {
    if (!valued.isEmpty()) {
      forEachResult(
          "SELECT id"
              + call.columns()
              + " FROM "
              + CASES
              + whereGroupIn(valued.stream())
              + " LIMIT 5000",
          row -> keepForTiming(new ArrayList<>(row.subList(1, row.size()))));
    }
  }

  private static String whereGroupIn(Stream<Long> groups) {
    return groups.map(group -> group + "L").collect(joining(", ", " WHERE g IN (", ")"));
  }

  private static String groupsOf(String oldCall, String newCall) {
    return "SELECT g, count(*) AS size, "
        + results(oldCall, newCall)
        + " FROM "
        + CASES
        + " GROUP BY g";
  }

  private void keep(Differing group) {
    fewest.add(group);
    if (fewest.size() > CANDIDATES) {
      fewest.pollLast();
    }
  }

  private void offerFewest() {
    if (fewest.isEmpty()) {
      return;
    }
    Differing first = fewest.first();
    fewest.removeIf(group -> group.size > Cases.LARGEST_GROUP);
    if (fewest.isEmpty()) {
      report.note("The smallest group that differs has " + first.size + " rows, too many to show.");
      return;
    }
    Map<Object, List<List<@Nullable Object>>> rows = new HashMap<>();
    forEachResult(
        "SELECT g, id"
            + call.columns()
            + " FROM "
            + CASES
            + whereGroupIn(fewest.stream().map(group -> group.id))
            + " ORDER BY id",
        row ->
            rows.computeIfAbsent(requireNonNull(row.get(0)), g -> new ArrayList<>())
                .add(row.subList(1, row.size())));
    for (Differing group : fewest) {
      Map<Long, List<List<?>>> tasks = new TreeMap<>();
      List<List<?>> own = new ArrayList<>();
      for (List<@Nullable Object> row : requireNonNull(rows.get(group.id))) {
        List<?> arguments = row.subList(1, row.size());
        own.add(arguments);
        long task = (Long) requireNonNull(row.get(0)) % TASKS;
        tasks.computeIfAbsent(task, none -> new ArrayList<>()).add(arguments);
      }
      String from =
          own.size() == 1
              ? " FROM (" + select(own.get(0)) + ") t"
              : tasks.values().stream()
                  .map(this::stack)
                  .collect(joining(" UNION ALL ", " FROM (", ") t"));
      offerCase(own, () -> entry(both(from), group.oldOutcome, group.newOutcome));
    }
  }

  private String select(List<?> row) {
    return "SELECT "
        + eachColumn(i -> literals.of(call.types.get(i), row.get(i)) + " AS c" + i, "1 AS one");
  }

  /** One task's rows. An optimizer would put plain constants into the same task. */
  private String stack(List<List<?>> rows) {
    return rows.stream()
        .map(row -> eachColumn(i -> literals.of(call.types.get(i), row.get(i)), "1"))
        .collect(
            joining(
                ", ",
                "SELECT stack(" + rows.size() + ", ",
                ") AS (" + eachColumn(i -> "c" + i, "one") + ")"));
  }

  private String eachColumn(IntFunction<String> text, String withoutColumns) {
    String all = call.columnPlaces().mapToObj(text).collect(joining(", "));
    return all.isEmpty() ? withoutColumns : all;
  }

  private String both(String from) {
    return "SELECT " + call.of(Sides.OLD) + ", " + call.of(Sides.NEW) + from;
  }

  private void compareWithoutRows() {
    String shownFrom =
        " FROM (" + select(Collections.nCopies(call.types.size(), null)) + ") t WHERE false";
    compareWhole(
        " FROM " + CASES + " WHERE id < 0",
        (oldOutcome, newOutcome) ->
            offerCase(
                Collections.emptyList(), () -> entry(both(shownFrom), oldOutcome, newOutcome)));
  }

  private void compareAsOneGroup() {
    compareWhole(
        " FROM " + CASES,
        (oldOutcome, newOutcome) ->
            report.differ(entry("Over all rows as one group", oldOutcome, newOutcome).trim()));
  }

  /** Without GROUP BY. A result here alone proves nothing, so it does not count as a value. */
  private void compareWhole(String from, BiConsumer<String, String> difference) {
    List<@Nullable Object> results = new ArrayList<>();
    try {
      forEachResult(
          "SELECT " + results(call.of(Sides.OLD), call.of(Sides.NEW)) + from, results::addAll);
      if (!Rows.isAlike(results.get(0), results.get(1))) {
        report.differing++;
        difference.accept(shown(results.get(0)), shown(results.get(1)));
      }
    } catch (StatementException e) {
      String oldOutcome = outcomeOver(Sides.OLD, from);
      String newOutcome = outcomeOver(Sides.NEW, from);
      if (oldOutcome.startsWith(Guards.ERROR) != newOutcome.startsWith(Guards.ERROR)) {
        report.differing++;
        difference.accept(oldOutcome, newOutcome);
      } else if (!oldOutcome.startsWith(Guards.ERROR)) {
        throw e;
      }
    }
    report.groups++;
  }

  private String outcomeOver(String function, String from) {
    try {
      return shown(
          session.queryWith(settings(), "SELECT " + call.of(function) + from).get(0).get(0));
    } catch (StatementException e) {
      return Guards.ERROR + e.getMessage();
    }
  }

  @Override
  String alone(String function) {
    return timed(function, CASES);
  }

  @Override
  String timed(String function, String table) {
    return "SELECT count(r) FROM (SELECT "
        + call.of(function)
        + " AS r FROM "
        + table
        + " GROUP BY g) t";
  }
}
