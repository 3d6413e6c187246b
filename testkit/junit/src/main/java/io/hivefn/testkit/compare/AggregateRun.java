package io.hivefn.testkit.compare;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import io.hivefn.testkit.StatementException;
import io.hivefn.testkit.session.Printer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Each group is a case, and its rows lie in several tasks. Both functions stand in one query, so
 * they see rows and partials in the same order.
 */
final class AggregateRun extends Run {
  static final int TASKS = 3;

  /** So many of the groups with the fewest rows are read, to find the smallest. */
  private static final int CANDIDATES = 50;

  private final TreeSet<Differing> fewest =
      new TreeSet<>(
          Comparator.<Differing>comparingLong(group -> group.size)
              .thenComparingLong(group -> group.id));

  private String sound = CASES;

  /** A group. Each outcome is made from a query that gives it. */
  private static final class Differing {
    final long id;
    final long size;
    final UnaryOperator<String> oldOutcome;
    final UnaryOperator<String> newOutcome;

    /** The row begins with the group and its size. */
    Differing(List<?> row, UnaryOperator<String> oldOutcome, UnaryOperator<String> newOutcome) {
      id = (Long) requireNonNull(row.get(0));
      size = (Long) requireNonNull(row.get(1));
      this.oldOutcome = oldOutcome;
      this.newOutcome = newOutcome;
    }
  }

  AggregateRun(Sides sides, Call call, Report report, boolean isGenerated) {
    super(sides, call, report, isGenerated);
  }

  /** Stores a query's rows in several files, whatever their groups. */
  void spread(String table, String query) {
    Map<String, String> settings = settings();
    if (session.engine.isSpark()) {
      settings.put("spark.sql.shuffle.partitions", String.valueOf(TASKS));
      settings.put("spark.sql.adaptive.enabled", "false");
    } else {
      settings.put("mapreduce.job.reduces", String.valueOf(TASKS));
      settings.put("hive.auto.convert.join", "false");
    }
    store(table, "SELECT * FROM (" + query + ") unspread DISTRIBUTE BY id", settings);
  }

  @Override
  void compareCases(List<String> oldTypes, List<String> newTypes) {
    check(
        groupsOf(
            call.of("hivefn_group_guard", Literals.quoted(sides.oldClass)),
            call.of("hivefn_group_guard", Literals.quoted(sides.newClass)),
            CASES));
    session.forEachRow(
        settings(),
        "SELECT * FROM " + CHECKED,
        row -> {
          report.groups++;
          report.rows += (Long) requireNonNull(row.get(1));
          if (row.get(2) != null || row.get(3) != null) {
            sound = SOUND;
            if (differ(row.get(2), row.get(3))) {
              keep(
                  new Differing(
                      row, sql -> outcomeOf(row.get(2), sql), sql -> outcomeOf(row.get(3), sql)));
            }
          }
        });
    if (sound.equals(SOUND)) {
      spread(
          SOUND,
          "SELECT c.* FROM "
              + CASES
              + " c JOIN "
              + CHECKED
              + " v ON c.g = v.g WHERE v.old_result IS NULL AND v.new_result IS NULL");
    }
    forEachResult(
        groupsOf(call.of(Sides.OLD), call.of(Sides.NEW), sound),
        row -> {
          if (valuesDiffer(row.get(2), row.get(3))) {
            keep(new Differing(row, sql -> shown(row.get(2)), sql -> shown(row.get(3))));
          }
        });
    offerFewest();
    compareWithoutRows();
    if (!isGenerated) {
      compareAsOneGroup();
    }
    session.forEachRow(
        settings(),
        "SELECT id" + call.columns() + " FROM " + sound + " LIMIT 5000",
        row -> keepForTiming(new ArrayList<>(row.subList(1, row.size()))));
  }

  private static String groupsOf(String oldCall, String newCall, String table) {
    return "SELECT g, count(*) AS size, "
        + oldCall
        + " AS old_result, "
        + newCall
        + " AS new_result FROM "
        + table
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
            + fewest.stream()
                .map(group -> group.id + "L")
                .collect(joining(", ", " WHERE g IN (", ") ORDER BY id")),
        row ->
            rows.computeIfAbsent(requireNonNull(row.get(0)), g -> new ArrayList<>())
                .add(row.subList(2, row.size())));
    for (Differing group : fewest) {
      List<List<@Nullable Object>> own = requireNonNull(rows.get(group.id));
      String from =
          own.stream().map(this::select).collect(joining(" UNION ALL ", " FROM (", ") t"));
      report.offer(
          own.stream().map(row -> Printer.nested(call.columnsOf(row))).collect(joining())
              + call.constants.values(),
          () ->
              entry(
                  both(from),
                  group.oldOutcome.apply("SELECT " + call.of(Sides.OLD) + from),
                  group.newOutcome.apply("SELECT " + call.of(Sides.NEW) + from)));
    }
  }

  private String select(List<?> row) {
    String columns =
        IntStream.range(0, row.size())
            .filter(i -> !call.constants.containsKey(i))
            .mapToObj(i -> literals.of(call.types.get(i), row.get(i)) + " AS c" + i)
            .collect(joining(", "));
    return "SELECT " + (columns.isEmpty() ? "1 AS one" : columns);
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
            report.offer(
                String.valueOf(call.constants.values()),
                () -> entry(both(shownFrom), oldOutcome, newOutcome)));
  }

  private void compareAsOneGroup() {
    compareWhole(
        " FROM " + sound,
        (oldOutcome, newOutcome) ->
            report.differ(entry("Over all rows as one group", oldOutcome, newOutcome).trim()));
  }

  /** Without GROUP BY. A result here alone proves nothing, so it does not count as a value. */
  private void compareWhole(String from, java.util.function.BiConsumer<String, String> difference) {
    List<@Nullable Object> results = new ArrayList<>();
    try {
      forEachResult(
          "SELECT "
              + call.of(Sides.OLD)
              + " AS old_result, "
              + call.of(Sides.NEW)
              + " AS new_result"
              + from,
          results::addAll);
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
    return timed(function, sound);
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
