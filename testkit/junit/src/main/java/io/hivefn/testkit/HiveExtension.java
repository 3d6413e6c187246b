package io.hivefn.testkit;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Runs SQL on an embedded Hive that has the project's generated functions. Declare it in a field
 * with {@code @RegisterExtension}. All tests of a run share one Hive and one session.
 */
public final class HiveExtension implements BeforeAllCallback, BeforeEachCallback {
  private @Nullable SharedHive shared;

  /** Hive starts with the first test. */
  public HiveExtension() {}

  @Override
  public void beforeAll(ExtensionContext context) {
    shared =
        context
            .getRoot()
            .getStore(ExtensionContext.Namespace.create(SharedHive.class))
            .getOrComputeIfAbsent(SharedHive.class, type -> SharedHive.start(), SharedHive.class);
  }

  @Override
  public void beforeEach(ExtensionContext context) {
    beforeAll(context);
  }

  private SharedHive shared() {
    if (shared == null) {
      throw new IllegalStateException(
          "Put @RegisterExtension on the field that holds the HiveExtension");
    }
    return shared;
  }

  /** Runs one or more statements. */
  public void execute(String script) {
    SqlText.statements(script).forEach(shared().hive::lines);
  }

  /**
   * The rows of a query. An array is a List, a map is a Map, a struct is a Map from its field
   * names, and the other types are those that functions take.
   */
  public List<List<@Nullable Object>> query(String sql) {
    return shared().hive.query(sql);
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
    try {
      Tables.create(
          shared().hive, shared().folder, name, columns, Tables.spread(Arrays.asList(rows)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Tests for each {@code @Example}, to return from a {@code @TestFactory}. It runs as written, and
   * then on a table: a scalar function's in row mode and vectorized, and an aggregate's in two
   * tasks, with and without map-side aggregation.
   */
  public Stream<DynamicTest> examples() {
    return shared().catalogs.stream()
        .flatMap(ExampleCheck::allOf)
        .map(check -> dynamicTest(check.name, () -> check.run(shared())));
  }
}
