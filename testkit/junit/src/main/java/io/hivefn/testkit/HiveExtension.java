package io.hivefn.testkit;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.hivefn.testkit.compare.Comparison;
import io.hivefn.testkit.compare.Report;
import io.hivefn.testkit.session.Tables;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Runs SQL on an engine that has the project's generated functions. Declare it in a field with
 * {@code @RegisterExtension}. All tests of a run share one session for each engine.
 */
public final class HiveExtension implements BeforeAllCallback, BeforeEachCallback {
  private final @Nullable Engine engine;
  private @Nullable TestSession shared;

  /** On the engine that {@code -Dhivefn.engine} names, or else on an embedded Hive 4.0. */
  public HiveExtension() {
    engine = null;
  }

  /** On this engine. Its jars are fetched on first use, and it starts with the first test. */
  public HiveExtension(Engine engine) {
    this.engine = engine;
  }

  @Override
  public void beforeAll(ExtensionContext context) {
    shared =
        context
            .getRoot()
            .getStore(ExtensionContext.Namespace.create(TestSession.class))
            .getOrComputeIfAbsent(
                engine == null ? Engine.chosen() : engine,
                TestSession::withFunctionsOnClassPath,
                TestSession.class);
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    beforeAll(context);
  }

  private TestSession shared() {
    if (shared == null) {
      throw new IllegalStateException(
          "Put @RegisterExtension on the field that holds the HiveExtension");
    }
    return shared;
  }

  /** Runs one or more statements. */
  public void execute(String script) {
    SqlText.statements(shared().functions.ours(script)).forEach(shared().session::lines);
  }

  /**
   * The rows of a query. An array is a List, a map is a Map, a struct is a Map from its field
   * names, and the other types are those that functions take.
   */
  public List<List<@Nullable Object>> query(String sql) {
    return shared().session.query(shared().functions.ours(sql));
  }

  /** The value of one expression. */
  public @Nullable Object evaluate(String expression) {
    List<List<@Nullable Object>> rows = query("SELECT " + expression);
    if (rows.size() != 1 || rows.get(0).size() != 1) {
      throw new IllegalArgumentException(
          expression + " gives " + rows + " and not one value; use query");
    }
    return rows.get(0).get(0);
  }

  /** A row for {@link #createTable}, or to compare with a query's. It may hold null. */
  public static List<@Nullable Object> row(@Nullable Object @Nullable ... values) {
    return values == null ? Collections.singletonList(null) : Arrays.asList(values);
  }

  /**
   * Creates or replaces an ORC table. Up to eight tasks share its rows, so an aggregate has to
   * merge.
   *
   * @param columns as in CREATE TABLE: {@code "id int, name string"}
   */
  public void createTable(String name, String columns, List<?>... rows) {
    Tables.create(shared().session, name, columns, Tables.spread(Arrays.asList(rows)));
  }

  /**
   * Tests for each {@code @Example}, to return from a {@code @TestFactory}. It runs as written, and
   * then on a table: a scalar function's in row mode and vectorized, and an aggregate's in two
   * tasks, with and without map-side aggregation. On Spark these runs are interpreted, and in
   * generated code.
   */
  public Stream<DynamicTest> examples() {
    return shared().functions.catalogs().stream()
        .flatMap(catalog -> ExampleCheck.allOf(catalog, shared().session.engine))
        .map(check -> dynamicTest(check.name, () -> check.run(shared())));
  }

  /**
   * Fails unless a function gives the same results as a hand-written class, on values that are made
   * from the function's signatures and examples.
   */
  public void assertSame(String name, Class<?> oldClass) {
    assertSame(name, oldClass, Optional.empty());
  }

  /**
   * Fails unless a function gives the same results as a hand-written class, on the rows of a query.
   *
   * @param query has a column for each argument
   */
  public void assertSame(String name, Class<?> oldClass, String query) {
    assertSame(name, oldClass, Optional.of(shared().functions.ours(query)));
  }

  private void assertSame(String name, Class<?> oldClass, Optional<String> query) {
    Report report = new Comparison(shared().functions, name, oldClass.getName()).run(query, false);
    if (report.verdict() != Report.Verdict.SAME) {
      Assertions.fail(report.toString());
    }
    System.out.println(report);
  }
}
