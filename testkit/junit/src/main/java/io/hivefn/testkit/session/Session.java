package io.hivefn.testkit.session;

import static java.util.stream.Collectors.toList;

import io.hivefn.testkit.Engine;
import io.hivefn.testkit.Folders;
import io.hivefn.testkit.backend.Backend;
import io.hivefn.testkit.backend.Column;
import io.hivefn.testkit.backend.Request;
import io.hivefn.testkit.backend.Results;
import io.hivefn.testkit.backend.Statement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A running engine. A statement that fails throws a StatementException. */
public final class Session implements AutoCloseable {
  public final Engine engine;

  /** It is deleted in the end. */
  public final Path folder;

  private final Channel channel;

  Session(Engine engine, Channel channel, Path folder) {
    this.engine = engine;
    this.channel = channel;
    this.folder = folder;
  }

  public synchronized void send(Request request, Results results) {
    channel.send(request, results);
  }

  /** Runs one statement and streams its result. */
  public void stream(String sql, Results results) {
    send(new Statement(sql, Statement.Mode.STREAM, Collections.emptyMap()), results);
  }

  /** Streams a query's rows as Java values, under settings that hold for it alone. */
  public void forEachRow(
      Map<String, String> settings, String sql, Consumer<List<@Nullable Object>> action) {
    send(
        new Statement(sql, Statement.Mode.STREAM, settings),
        row -> action.accept(Values.plainRow(row)));
  }

  /** Runs one statement and gives its rows as they are printed, with tabs between the columns. */
  public List<String> lines(String sql) {
    return linesWith(Collections.emptyMap(), sql);
  }

  public List<String> linesWith(Map<String, String> settings, String sql) {
    List<String> lines = new ArrayList<>();
    send(
        new Statement(sql, Statement.Mode.COLLECT, settings),
        row -> lines.add(String.join("\t", Printer.cellsOf(row))));
    return lines;
  }

  /** Runs one statement and gives its rows as Java values. */
  public List<List<@Nullable Object>> query(String sql) {
    return queryWith(Collections.emptyMap(), sql);
  }

  public List<List<@Nullable Object>> queryWith(Map<String, String> settings, String sql) {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    send(
        new Statement(sql, Statement.Mode.COLLECT, settings),
        row -> rows.add(Values.plainRow(row)));
    return rows;
  }

  /** Plans a query, and does not run it. */
  public List<Column> columnsOf(String query) {
    List<Column> all = new ArrayList<>();
    send(
        new Statement(query, Statement.Mode.PLAN, Collections.emptyMap()),
        new Results() {
          @Override
          public void columns(List<Column> columns) {
            all.addAll(columns);
          }

          @Override
          public void row(List<@Nullable Object> values) {}
        });
    return all;
  }

  public List<String> typesOf(String query) {
    return columnsOf(query).stream().map(column -> column.type).collect(toList());
  }

  /** Ends the session and opens another, as a client that connects again would. */
  public void reconnect(String user) {
    send(new Reconnection(user), row -> {});
  }

  private static final class Reconnection implements Request {
    private static final long serialVersionUID = 1;
    private final String user;

    Reconnection(String user) {
      this.user = user;
    }

    @Override
    public void run(Backend backend, Results results) throws Exception {
      backend.reconnect(user);
    }
  }

  @Override
  public void close() throws IOException {
    try {
      channel.close();
    } finally {
      Folders.delete(folder);
    }
  }
}
