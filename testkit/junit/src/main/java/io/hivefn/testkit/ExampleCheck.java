package io.hivefn.testkit;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivefn.testkit.compare.Rows;
import io.hivefn.testkit.session.Session;
import io.hivefn.testkit.session.Tables;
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
  private static final String MAP_SIDE = "hive.map.aggr";
  private static final String WHOLE_STAGE = "spark.sql.codegen.wholeStage";

  final String name;
  private final ExampleCall example;

  /** Empty to run it as written. */
  private final Map<String, String> settings = new HashMap<>();

  private ExampleCheck(ExampleCall example, String way) {
    this.name = example + way;
    this.example = example;
  }

  private ExampleCheck with(String setting, Object value) {
    settings.put(setting, String.valueOf(value));
    return this;
  }

  static Stream<ExampleCheck> allOf(Catalog catalog, Engine engine) {
    List<ExampleCheck> checks = new ArrayList<>();
    for (ExampleCall example : catalog.examples()) {
      checks.add(new ExampleCheck(example, ""));
      if (example.runsOnColumns() || example.source().isPresent()) {
        checks.addAll(engine.isSpark() ? inTasksOfSpark(example) : inTasksOfHive(example, engine));
      }
    }
    return checks.stream();
  }

  private static List<ExampleCheck> inTasksOfHive(ExampleCall example, Engine engine) {
    List<ExampleCheck> checks = new ArrayList<>();
    if (example.isAggregate()) {
      checks.add(new ExampleCheck(example, ", with map-side aggregation").with(MAP_SIDE, true));
      checks.add(new ExampleCheck(example, ", without map-side aggregation").with(MAP_SIDE, false));
    } else {
      checks.add(new ExampleCheck(example, ", in row mode").with(VECTORIZED, false));
    }
    if (example.isScalar() && engine.vectorizes()) {
      checks.add(new ExampleCheck(example, ", vectorized").with(VECTORIZED, true));
    }
    checks.forEach(check -> check.with("hive.fetch.task.conversion", "none"));
    return checks;
  }

  private static List<ExampleCheck> inTasksOfSpark(ExampleCall example) {
    return Arrays.asList(
        new ExampleCheck(example, ", interpreted")
            .with(WHOLE_STAGE, false)
            .with("spark.sql.codegen.factoryMode", "NO_CODEGEN"),
        new ExampleCheck(example, ", in generated code").with(WHOLE_STAGE, true));
  }

  void run(TestSession test) {
    synchronized (test.session) {
      try {
        if (settings.isEmpty()) {
          assertResult(test.session.lines(test.functions.ours(example.query())));
        } else {
          runInTasks(test.session, test.functions);
        }
      } catch (StatementException e) {
        Assertions.fail(
            name + " ==> expected: <" + example.result() + "> but it failed: " + e.getMessage(), e);
      }
    }
  }

  private void runInTasks(Session session, Functions functions) {
    session.lines("DROP TABLE IF EXISTS " + TABLE);
    if (example.runsOnColumns()) {
      session.lines(functions.ours(example.createArgumentTable(TABLE)));
      assertResult(linesInTasks(session, functions.ours(example.queryOnColumns(TABLE))));
      return;
    }
    String written = functions.ours(example.query());
    String source = functions.ours(example.source().get());
    String query = written.replace(source, "SELECT * FROM " + TABLE);
    String columns = columnsOf(session, source);
    List<List<@Nullable Object>> rows = session.query(source);
    List<List<List<@Nullable Object>>> parts =
        example.isAggregate() ? halves(rows) : Collections.singletonList(rows);
    Tables.create(session, TABLE, columns, parts);
    List<String> printed = linesInTasks(session, query);
    if (sorted(printed).equals(sorted(Arrays.asList(example.result().split("\n", -1))))) {
      return;
    }
    // Text does not tell a double from a decimal or a string, so values are compared from here on.
    assertResult(session.lines(written));
    List<List<@Nullable Object>> expected = session.query(written);
    List<List<@Nullable Object>> actual = session.queryWith(settings, query);
    if (Rows.areAlike(actual, expected)) {
      return;
    }
    // An aggregate may depend on the order of its rows, and either task may come first.
    List<List<List<@Nullable Object>>> possible = new ArrayList<>();
    for (List<List<@Nullable Object>> order : ordersOf(rows, parts)) {
      Tables.create(session, TABLE, columns, Collections.singletonList(order));
      possible.add(session.queryWith(settings, query));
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

  private List<String> linesInTasks(Session session, String query) {
    if (Boolean.parseBoolean(settings.get(VECTORIZED))) {
      VectorizedPlan.require(
          session.linesWith(settings, "EXPLAIN VECTORIZATION EXPRESSION " + query), example, name);
    }
    return session.linesWith(settings, query);
  }

  private void assertResult(List<String> printed) {
    Assertions.assertEquals(example.result(), String.join("\n", printed), name);
  }

  private static String columnsOf(Session session, String query) {
    String columns =
        session.columnsOf(query).stream()
            .map(column -> "`" + column.name.replaceFirst(".*\\.", "") + "` " + column.type)
            .collect(joining(", "));
    try {
      Tables.create(session, TABLE, columns, Collections.singletonList(Collections.emptyList()));
    } catch (StatementException | IllegalArgumentException e) {
      Assumptions.abort("No table can hold the example's rows: " + e.getMessage());
    }
    return columns;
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
