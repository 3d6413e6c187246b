package io.hivefn.testkit;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;

/** One way to run one {@code @Example}. */
final class ExampleCheck {
  private static final String TABLE = "hivefn_example";
  private static final String VECTORIZED = "hive.vectorized.execution.enabled";

  final String name;
  private final ExampleCall example;

  /** Empty to run it as written. */
  private final Map<String, String> settings = new HashMap<>();

  private ExampleCheck(ExampleCall example, String way) {
    this.name = example + way;
    this.example = example;
  }

  private ExampleCheck(ExampleCall example, String way, String setting, boolean value) {
    this(example, way);
    settings.put(setting, String.valueOf(value));
    settings.put("hive.fetch.task.conversion", "none");
  }

  static Stream<ExampleCheck> allOf(Catalog catalog) {
    List<ExampleCheck> checks = new ArrayList<>();
    for (ExampleCall example : catalog.examples()) {
      checks.add(new ExampleCheck(example, ""));
      if (!example.runsOnColumns() && !example.source().isPresent()) {
        continue;
      }
      if (example.isAggregate()) {
        checks.add(new ExampleCheck(example, ", with map-side aggregation", "hive.map.aggr", true));
        checks.add(
            new ExampleCheck(example, ", without map-side aggregation", "hive.map.aggr", false));
      } else {
        checks.add(new ExampleCheck(example, ", in row mode", VECTORIZED, false));
      }
      if (example.isScalar()) {
        checks.add(new ExampleCheck(example, ", vectorized", VECTORIZED, true));
      }
    }
    return checks.stream();
  }

  void run(SharedHive shared) throws IOException {
    synchronized (shared.hive) {
      try {
        if (settings.isEmpty()) {
          assertResult(shared.hive.lines(example.query()));
        } else {
          runInTasks(shared);
        }
      } catch (StatementException e) {
        Assertions.fail(
            name + " ==> expected: <" + example.result() + "> but it failed: " + e.getMessage(), e);
      }
    }
  }

  private void runInTasks(SharedHive shared) throws IOException {
    EmbeddedHive hive = shared.hive;
    hive.lines("DROP TABLE IF EXISTS " + TABLE);
    if (example.runsOnColumns()) {
      hive.lines(example.createArgumentTable(TABLE));
      assertResult(linesInTasks(hive, example.queryOnColumns(TABLE)));
      return;
    }
    String source = example.source().get();
    String query = example.query().replace(source, "SELECT * FROM " + TABLE);
    String columns = columnsOf(hive, source);
    List<List<@Nullable Object>> rows = hive.query(source);
    List<List<List<@Nullable Object>>> parts =
        example.isAggregate() ? halves(rows) : Collections.singletonList(rows);
    Tables.create(hive, shared.folder, TABLE, columns, parts);
    List<String> printed = linesInTasks(hive, query);
    if (sorted(printed).equals(sorted(Arrays.asList(example.result().split("\n", -1))))) {
      return;
    }
    // Text does not tell a double from a decimal or a string, so values are compared from here on.
    assertResult(hive.lines(example.query()));
    List<List<@Nullable Object>> expected = hive.query(example.query());
    List<List<@Nullable Object>> actual = hive.queryWith(settings, query);
    if (Rows.areAlike(actual, expected)) {
      return;
    }
    // An aggregate may depend on the order of its rows, and either task may come first.
    List<List<List<@Nullable Object>>> possible = new ArrayList<>();
    for (List<List<@Nullable Object>> order : ordersOf(rows, parts)) {
      Tables.create(hive, shared.folder, TABLE, columns, Collections.singletonList(order));
      possible.add(hive.queryWith(settings, query));
    }
    boolean dependsOnOrder =
        possible.stream().anyMatch(result -> !Rows.areAlike(result, possible.get(0)));
    if (!dependsOnOrder
        || actual.size() != expected.size()
        || !actual.stream()
            .allMatch(
                row ->
                    possible.stream()
                        .flatMap(List::stream)
                        .anyMatch(other -> Rows.isAlike(row, other)))) {
      assertResult(printed);
    }
  }

  private List<String> linesInTasks(EmbeddedHive hive, String query) {
    if (Boolean.parseBoolean(settings.get(VECTORIZED))) {
      VectorizedPlan.require(
          hive.linesWith(settings, "EXPLAIN VECTORIZATION EXPRESSION " + query), example, name);
    }
    return hive.linesWith(settings, query);
  }

  private void assertResult(List<String> printed) {
    Assertions.assertEquals(example.result(), String.join("\n", printed), name);
  }

  private static String columnsOf(EmbeddedHive hive, String query) {
    try {
      hive.lines(
          "CREATE TABLE " + TABLE + " STORED AS ORC AS SELECT * FROM (" + query + ") t LIMIT 0");
    } catch (StatementException e) {
      Assumptions.abort("No table can hold the example's rows: " + e.getMessage());
    }
    List<String> columns = new ArrayList<>();
    hive.execute(
        "DESCRIBE " + TABLE, column -> columns.add("`" + column.get(0) + "` " + column.get(1)));
    return String.join(", ", columns);
  }

  /**
   * In the pattern ABBA BAAB, which parts the rows of a group whether groups follow each other or
   * alternate.
   */
  private static <R> List<List<R>> halves(List<R> rows) {
    List<List<R>> halves = Arrays.asList(new ArrayList<>(), new ArrayList<>());
    for (int i = 0; i < rows.size(); i++) {
      halves.get(Integer.bitCount(i) % 2).add(rows.get(i));
    }
    return halves;
  }

  /** The rows as they were, and with each of two parts in front; none if they were not split. */
  private static <R> List<List<R>> ordersOf(List<R> rows, List<List<R>> parts) {
    return parts.size() == 1
        ? Collections.emptyList()
        : Arrays.asList(
            rows, joined(parts.get(0), parts.get(1)), joined(parts.get(1), parts.get(0)));
  }

  private static <R> List<R> joined(List<R> first, List<R> second) {
    return Stream.concat(first.stream(), second.stream()).collect(toList());
  }

  private static List<String> sorted(List<String> lines) {
    return lines.stream().sorted().collect(toList());
  }
}
