package io.hivefn.testkit;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;

/** One way to run one {@code @Example}. */
final class ExampleCheck {
  private static final String TABLE = "hivefn_example";
  private static final String VECTORIZED = "hive.vectorized.execution.enabled";
  private static final Pattern LONG_FRACTION = Pattern.compile("\\d+\\.\\d{10,}");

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
          Assertions.assertEquals(
              example.result(), String.join("\n", shared.hive.lines(example.query())), name);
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
      Assertions.assertEquals(
          example.result(),
          String.join("\n", hive.linesWith(settings, example.queryOnColumns(TABLE))),
          name);
      return;
    }
    String source = example.source().get();
    String query = example.query().replace(source, "SELECT * FROM " + TABLE);
    String columns = columnsOf(hive, source);
    List<List<@Nullable Object>> rows = hive.query(source);
    List<List<List<@Nullable Object>>> parts =
        example.isAggregate() ? halves(rows) : Collections.singletonList(rows);
    Tables.create(hive, shared.folder, TABLE, columns, parts);
    List<String> actual = hive.linesWith(settings, query);
    List<String> expected = Arrays.asList(example.result().split("\n", -1));
    if (comparable(actual).equals(comparable(expected))) {
      return;
    }
    // An aggregate may depend on the order of its rows, and either task may come first.
    Set<String> possible = new HashSet<>();
    for (int first = 0; parts.size() > 1 && first < parts.size(); first++) {
      List<List<@Nullable Object>> reordered = new ArrayList<>(parts.get(first));
      reordered.addAll(parts.get(1 - first));
      Tables.create(hive, shared.folder, TABLE, columns, Collections.singletonList(reordered));
      possible.addAll(comparable(hive.linesWith(settings, query)));
    }
    boolean dependsOnOrder = !possible.equals(new HashSet<>(comparable(expected)));
    if (!dependsOnOrder
        || actual.size() != expected.size()
        || !possible.containsAll(comparable(actual))) {
      Assertions.assertEquals(example.result(), String.join("\n", actual), name);
    }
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

  /** Tasks change the order of the rows, and the last digits of a sum of doubles. */
  private static List<String> comparable(List<String> lines) {
    return lines.stream().map(ExampleCheck::rounded).sorted().collect(toList());
  }

  @SuppressWarnings("JdkObsolete") // Java 8's Matcher takes nothing else.
  private static String rounded(String line) {
    StringBuffer text = new StringBuffer();
    Matcher number = LONG_FRACTION.matcher(line);
    while (number.find()) {
      number.appendReplacement(
          text, Double.toString(new BigDecimal(number.group(), new MathContext(12)).doubleValue()));
    }
    return number.appendTail(text).toString();
  }
}
