package io.hivefn.conformance.differential;

import static java.util.stream.Collectors.joining;

import io.hivefn.conformance.support.RunningEngine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Random queries with window functions, and what a plain loop over the sorted rows gives. */
public final class RandomWindows {
  /** The setting is in the form of {@link RunningEngine#change}. */
  public record Case(String query, String setting, List<String> rows) {}

  private record Row(int id, Integer k, int t, Long v, String s) {}

  /** The oracle takes the partition's rows up to the current one, which is the last. */
  private record Call(String sql, Function<List<Row>, Object> oracle) {}

  private record Key(String sql, Function<Row, Object> value) {}

  private record Order(String sql, Comparator<Row> comparator) {}

  private record Filter(String sql, Predicate<Row> keeps) {}

  private static final List<Call> OURS =
      List.of(
          new Call("line_no()", List::size),
          new Call("balance(v)", rows -> last(rows).v() == null ? null : sumOf(rows)),
          new Call("balance(coalesce(v, 0L), 3)", rows -> 3 * sumOf(rows)),
          new Call("filled(v)", rows -> lastKnown(rows, Row::v)),
          new Call("filled(s)", rows -> lastKnown(rows, Row::s)),
          new Call("trail(CAST(id AS string), 2)", RandomWindows::lastTwoIds));

  private static final List<Call> BUILT_IN =
      List.of(
          new Call("row_number()", List::size),
          new Call("count(id)", List::size),
          new Call("sum(coalesce(v, 0L))", RandomWindows::sumOf),
          new Call("lag(id)", rows -> rows.size() < 2 ? null : rows.get(rows.size() - 2).id()));

  private static final List<Key> KEYS =
      List.of(
          new Key("", row -> 0),
          new Key("PARTITION BY k ", Row::k),
          new Key("PARTITION BY id % 50 ", row -> row.id() % 50),
          new Key("PARTITION BY k, s ", row -> row.k() + " " + row.s()));

  private static final List<Order> ORDERS =
      List.of(
          new Order("id", Comparator.comparing(Row::id)),
          new Order("id DESC", Comparator.comparing(Row::id).reversed()),
          new Order("t DESC, id", Comparator.comparing(Row::t).reversed().thenComparing(Row::id)));

  private static final List<Filter> FILTERS =
      List.of(
          new Filter("id >= 0", row -> true),
          new Filter("id % 3 = 1", row -> row.id() % 3 == 1),
          new Filter("k = 2", row -> Objects.equals(row.k(), 2)),
          new Filter("t > 4", row -> row.t() > 4));

  private final RunningEngine engine;
  private final List<Row> table;

  /** More rows than a batch holds. */
  public RandomWindows(RunningEngine engine) {
    this.engine = engine;
    Random random = new Random(1);
    table =
        IntStream.range(0, 1500)
            .mapToObj(
                id ->
                    new Row(
                        id * 7 % 1500,
                        random.nextInt(9) == 0 ? null : (Integer) random.nextInt(5),
                        random.nextInt(10),
                        random.nextInt(3) == 0 ? null : (Long) (random.nextInt(200) - 100L),
                        random.nextBoolean() ? null : "s" + random.nextInt(4)))
            .toList();
    String text =
        table.stream()
            .map(
                row ->
                    "%s\1%s\1%s\1%s\1%s\n".formatted(row.id(), row.k(), row.t(), row.v(), row.s()))
            .collect(joining())
            .replace("null", "\\N");
    engine.run(
        "CREATE TABLE moves_text (id int, k int, t int, v bigint, s string) STORED AS TEXTFILE;"
            + ("LOAD DATA LOCAL INPATH '"
                + engine.write("moves.txt", text)
                + "' INTO TABLE moves_text;")
            + "CREATE TABLE moves STORED AS ORC AS SELECT * FROM moves_text");
  }

  public Case caseOf(long seed) {
    Random random = new Random(new Random(seed).nextLong());
    Filter inner = pick(FILTERS, random);
    Filter outer = pick(FILTERS, random);
    List<Row> input = table.stream().filter(inner.keeps()).toList();
    Map<Row, String> lines = new HashMap<>();
    input.forEach(row -> lines.put(row, String.valueOf(row.id())));
    StringBuilder calls = new StringBuilder();
    StringBuilder results = new StringBuilder("w.id");
    Key key = pick(KEYS, random);
    Order order = pick(ORDERS, random);
    for (int i = 0, count = 1 + random.nextInt(4); i < count; i++) {
      Call call = pick(i == 0 || random.nextBoolean() ? OURS : BUILT_IN, random);
      if (random.nextInt(4) == 0) {
        key = pick(KEYS, random);
        order = pick(ORDERS, random);
      }
      calls.append(
          ", %s OVER (%sORDER BY %s) r%d".formatted(call.sql(), key.sql(), order.sql(), i));
      results.append(", r").append(i);
      loop(
          input,
          key,
          order,
          (row, soFar) ->
              lines.merge(
                  row,
                  "\t" + Objects.toString(call.oracle().apply(soFar), "NULL"),
                  String::concat));
    }
    String source =
        "SELECT id, k, t%s FROM %s WHERE %s"
            .formatted(calls, pick(List.of("moves", "moves_text"), random), inner.sql());
    String from = "(" + source + ")";
    if (random.nextInt(3) == 0) {
      from = "moves_" + seed;
      engine.run(
          "CREATE %s VIEW %s AS %s"
              .formatted(engine.kind.isSpark() ? "TEMPORARY" : "", from, source));
    }
    String filtered =
        random.nextBoolean()
            ? " w WHERE " + outer.sql()
            : " w JOIN (SELECT id AS other FROM moves WHERE "
                + outer.sql()
                + ") j ON w.id = j.other";
    String setting =
        pick(
            List.of(
                "hive.cbo.enable=false/true",
                "mapreduce.job.reduces=2/-1",
                "hive.map.aggr=true/true"),
            random);
    return new Case(
        "SELECT " + results + " FROM " + from + filtered,
        setting,
        input.stream().filter(outer.keeps()).map(lines::get).toList());
  }

  private static void loop(List<Row> input, Key key, Order order, BiConsumer<Row, List<Row>> step) {
    Map<Object, List<Row>> partitions = new HashMap<>();
    for (Row row : input.stream().sorted(order.comparator()).toList()) {
      List<Row> soFar =
          partitions.computeIfAbsent(key.value().apply(row), any -> new ArrayList<>());
      soFar.add(row);
      step.accept(row, soFar);
    }
  }

  private static <T> T pick(List<T> all, Random random) {
    return all.get(random.nextInt(all.size()));
  }

  private static Row last(List<Row> rows) {
    return rows.get(rows.size() - 1);
  }

  private static long sumOf(List<Row> rows) {
    return rows.stream().map(Row::v).filter(Objects::nonNull).mapToLong(v -> v).sum();
  }

  private static Object lastKnown(List<Row> rows, Function<Row, Object> column) {
    return rows.stream().map(column).filter(Objects::nonNull).reduce((a, b) -> b).orElse(null);
  }

  private static String lastTwoIds(List<Row> rows) {
    return rows.subList(Math.max(0, rows.size() - 2), rows.size()).stream()
        .map(row -> "\"" + row.id() + "\"")
        .collect(joining(",", "[", "]"));
  }
}
