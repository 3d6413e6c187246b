package io.hivefn.conformance.support;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** A set of calls, checked together in every way that an engine can run them. */
public final class Calls {
  private record Call(String expected, String template, List<String> arguments) {}

  private final String table;
  private final List<Call> calls = new ArrayList<>();

  public Calls(String table) {
    this.table = table;
  }

  /**
   * Each question mark in the template stands for an argument, once a constant and once a column.
   */
  public Calls add(String expected, String template, String... arguments) {
    calls.add(new Call(expected, template, List.of(arguments)));
    return this;
  }

  /** As constant calls, then on each format's columns: in a fetch task, and in a real one. */
  public void check(RunningEngine engine, List<String> formats) {
    compare(engine, "constants", engine.run(select(false)));
    List<String> arguments = calls.stream().flatMap(call -> call.arguments().stream()).toList();
    String columns =
        IntStream.range(0, arguments.size())
            .mapToObj(i -> arguments.get(i) + " AS c" + i)
            .collect(joining(", "));
    for (String format : formats) {
      engine.run(
          "CREATE TABLE "
              + table
              + "_"
              + format
              + " STORED AS "
              + format
              + " AS SELECT "
              + columns);
      compare(engine, format, engine.run(on(format)));
      if (!engine.kind.isSpark()) {
        compare(engine, format + " in a task", engine.runInTask(on(format)));
      }
    }
  }

  /** The query on the columns of a table that {@link #check} has made. */
  public String on(String format) {
    return select(true) + " FROM " + table + "_" + format;
  }

  private String select(boolean onColumns) {
    StringJoiner select = new StringJoiner(", ", "SELECT ", "");
    int column = 0;
    for (Call call : calls) {
      Iterator<String> arguments = call.arguments().iterator();
      StringBuilder text = new StringBuilder();
      for (char c : call.template().toCharArray()) {
        text.append(c != '?' ? c : onColumns ? "c" + column++ : arguments.next());
      }
      select.add(text);
    }
    return select.toString();
  }

  private void compare(RunningEngine engine, String mode, List<String> rows) {
    assertThat(rows).as(mode).hasSize(1);
    String[] values = rows.get(0).split("\t", -1);
    assertThat(values).as(mode).hasSameSizeAs(calls);
    List<String> wrong = new ArrayList<>();
    for (int i = 0; i < calls.size(); i++) {
      if (!Printed.comparable(engine.kind, values[i])
          .equals(Printed.comparable(engine.kind, calls.get(i).expected()))) {
        wrong.add(calls.get(i) + " gave " + values[i]);
      }
    }
    assertThat(wrong).as(mode).isEmpty();
  }
}
