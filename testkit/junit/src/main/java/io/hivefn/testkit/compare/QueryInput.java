package io.hivefn.testkit.compare;

import static java.util.stream.Collectors.toList;

import io.hivefn.testkit.SqlText;
import io.hivefn.testkit.session.Session;
import io.hivefn.testkit.session.Tables;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfo;
import org.jspecify.annotations.Nullable;

/** Compares on the rows of the user's query, which runs once. */
final class QueryInput {
  static final String TABLE = "hivefn_source";

  private final Session session;
  private final List<String> given;
  private final List<TypeInfo> types;

  /** The arguments that have had one value so far. */
  private final Map<Integer, @Nullable Object> unchanged = new HashMap<>();

  private long rows;

  QueryInput(Session session, String text) {
    this.session = session;
    List<String> statements = SqlText.statements(text);
    if (statements.size() != 1
        || !statements.get(0).matches("(?is)(\\(|select|with|from|values).*")) {
      throw new IllegalArgumentException(
          "The rows to compare on must come from one query: " + text);
    }
    String query = statements.get(0);
    given = session.typesOf(query);
    types = given.stream().map(Shapes::storable).collect(toList());
    Tables.create(
        session, TABLE, new Call(types, Collections.emptyMap()).definitions().substring(2));
    int select = SqlText.startOfSelect(query);
    // One file keeps the order of a sort.
    session.linesWith(
        Collections.singletonMap("spark.sql.shuffle.partitions", "1"),
        query.substring(0, select) + "INSERT INTO TABLE " + TABLE + " " + query.substring(select));
    session.forEachRow(Tables.taskForEachPart(session.engine), "SELECT * FROM " + TABLE, this::see);
  }

  private void see(List<@Nullable Object> row) {
    for (int i = 0; i < row.size(); i++) {
      if (rows == 0) {
        unchanged.put(i, row.get(i));
      } else if (!Objects.deepEquals(unchanged.get(i), row.get(i))) {
        unchanged.remove(i);
      }
    }
    rows++;
  }

  Run compare(Function<Call, Run> runOf) {
    Run run = runOf.apply(new Call(types, constants()));
    // Groups of every size, from one row to a good part of all.
    String group = "CAST(floor(pow(" + Math.max(2, rows) + ", rand(1))) AS bigint)";
    String cases =
        "SELECT hivefn_next() AS id, "
            + group
            + " AS g, false AS huge"
            + run.call.columns()
            + " FROM "
            + TABLE;
    run.storeCases(cases);
    run.compare();
    return run;
  }

  /**
   * An argument with one value in all rows may be an option. One column stays, or nothing would
   * run.
   */
  private Map<Integer, String> constants() {
    if (unchanged.size() == types.size()) {
      unchanged.remove(0);
    }
    Map<Integer, String> constants = new HashMap<>();
    Literals literals = new Literals(session.engine);
    unchanged.forEach(
        (place, value) -> {
          if (given.get(place).equals("void")) {
            constants.put(place, "NULL");
          } else if (value != null) {
            String literal = literals.of(types.get(place), value);
            if (!literal.contains("from_json(")) {
              constants.put(place, literal);
            }
          }
        });
    return constants;
  }
}
