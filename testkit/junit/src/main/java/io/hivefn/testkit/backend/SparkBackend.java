package io.hivefn.testkit.backend;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import java.time.ZoneId;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.internal.SQLConf;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;
import scala.Function0;
import scala.Option;
import scala.collection.Iterator;

/** Spark SQL. Its session is reached by reflection, since Spark 4 has rearranged those classes. */
public final class SparkBackend implements Backend {
  private static final Pattern SET =
      Pattern.compile("(?is)\\s*set\\s+((?:hivevar:)?([\\w.:]+))\\s*(=.*)?");

  private Object session;

  SparkBackend(Map<String, String> settings) throws Exception {
    settings.forEach(System::setProperty);
    session =
        Reflection.get(
            Class.forName("org.apache.spark.sql.SparkSession"), "builder", "getOrCreate");
  }

  /** The SparkSession. */
  public Object session() {
    return session;
  }

  private SQLConf conf() throws Exception {
    return (SQLConf) Reflection.get(session, "sessionState", "conf");
  }

  @Override
  public void run(Statement statement, Results results) throws Exception {
    SQLConf conf = conf();
    Matcher set = SET.matcher(statement.sql);
    if (set.matches()) {
      // Spark answers each SET with a table. Hive answers only a question, in one line.
      Reflection.call(session, "sql", statement.sql);
      if (set.group(3) == null) {
        String value = conf.getConfString(set.group(2), null);
        results.columns(Collections.singletonList(new Column("set", "string")));
        results.row(
            Collections.singletonList(
                set.group(1) + (value == null ? " is undefined" : "=" + value)));
      }
      return;
    }
    Map<String, @Nullable String> before = new HashMap<>();
    for (Map.Entry<String, String> setting : statement.settings.entrySet()) {
      String key = setting.getKey();
      before.put(key, conf.contains(key) ? conf.getConfString(key) : null);
      conf.setConfString(key, setting.getValue());
    }
    try {
      query(statement, results);
    } finally {
      before.forEach(
          (key, value) -> {
            if (value == null) {
              conf.unsetConf(key);
            } else {
              conf.setConfString(key, value);
            }
          });
    }
  }

  private void query(Statement statement, Results results) throws Exception {
    Object dataset = requireNonNull(Reflection.call(session, "sql", statement.sql));
    StructType schema = (StructType) Reflection.get(dataset, "schema");
    if (schema.fields().length == 0) {
      return;
    }
    results.columns(
        Arrays.stream(schema.fields())
            .map(field -> new Column(field.name(), SparkValues.typeOf(field)))
            .collect(toList()));
    if (statement.mode == Statement.Mode.PLAN) {
      return;
    }
    Object execution = Reflection.get(dataset, "queryExecution");
    Object plan = Reflection.get(execution, "executedPlan");
    SparkValues values =
        new SparkValues(ZoneId.of(conf().sessionLocalTimeZone(), ZoneId.SHORT_IDS));
    Function0<?> fetch =
        () -> {
          try {
            if (statement.mode == Statement.Mode.COLLECT) {
              for (InternalRow row : (InternalRow[]) Reflection.get(plan, "executeCollect")) {
                results.row(values.fieldsOf(row, schema));
              }
            } else {
              Iterator<?> rows = (Iterator<?>) Reflection.get(plan, "executeToIterator");
              while (rows.hasNext()) {
                results.row(values.fieldsOf((InternalRow) rows.next(), schema));
              }
            }
            return results;
          } catch (Exception e) {
            return e;
          }
        };
    // As spark-sql and every Dataset action do, so that tasks see the session's settings and jars.
    Object ending =
        Reflection.call(
            Class.forName("org.apache.spark.sql.execution.SQLExecution"),
            "withNewExecutionId",
            execution,
            Option.empty(),
            fetch);
    if (ending instanceof Exception) {
      throw (Exception) ending;
    }
  }

  @Override
  public void reconnect(String user) throws Exception {
    session = Reflection.get(session, "newSession");
  }

  @Override
  public void close() throws Exception {
    Reflection.call(session, "stop");
  }
}
